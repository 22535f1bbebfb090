package org.graphshift.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.graphshift.benchmark.Workloads.Shape;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.EventJson;
import org.graphshift.ledger.Topic;
import org.graphshift.stream.Cluster;
import org.graphshift.stream.EmbeddedBroker;
import org.graphshift.stream.TopicReader;
import org.graphshift.stream.Topics;

/** The benchmarks of {@code run}: JSON events that wait in a topic, until the last report is out. */
record Streams(Path folder, long seed) {
    static final int EVENTS = 3_000_000;

    private static final String NETWORK = "w";
    private static final Duration POLL = Duration.ofMillis(100);

    /** Events that are spread evenly over some networks and days, and the most heap for the instance that takes them. */
    private record Load(int networks, int people, int days, long events, Shape shape, String heap) {
        static Load busy(int networks) {
            return new Load(networks, 300, 20, EVENTS, Shape.LOCAL, "3700m");
        }

        /** Ten contacts per person and day. */
        static Load of(int networks, int people, int days, String heap) {
            return new Load(networks, people, days, 10L * networks * people * days, Shape.GROUPS, heap);
        }
    }

    void againstPeers() throws IOException, InterruptedException {
        try (EmbeddedBroker broker = broker()) {
            Load load = Load.busy(1);
            Cluster cluster = filled(broker, load);
            Timed ours = monitor(cluster, load, 1, () -> {});
            ours.print("run, 3,000,000 events", "only parsing", peer(cluster, "parse"));
            ours.print("run, 3,000,000 events", "textbook DSL", peer(cluster, "textbook"));
        }
    }

    void oneAgainstTwo() throws IOException, InterruptedException {
        monitor(Load.busy(12), 2)
                .print("run, two instances, the same in 12 networks", "one instance", monitor(Load.busy(12), 1));
    }

    /** Each size is set beside a tenth of it. The heap is too small to hold the reports of the larger. */
    void scale() throws IOException, InterruptedException {
        monitor(Load.of(100, 30, 10, "200m"), 1)
                .print(
                        "run, 100 networks of 30 people for 10 days",
                        "ten times that",
                        monitor(Load.of(1000, 30, 10, "200m"), 1));
        monitor(Load.of(1, 300, 183, "200m"), 1)
                .print("run, half a year of 300 people", "ten times that", monitor(Load.of(1, 300, 1826, "200m"), 1));
    }

    /** A million people a day beside a tenth of that, and how long small networks wait meanwhile. */
    void million() throws IOException, InterruptedException {
        probed(100_000).print("run, 2 days of 100,000 people", "ten times that", probed(1_000_000));
    }

    private Timed probed(int people) throws IOException, InterruptedException {
        try (EmbeddedBroker broker = broker()) {
            Load load = Load.of(1, people, 2, "3700m");
            Cluster cluster = filled(broker, load);
            try (Probes probes = new Probes(cluster)) {
                Timed timed = monitor(cluster, load, 1, probes::poll);
                probes.print(people);
                return timed;
            }
        }
    }

    private EmbeddedBroker broker() throws IOException {
        return EmbeddedBroker.start(Files.createTempDirectory(folder, "broker"), 0);
    }

    private Cluster filled(EmbeddedBroker broker, Load load) {
        Cluster cluster = new Cluster(broker.bootstrapServers(), Topic.DEFAULT_PREFIX, Map.of());
        Topics.createMissing(cluster);
        SplittableRandom random = new SplittableRandom(seed);
        try (Producer<String, byte[]> producer = cluster.producer()) {
            for (long i = 0; i < load.events; i++) {
                int node = random.nextInt(load.people);
                long time = Workloads.START.toEpochMilli() + i * load.days * 86_400 / load.events * 1000;
                EdgeEvent event = new EdgeEvent(
                        NETWORK + i % load.networks,
                        time,
                        0,
                        "p" + node,
                        "p" + load.shape.partner(node, load.people, random),
                        1);
                producer.send(new ProducerRecord<>(cluster.topic(Topic.EDGES), event.source(), EventJson.write(event)));
            }
        }
        return cluster;
    }

    private Timed monitor(Load load, int instances) throws IOException, InterruptedException {
        try (EmbeddedBroker broker = broker()) {
            return monitor(filled(broker, load), load, instances, () -> {});
        }
    }

    private Timed monitor(Cluster cluster, Load load, int instances, Runnable meanwhile)
            throws IOException, InterruptedException {
        Path data = Files.createTempDirectory(folder, "data");
        Set<String> reported = new HashSet<>();
        try (TopicReader reports = new TopicReader(cluster, List.of(Topic.SHIFTS), report -> {
            if (report.key().startsWith(NETWORK)) {
                reported.add(report.key());
            }
        })) {
            return Timed.until(
                    IntStream.range(0, instances)
                            .mapToObj(i -> Timed.command(
                                    List.of("env", "JAVA_OPTS=-Xmx" + load.heap, "bin/graphshift", "run"),
                                    "--bootstrap-servers=" + cluster.bootstrapServers(),
                                    "--port=0",
                                    "--idle-timeout=1s",
                                    "--data-dir=" + data.resolve("i" + i)))
                            .toList(),
                    () -> {
                        reports.poll();
                        meanwhile.run();
                        return reported.size() == load.networks * load.days;
                    },
                    POLL);
        }
    }

    /** A peer gets the JVM options that graphshift has. */
    private Timed peer(Cluster cluster, String kind) throws IOException, InterruptedException {
        List<String> java = List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@src/launcher/jvm.options",
                "-Xmx" + Load.busy(1).heap,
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
