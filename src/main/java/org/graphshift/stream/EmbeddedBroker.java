package org.graphshift.stream;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.metadata.storage.Formatter;
import org.graphshift.event.ServiceException;

/**
 * A one-node Kafka cluster on 127.0.0.1, inside this process. {@link Formatter} and {@link KafkaRaftServer} are not
 * public API, and this is the only file that uses them.
 */
public final class EmbeddedBroker implements AutoCloseable {
    private static final String HOST = "127.0.0.1";
    private static final int NODE_ID = 1;

    private static final Map<String, String> SETTINGS = Map.ofEntries(
            Map.entry("process.roles", "broker,controller"),
            Map.entry("controller.listener.names", "CONTROLLER"),
            Map.entry("listener.security.protocol.map", "PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT"),
            Map.entry("offsets.topic.replication.factor", "1"),
            Map.entry("offsets.topic.num.partitions", "1"),
            Map.entry("transaction.state.log.replication.factor", "1"),
            Map.entry("transaction.state.log.min.isr", "1"),
            Map.entry("transaction.state.log.num.partitions", "1"),
            Map.entry("group.initial.rebalance.delay.ms", "0"),
            Map.entry("auto.create.topics.enable", "false"),
            // With no replica, only a flush makes an acknowledged write safe.
            Map.entry("log.flush.interval.messages", "1"),
            // A monitor that was stopped for long must not read its input again: keep offsets for a century.
            Map.entry("offsets.retention.minutes", "52560000"),
            // After a crash the broker may return only once its last session has lapsed.
            Map.entry("broker.heartbeat.interval.ms", "500"),
            Map.entry("broker.session.timeout.ms", "4000"),
            Map.entry("log.cleaner.dedupe.buffer.size", "16777216"),
            Map.entry("metadata.max.idle.interval.ms", "0"),
            Map.entry("num.io.threads", "4"),
            Map.entry("num.network.threads", "2"));

    private final KafkaRaftServer server;
    private final int port;

    private EmbeddedBroker(KafkaRaftServer server, int port) {
        this.server = server;
        this.port = port;
    }

    /** Starts on the data in a folder, or on none. Port 0 takes any free one. */
    public static EmbeddedBroker start(Path folder, int port) {
        return start(folder, port, Map.of());
    }

    /** Starts with further broker properties. Listeners among them are added to the broker's own. */
    static EmbeddedBroker start(Path folder, int requestedPort, Map<String, String> more) {
        int port = freePort(requestedPort);
        String controller = HOST + ":" + freePort(0);
        Properties properties = new Properties();
        properties.putAll(SETTINGS);
        properties.put("node.id", String.valueOf(NODE_ID));
        properties.put("log.dir", folder.toString());
        properties.put("controller.quorum.voters", NODE_ID + "@" + controller);
        properties.putAll(more);
        properties.merge(
                "listeners",
                "PLAINTEXT://" + HOST + ":" + port + ",CONTROLLER://" + controller,
                (theirs, own) -> own + "," + theirs);
        if (!Files.exists(folder.resolve("meta.properties"))) {
            format(folder);
        }
        KafkaRaftServer server = new KafkaRaftServer(KafkaConfig.fromProps(properties, false), Time.SYSTEM);
        server.startup();
        return new EmbeddedBroker(server, port);
    }

    public String bootstrapServers() {
        return HOST + ":" + port;
    }

    @Override
    public void close() {
        server.shutdown();
        server.awaitShutdown();
    }

    /** Kafka's own report of a taken port is pages long, and comes only after it has half started. */
    static int freePort(int port) {
        try (ServerSocket socket = new ServerSocket(port, 1, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}))) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new ServiceException(
                    "cannot start the broker on port " + port + ": " + e.getMessage()
                            + ". Choose another with --broker-port, or use a running Kafka with --bootstrap-servers",
                    e);
        }
    }

    private static void format(Path folder) {
        try {
            new Formatter()
                    .setPrintStream(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8))
                    .setNodeId(NODE_ID)
                    .setClusterId(Uuid.randomUuid().toString())
                    .setControllerListenerName("CONTROLLER")
                    .addDirectory(folder.toString())
                    .setMetadataLogDirectory(folder.toString())
                    .run();
        } catch (Exception e) {
            throw new ServiceException("cannot set up the broker's data in " + folder + ": " + e.getMessage(), e);
        }
    }
}
