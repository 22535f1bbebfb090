package org.graphshift.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.EventJson;
import org.graphshift.ledger.Board;
import org.graphshift.ledger.Topic;
import org.graphshift.stream.Cluster;
import org.graphshift.stream.EmbeddedBroker;
import org.graphshift.stream.TopicReader;
import org.graphshift.stream.Topics;

/** The benchmarks of {@code run}: JSON events that wait in a topic, until the last report is out. */
record Streams(Path folder, long seed) {
    static final int EVENTS = 3_000_000;
    private static final int DAYS = 20;
    private static final int PEOPLE = 300;
    private static final Duration POLL = Duration.ofMillis(100);

    void againstPeers() throws IOException, InterruptedException {
        try (EmbeddedBroker broker = broker()) {
            Cluster cluster = filled(broker, "one", 1);
            Timed ours = monitor(cluster, 1, 1);
            ours.print("run, 3,000,000 events", "only parsing", peer(cluster, "parse"));
            ours.print("run, 3,000,000 events", "textbook DSL", peer(cluster, "textbook"));
        }
    }

    void oneAgainstTwo() throws IOException, InterruptedException {
        try (EmbeddedBroker broker = broker()) {
            monitor(filled(broker, "two", 12), 12, 2)
                    .print(
                            "run, two instances, the same in 12 networks",
                            "one instance",
                            monitor(filled(broker, "one", 12), 12, 1));
        }
    }

    private EmbeddedBroker broker() throws IOException {
        return EmbeddedBroker.start(Files.createTempDirectory(folder, "broker"), 0);
    }

    private Cluster filled(EmbeddedBroker broker, String prefix, int networks) {
        Cluster cluster = new Cluster(broker.bootstrapServers(), prefix, Map.of());
        Topics.createMissing(cluster);
        SplittableRandom random = new SplittableRandom(seed);
        try (Producer<String, byte[]> producer = cluster.producer()) {
            for (long i = 0; i < EVENTS; i++) {
                int node = random.nextInt(PEOPLE);
                long time =
                        Workloads.START.plusSeconds(i * DAYS * 86_400 / EVENTS).toEpochMilli();
                EdgeEvent event = new EdgeEvent(
                        "w" + i % networks,
                        time,
                        0,
                        "p" + node,
                        "p" + Workloads.Shape.LOCAL.partner(node, PEOPLE, random),
                        1);
                producer.send(new ProducerRecord<>(cluster.topic(Topic.EDGES), event.source(), EventJson.write(event)));
            }
        }
        return cluster;
    }

    private Timed monitor(Cluster cluster, int networks, int instances) throws IOException, InterruptedException {
        Path data = Files.createTempDirectory(folder, "data");
        Board board = new Board();
        try (TopicReader reports = new TopicReader(cluster, List.of(Topic.SHIFTS), board::accept)) {
            return Timed.until(
                    IntStream.range(0, instances)
                            .mapToObj(i -> Timed.graphshift(
                                    "run",
                                    "--bootstrap-servers",
                                    cluster.bootstrapServers(),
                                    "--topic-prefix",
                                    cluster.prefix(),
                                    "--port",
                                    0,
                                    "--idle-timeout",
                                    "1s",
                                    "--data-dir",
                                    data.resolve("i" + i)))
                            .toList(),
                    () -> {
                        reports.poll();
                        return IntStream.range(0, networks)
                                .allMatch(network ->
                                        board.newestFirst("w" + network).count() == DAYS);
                    },
                    POLL);
        }
    }

    private Timed peer(Cluster cluster, String kind) throws IOException, InterruptedException {
        List<String> java = List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Peers.class.getName());
        return Timed.run(Timed.command(
                java,
                kind,
                cluster.bootstrapServers(),
                cluster.topic(Topic.EDGES),
                Files.createTempDirectory(folder, "state")));
    }
}
