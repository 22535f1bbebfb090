package org.graphshift.stream;

import com.github.dockerjava.api.model.PortBinding;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.kafka.KafkaContainer;

/** The broker that integration tests share: a container where there is a Docker engine, and otherwise the embedded one. */
public final class Brokers {
    private static String servers;

    private Brokers() {}

    /** A deployment of its own on the shared broker, with its topics created. */
    public static Cluster freshCluster() {
        Cluster cluster =
                new Cluster(servers(), "test-" + UUID.randomUUID().toString().substring(0, 8), Map.of());
        Topics.createMissing(cluster);
        return cluster;
    }

    public static int freePort() {
        return EmbeddedBroker.freePort(0);
    }

    /** Starts the broker at first use. It lasts as long as the test JVM. */
    private static synchronized String servers() {
        if (servers == null) {
            servers = DockerClientFactory.instance().isDockerAvailable() ? container() : embedded();
        }
        return servers;
    }

    private static String container() {
        KafkaContainer kafka = new KafkaContainer("apache/kafka:" + System.getProperty("kafka.version"))
                .withCreateContainerCmdModifier(
                        command -> command.getHostConfig().withPortBindings(PortBinding.parse("127.0.0.1::9092")));
        kafka.start();
        return kafka.getBootstrapServers();
    }

    private static String embedded() {
        try {
            return EmbeddedBroker.start(Files.createTempDirectory(Path.of("target"), "broker"), 0)
                    .bootstrapServers();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
