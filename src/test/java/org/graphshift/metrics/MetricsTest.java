package org.graphshift.metrics;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.graphshift.Program;
import org.graphshift.ledger.Board;
import org.graphshift.ledger.Instance;
import org.graphshift.ledger.Publication;
import org.graphshift.ledger.Topic;
import org.graphshift.monitor.Json;
import org.graphshift.stream.Schemas;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is exported of a board that holds the examples of the topics' definitions, changed to suit. */
class MetricsTest {
    private record Holder(Predicate<String> holds, String state, boolean ready, long drainedMillis, long lag)
            implements Instance {
        @Override
        public boolean owns(String network) {
            return holds.test(network);
        }
    }

    private final Board board = new Board();
    private Predicate<String> holds = network -> true;

    @Test
    void namesStayTextAndNoNodeIdIsExported(@TempDir Path folder) throws IOException {
        String network = "ward \"3\"\\\n} 1 é";
        addNetwork(network, 1);
        addAlert(network, "a", Instant.now(), Map.of());
        String text = scrape();
        assertThat(text).contains("network=\"ward \\\"3\\\"\\\\\\n} 1 é\"").doesNotContain("p17");
        Program.pipe(folder, Files.writeString(folder.resolve("metrics"), text), "promtool", "check", "metrics");
    }

    @Test
    void anInstanceExportsOnlyItsOwnNetworksAndSoManyOfThem() {
        IntStream.range(0, Metrics.MAX_NETWORKS + 3).forEach(i -> addNetwork("n" + i, i));
        holds = network -> !network.equals("n100");
        String text = scrape();
        assertThat(lines(text, "graphshift_window_nodes{")).hasSize(Metrics.MAX_NETWORKS);
        assertThat(lines(text, "graphshift_contrast_alpha{")).hasSize(Metrics.MAX_DETAILED);
        assertThat(lines(text, "graphshift_networks_omitted")).containsExactly("graphshift_networks_omitted 2.0");
        assertThat(lines(text, "graphshift_window_nodes{")).noneMatch(line -> line.matches(".*\"(n0|n1|n100)\".*"));
    }

    @Test
    void theStrongestFeaturesAndThoseThatMovedMostAreKeptThroughAnEmptyWindow() {
        addNetwork("ward", 1);
        ObjectNode report = example(Topic.SHIFTS, "ward");
        report.withObjectProperty("contrast")
                .putPOJO(
                        "loadings",
                        IntStream.range(0, 100)
                                .mapToObj(i -> Map.of("feature", "f" + i, "cpc", List.of(-i, 0), "shift", 100 - i))
                                .toList());
        publish(Topic.SHIFTS, "ward@2024-02-05T00:00:00Z", report);
        publish(
                Topic.SHIFTS,
                "ward@2024-02-06T00:00:00Z",
                report.putNull("contrast").put("nodes", 0));
        String text = scrape();
        assertThat(lines(text, "graphshift_feature_loading{")).hasSize(24);
        assertThat(text)
                .contains("graphshift_feature_loading{feature=\"f99\",network=\"ward\"} -99.0")
                .contains("graphshift_feature_shift{feature=\"f0\",network=\"ward\"} 100.0")
                .contains("graphshift_window_nodes{network=\"ward\"} 0.0");
    }

    @Test
    void aGroupTooSmallToHideAPersonIsLeftOut() {
        addNetwork("ward", 1);
        ObjectNode report = example(Topic.SHIFTS, "ward");
        ((ObjectNode) report.at("/groups/0"))
                .put("attribute", "role")
                .putPOJO("groups", List.of("matron", "nurse", "patient"))
                .putPOJO("people", List.of(1, 3, 9))
                .putPOJO("contacts", List.of(List.of(0, 2, 1), List.of(2, 3, 7), List.of(1, 7, 4)));
        publish(Topic.SHIFTS, "ward@2024-02-05T00:00:00Z", report);
        List<?> groups = List.of(
                Map.of("attribute", "role", "group", "matron", "peopleSeen", 1),
                Map.of("attribute", "role", "group", "nurse", "peopleSeen", 0));
        publish(Topic.NETWORKS, "ward", status("ward", 1).putPOJO("today", Map.of("groups", groups)));
        assertThat(scrape())
                .doesNotContain("matron")
                .contains(
                        "graphshift_group_edges{attribute=\"role\",group=\"nurse\",network=\"ward\",other=\"patient\"} 7.0")
                .contains("graphshift_group_outside_ratio{attribute=\"role\",group=\"nurse\",network=\"ward\"} 0.75")
                .contains("graphshift_today_group_nodes{attribute=\"role\",group=\"nurse\",network=\"ward\"} 0.0");
    }

    @Test
    void onlyAnAlertThatIsNewsAndStillStandsIsActive() {
        Instant now = Instant.now();
        Map<String, Map<String, Object>> alerts = Map.of(
                "fresh", Map.of(),
                "replayed", Map.of("windowEnd", now.minus(Duration.ofDays(4))),
                "recomputed", Map.of("recomputed", true),
                "passed", Map.of("status", "passed"),
                "withdrawn", Map.of("status", "withdrawn"),
                "acknowledged", Map.of("acknowledged", Map.of("time", now, "note", "")),
                "forgotten", Map.of("raisedAt", now.minus(Duration.ofDays(8))));
        alerts.forEach((network, fields) -> {
            addNetwork(network, 1);
            addAlert(network, network, now, fields);
        });
        String text = scrape();
        assertThat(lines(text, "graphshift_alert_active{"))
                .singleElement()
                .asString()
                .contains("\"fresh\"");
        assertThat(text)
                .contains("graphshift_alerts_total{kind=\"merge\",network=\"replayed\"} 1.0")
                .contains("graphshift_alerts_total{kind=\"silence\",network=\"replayed\"} 0.0");
    }

    @Test
    void theReferencePageHasEachSeriesWithItsLabelsAndMeaning() throws IOException {
        String page = Files.readString(Path.of("docs/metrics.md"));
        for (Series series : Series.values()) {
            assertThat(page)
                    .contains("| `" + series.metric() + "` | " + String.join(", ", series.labels()) + " | "
                            + series.help() + " |");
        }
    }

    private void addNetwork(String network, long events) {
        publish(Topic.NETWORKS, network, status(network, events));
        publish(Topic.SHIFTS, network + "@2024-02-05T00:00:00Z", example(Topic.SHIFTS, network));
    }

    private void addAlert(String network, String id, Instant time, Map<String, Object> fields) {
        ObjectNode alert = example(Topic.ALERTS, network)
                .put("id", id)
                .putNull("acknowledged")
                .putPOJO("raisedAt", time)
                .putPOJO("windowEnd", time);
        fields.forEach(alert::putPOJO);
        publish(Topic.ALERTS, id, alert);
    }

    private static ObjectNode status(String network, long events) {
        ObjectNode status = example(Topic.NETWORKS, network).putNull("layout");
        status.withObjectProperty("events").put("counted", events);
        return status;
    }

    private static ObjectNode example(Topic topic, String network) {
        return ((ObjectNode) Schemas.definition(topic).get("example")).put("network", network);
    }

    private void publish(Topic topic, String key, ObjectNode record) {
        assertThat(board.accept(new Publication(topic, key, Json.bytes(record))))
                .isTrue();
    }

    private String scrape() {
        try (Metrics metrics = new Metrics(board, new Holder(holds, "RUNNING", true, 0, 0), Duration.ofDays(3))) {
            return metrics.scrape();
        }
    }

    private static List<String> lines(String text, String start) {
        return text.lines().filter(line -> line.startsWith(start)).toList();
    }
}
