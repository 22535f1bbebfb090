package org.graphshift.stream;

import static org.assertj.core.api.Assertions.assertThat;
import static org.graphshift.cli.Running.eventually;
import static org.graphshift.stream.Contacts.analyzed;
import static org.graphshift.stream.Contacts.day;
import static org.graphshift.stream.Contacts.days;
import static org.graphshift.stream.Contacts.file;
import static org.graphshift.stream.Contacts.join;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.common.TopicPartition;
import org.graphshift.cli.Commands;
import org.graphshift.cli.Running;
import org.graphshift.event.EdgeEvent;
import org.graphshift.insight.Inference;
import org.graphshift.ledger.Topic;
import org.graphshift.monitor.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InsightsIT {
    private static final String KEY = "a-key-for-pseudonyms";
    private static final String TOKEN = "full-token-for-tests";
    private static final String AGGREGATES = "aggregate-token-for-tests";
    private static final String RAW_ID = "\"p\\d+\"";

    @TempDir
    private Path folder;

    @Test
    void agreeWithAFileRunThroughARevisionAndAHandOverUpToTheLimit() throws IOException {
        Deployment deployment = Deployment.fresh(folder);
        Path config = Files.writeString(
                folder.resolve("config.yaml"),
                "networks:\n  wanted:\n    insights: true\n  large:\n    insights: true\n");
        List<EdgeEvent> first = days("wanted", 0, 3, 150);
        List<EdgeEvent> later = join(day("wanted", 1, 40), days("wanted", 3, 5, 150));
        try (Running one = deployment.run("one", "--config", config).awaitReady()) {
            send(deployment, join(first, day("other", 0, 150)));
            awaitInsights(one, first);
            try (Running two = deployment.run("two", "--config", config).awaitReady()) {
                awaitInsights(two, first);
                assertThat(one.stop()).isZero();
                send(deployment, later);

                awaitInsights(two, join(first, later));
                assertThat(two.json("/api/networks/other/insights").findValuesAsText("status"))
                        .containsExactly("off");
                assertThat(deployment.all(Topic.INSIGHTS, "other")).isEmpty();
                assertThat(deployment.all(Topic.INSIGHTS, "wanted"))
                        .filteredOn(record -> record.get("windowStart").asText().startsWith("2024-01-01"))
                        .as("the window before the revision")
                        .hasSize(1);
                assertRefusesAWindowPastTheLimit(deployment);
                assertSkipsASnapshotThatLacksAPart(deployment);
            }
        }
    }

    @Test
    void areHiddenErasedAndExpiredAsSnapshotsAre() {
        Deployment deployment = Deployment.fresh(folder);
        String person = Pseudonyms.keyed(KEY).of("p3");
        try (Running run = deployment
                .run("one", "--insights", "--pseudonym-key", KEY, "--token", TOKEN, "--aggregate-token", AGGREGATES)
                .awaitReady()) {
            send(deployment, join(days("a", 0, 3, 150), days("b", 0, 2, 150)), "--pseudonym-key", KEY);
            awaitPublished(deployment, "a", 3);
            awaitPublished(deployment, "b", 2);
            assertThat(deployment.all(Topic.INSIGHTS, "a").toString())
                    .contains(person)
                    .doesNotContainPattern(RAW_ID);
            assertThat(get(run, "/api/networks/a/insights", TOKEN).body()).contains(person);
            assertThat(get(run, "/api/networks/a/insights", AGGREGATES).statusCode())
                    .isEqualTo(403);
            assertThat(run.get("/api/networks/a/insights").statusCode()).isEqualTo(401);

            assertThat(deployment
                            .command("erase", "a", "--person", "p3", "--pseudonym-key", KEY)
                            .exitCode())
                    .isZero();
            assertThat(deployment.latest(Topic.INSIGHTS, "a").toString()).doesNotContain(person);
            assertThat(get(run, "/api/networks/a/insights", TOKEN).body()).doesNotContain(person);
            awaitPublished(deployment, "a", 3);
            assertThat(deployment.latest(Topic.INSIGHTS, "a").toString()).doesNotContain(person);
            assertThat(deployment.latest(Topic.INSIGHTS, "b").toString()).contains(person);

            assertThat(deployment.command("erase", "a", "--everything").exitCode())
                    .isZero();
            assertThat(deployment.latest(Topic.INSIGHTS, "a")).isEmpty();

            expireSnapshots(deployment.cluster());
            assertThat(get(run, "/api/networks/b/insights", TOKEN).body())
                    .contains("skipped")
                    .doesNotContain(person);
            awaitPublished(deployment, "b", 0);

            assertThat(get(run, "/metrics", TOKEN).body() + run.output())
                    .contains("graphshift_insight_windows_total{status=\"ready\"}")
                    .doesNotContain(person);
        }
    }

    /** It is still reported. */
    private void assertRefusesAWindowPastTheLimit(Deployment deployment) {
        send(
                deployment,
                IntStream.rangeClosed(0, Inference.MAX_PEOPLE / 2)
                        .mapToObj(pair -> new EdgeEvent("large", Contacts.START, 0, "a" + pair, "b" + pair, 1))
                        .toList());
        awaitPublished(deployment, "large", 1);
        assertThat(deployment.latest(Topic.INSIGHTS, "large").toString()).contains("too_large", "over 10,000 people");
        assertThat(deployment.latest(Topic.SHIFTS, "large")).hasSize(1);
    }

    private static void assertSkipsASnapshotThatLacksAPart(Deployment deployment) {
        ObjectNode part = deployment.latest(Topic.SNAPSHOTS, "wanted").get(4).deepCopy();
        deployment.produce(
                deployment.cluster().topic(Topic.SNAPSHOTS),
                "wanted@2024-01-05T00:00:00Z#0",
                Json.bytes(part.put("parts", 2)));
        eventually()
                .untilAsserted(() -> assertThat(deployment.latest(Topic.INSIGHTS, "wanted"))
                        .extracting(record -> record.get("status").asText())
                        .containsExactly("ready", "ready", "ready", "ready", "skipped"));
    }

    private void send(Deployment deployment, List<EdgeEvent> events, Object... options) {
        Object[] arguments = Stream.concat(Stream.of("send", file(folder, events)), Stream.of(options))
                .toArray();
        Commands.Result sent = deployment.command(arguments);
        assertThat(sent.exitCode()).as(sent.err()).isZero();
    }

    private void awaitInsights(Running run, List<EdgeEvent> events) {
        List<JsonNode> expected = analyzed(folder, events, "--insights").stream()
                .map(report -> report.get("insights"))
                .toList();
        assertThat(expected)
                .allMatch(insight -> !insight.get("predictedContacts").isEmpty());
        eventually()
                .untilAsserted(() -> assertThat(run.json("/api/networks/wanted/insights")
                                .valueStream()
                                .<JsonNode>map(insight ->
                                        insight instanceof ObjectNode object ? object.put("revision", 0) : insight)
                                .toList())
                        .isEqualTo(expected));
    }

    private static void awaitPublished(Deployment deployment, String network, int windows) {
        eventually()
                .untilAsserted(() -> assertThat(
                                deployment.latest(Topic.INSIGHTS, network).size())
                        .isEqualTo(windows));
    }

    /** As retention does it: the topic's start moves on, and no record says so. */
    private static void expireSnapshots(Cluster cluster) {
        try (Admin admin = cluster.admin()) {
            TopicPartition partition = new TopicPartition(cluster.topic(Topic.SNAPSHOTS), 0);
            cluster.await(
                    admin.deleteRecords(Map.of(partition, RecordsToDelete.beforeOffset(-1)))
                            .all(),
                    "expire");
        }
    }

    private static HttpResponse<String> get(Running run, String path, String token) {
        HttpRequest request = HttpRequest.newBuilder(URI.create(run.url() + path))
                .header("Authorization", "Bearer " + token)
                .build();
        return HttpClient.newHttpClient()
                .sendAsync(request, HttpResponse.BodyHandlers.ofString())
                .join();
    }
}
