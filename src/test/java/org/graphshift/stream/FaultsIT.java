package org.graphshift.stream;

import static org.assertj.core.api.Assertions.assertThat;
import static org.graphshift.cli.Running.eventually;
import static org.graphshift.stream.Contacts.analyzed;
import static org.graphshift.stream.Contacts.day;
import static org.graphshift.stream.Contacts.days;
import static org.graphshift.stream.Contacts.join;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewPartitions;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.assertj.core.api.Assertions;
import org.graphshift.cli.Running;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.EventBatch;
import org.graphshift.event.EventJson;
import org.graphshift.ledger.Topic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** After each kind of fault, the output topics hold exactly what {@code analyze} gives. */
class FaultsIT {
    private static final int KILLS = System.getProperty("long") == null ? 3 : 50;

    @TempDir
    Path folder;

    @Test
    void killedAtRandomMomentsItLosesAndDoublesNothing() throws Exception {
        Deployment deployment = Deployment.fresh(folder);
        Random random = new Random(Long.getLong("seed", 1));
        List<EdgeEvent> sent = new ArrayList<>();
        for (int kill = 0; kill < KILLS; kill++) {
            List<EdgeEvent> events = days("a", 3 * kill, 3 * kill + 3, 15_000);
            try (Running monitor = deployment.run("one").awaitReady()) {
                CompletableFuture<Void> producing = CompletableFuture.runAsync(() -> deployment.produce(events));
                // The first second is ingest; closing and analysis follow after the idle timeout.
                Thread.sleep(random.nextInt(kill % 2 == 0 ? 1500 : 6000));
                monitor.close();
                producing.join();
            }
            sent.addAll(events);
        }
        try (Running monitor = deployment.run("one")) {
            assertExact(deployment, "a", sent);
            eventually()
                    .untilAsserted(() -> assertThat(monitor.awaitReady().metric("graphshift_events_counted_total"))
                            .isEqualTo(sent.size()));
        }
    }

    @Test
    void itsOwnBrokerKeepsEverythingAcrossAStopAKillAndTheLossOfLocalState() throws Exception {
        int port = Brokers.freePort();
        Path data = folder.resolve("data");
        Deployment deployment =
                new Deployment(new Cluster("127.0.0.1:" + port, Topic.DEFAULT_PREFIX, Map.of()), folder);
        Object[] run = {"run", "--port", 0, "--broker-port", port, "--data-dir", data, "--idle-timeout", "2s"};
        try (Running monitor = new Running(folder, run).awaitReady()) {
            assertThat(deployment
                            .command("send", Contacts.file(folder, days("a", 0, 3, 500)))
                            .exitCode())
                    .isZero();
            try (Running second = new Running(folder, run)) {
                assertThat(second.exitCode()).isEqualTo(1);
                assertThat(second.output()).hasLineCount(1).contains("is locked by another graphshift");
            }
            assertThat(monitor.stop()).isZero();
        }
        try (Running monitor = new Running(folder, run).awaitReady()) {
            assertThat(monitor.json("/api/networks/a/windows")).hasSize(3);
            deployment.produce(days("a", 3, 5, 500));
        }
        Files.move(data.resolve("state"), folder.resolve("lost"));
        try (Running monitor = new Running(folder, run).awaitReady()) {
            assertExact(deployment, "a", days("a", 0, 5, 500));
            assertThat(deployment.all(Topic.SHIFTS, "a")).hasSize(5);
            assertThat(monitor.stop()).isZero();
        }
        try (Running changed =
                new Running(folder, "run", "--port", 0, "--broker-port", port, "--data-dir", data, "--window", "1h")) {
            assertThat(changed.exitCode()).isEqualTo(2);
            assertThat(changed.output())
                    .hasLineCount(1)
                    .contains("network 'a' was built with 1d windows", "--recompute");
        }
    }

    @Test
    void aBrokerRestartAddedPartitionsAndAbortedTransactionsChangeNothing() throws Exception {
        int port = Brokers.freePort();
        EmbeddedBroker broker = EmbeddedBroker.start(folder.resolve("broker"), port);
        Cluster cluster = new Cluster(broker.bootstrapServers(), Topic.DEFAULT_PREFIX, Map.of());
        Deployment deployment = new Deployment(cluster, folder);
        try (Running monitor = deployment.run("one").awaitReady()) {
            deployment.produce(days("a", 0, 3, 2000), index -> index % 100 == 0 ? 1 : 0);
            broker.close();
            broker = EmbeddedBroker.start(folder.resolve("broker"), port);
            try (Admin admin = cluster.admin()) {
                admin.createPartitions(Map.of(cluster.topic(Topic.EDGES), NewPartitions.increaseTo(8)))
                        .all()
                        .get();
            }
            deployment.produce(days("a", 3, 5, 2000), index -> index % 2 * 7);
            Cluster transactional =
                    new Cluster(cluster.bootstrapServers(), cluster.prefix(), Map.of("transactional.id", "aborts"));
            try (Producer<String, byte[]> producer = transactional.producer()) {
                producer.initTransactions();
                producer.beginTransaction();
                // Partition 4 never holds anything else.
                day("a", 4, 50)
                        .forEach(event -> producer.send(
                                new ProducerRecord<>(cluster.topic(Topic.EDGES), 4, null, EventJson.write(event))));
                producer.flush();
                producer.abortTransaction();
            }
            deployment.produce(day("a", 5, 2000), index -> 0);
            assertExact(deployment, "a", days("a", 0, 6, 2000));
            assertThat(monitor.stop()).isZero();
        } finally {
            broker.close();
        }
    }

    @Test
    void instancesShareTheNetworksAndTakeOverFromOneThatIsKilled() {
        Deployment deployment = Deployment.fresh(folder);
        List<String> networks = IntStream.range(0, 8).mapToObj(i -> "n" + i).toList();
        Object[] standby = {"--kafka", "num.standby.replicas=1"};
        try (Running first = deployment.run("one", standby).awaitReady()) {
            networks.forEach(network -> deployment.produce(days(network, 0, 2, 500)));
            try (Running second = deployment.run("two", standby);
                    Running third = deployment.run("three", standby)) {
                networks.forEach(network -> deployment.produce(day(network, 2, 500)));
                second.awaitReady();
                third.awaitReady();
                networks.forEach(network -> deployment.produce(day(network, 3, 500)));
                first.close();
                networks.forEach(network -> deployment.produce(day(network, 4, 500)));
                networks.forEach(network -> assertExact(deployment, network, days(network, 0, 5, 500)));
                eventually().untilAsserted(() -> {
                    List<Double> shares = List.of(
                            second.metric("graphshift_events_counted_total"),
                            third.metric("graphshift_events_counted_total"));
                    assertThat(shares.get(0) + shares.get(1)).isEqualTo(8 * 5 * 500);
                    assertThat(second.json("/api/networks/n0/windows"))
                            .hasSize(5)
                            .isEqualTo(third.json("/api/networks/n0/windows"));
                });
            }
        }
    }

    @Test
    void aSendThatBreaksOffAndIsRepeatedCountsOnce() {
        Deployment deployment = Deployment.fresh(folder);
        List<EdgeEvent> events = join(days("a", 0, 12, 300));
        EventBatch.Builder batch = new EventBatch.Builder();
        events.forEach(batch::add);
        Uploader upload = new Uploader("a", sink -> sink.accept(batch.build()), Pseudonyms.NONE);
        try (Running monitor = deployment.run("one")) {
            Assertions.assertThatThrownBy(() -> upload.send(deployment.cluster(), List.of(), 0, index -> {
                        if (index == 3400) {
                            monitor.awaitReady();
                            throw new IllegalStateException("interrupted");
                        }
                    }))
                    .hasMessage("interrupted");
            eventually().until(() -> deployment.latest(Topic.SHIFTS, "a").size() == 12);
            assertThat(deployment.command("send", Contacts.file(folder, events)).out())
                    .contains("Sent 199 events", "The first 3,401 had arrived");
            upload.send(deployment.cluster(), List.of(), 0, index -> {});
            eventually()
                    .untilAsserted(() -> assertThat(monitor.metric("graphshift_events_filtered_total"))
                            .isEqualTo(events.size()));
            assertExact(deployment, "a", events);
        }
    }

    /** The final reports are those of the file run, no revision came twice or was skipped, and nor did an alert. */
    private void assertExact(Deployment deployment, String network, List<EdgeEvent> events) {
        List<JsonNode> expected = analyzed(folder, events);
        deployment.awaitReports(network, expected);
        Map<JsonNode, Integer> revisions = new HashMap<>();
        for (JsonNode report : deployment.all(Topic.SHIFTS, network)) {
            assertThat(report.get("revision").asInt())
                    .isEqualTo(revisions.merge(report.get("windowStart"), 0, (last, unused) -> last + 1));
        }
        assertThat(deployment.latest(Topic.ALERTS, network))
                .filteredOn(alert -> !alert.get("status").asText().equals("withdrawn"))
                .extracting(alert -> alert.get("id"))
                .containsExactlyInAnyOrderElementsOf(expected.stream()
                        .filter(report -> report.hasNonNull("alert"))
                        .map(report -> report.at("/alert/id"))
                        .toList());
        assertThat(deployment.all(Topic.REJECTED, network)).isEmpty();
    }
}
