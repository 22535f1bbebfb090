package org.graphshift.metrics;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.graphshift.Program;
import org.graphshift.cli.Commands;
import org.graphshift.event.EdgeEvent;
import org.graphshift.model.School;
import org.graphshift.stream.Contacts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The export of {@code analyze}, loaded into a real Prometheus. */
class HistoryTest {
    private static final String NETWORK = "école \"B\\\"";

    @TempDir
    private Path folder;

    @Test
    void replayedHistoryShowsInTheDashboardsAtItsOwnDates() throws IOException {
        School school = new School(1, LocalDate.of(2024, 1, 1), 31, ZoneOffset.UTC);
        List<EdgeEvent> events = IntStream.range(0, 31)
                .mapToObj(school::day)
                .flatMap(List::stream)
                .map(each -> new EdgeEvent(NETWORK, each.timeMillis(), 0, each.source(), each.target(), 1))
                .toList();
        Path nodes = Files.write(
                folder.resolve("nodes.csv"),
                Stream.concat(
                                Stream.of("id,class"),
                                school.nodes().stream()
                                        .map(node -> node.node() + ","
                                                + node.attributes().get("class")))
                        .toList());
        Path export = folder.resolve("history.om");
        List<JsonNode> reports = Contacts.analyzed(folder, events, "--nodes", nodes, "--openmetrics", export);
        assertThat(export).content().doesNotContainPattern("p\\d{3}");

        Program.run(
                folder,
                "promtool",
                "tsdb",
                "create-blocks-from",
                "openmetrics",
                "--max-block-duration=1000h",
                export,
                folder.resolve("prometheus"));
        try (Program prometheus = Program.prometheus(folder, Files.createFile(folder.resolve("empty.yml")))) {
            JsonNode report = reports.get(28);
            Instant noon = Instant.parse("2024-01-29T12:00:00Z");
            JsonNode score = Dashboard.query(prometheus, "last_over_time(graphshift_window_score[1d])", noon);
            assertThat(score.at("/0/value/1").asDouble())
                    .isEqualTo(report.get("score").asDouble());
            JsonNode alert = Dashboard.query(
                    prometheus, "last_over_time(graphshift_alert_window_start_timestamp_seconds[1d])", noon);
            assertThat(alert.at("/0/metric/summary")).isEqualTo(report.at("/alert/summary"));
            assertThat(alert.at("/0/metric/status").asText()).isEqualTo("stayed");

            assertThat(Dashboard.named("network").emptyPanels(prometheus, NETWORK, noon))
                    .as("only those about the present")
                    .containsExactly(
                            "Active alerts",
                            "Seen so far",
                            "Last event",
                            "Seen so far, by group",
                            "Time since each group's last event");
        }
    }

    @Test
    void anEarlierExportIsReplacedButNoOtherFile() throws IOException {
        Path events = Contacts.file(folder, Contacts.days("a", 0, 2, 50));
        String before = Files.readString(events);
        Commands.Result refused = Commands.run("analyze", events, "--openmetrics", events);
        assertThat(refused.exitCode()).isEqualTo(2);
        assertThat(refused.err()).contains("would overwrite");
        assertThat(events).hasContent(before);
        assertThat(Commands.run("analyze", events, "--openmetrics", folder.resolve("no/such"))
                        .exitCode())
                .isEqualTo(2);

        Path export = folder.resolve("history.om");
        for (int run = 0; run < 2; run++) {
            assertThat(Commands.run("analyze", events, "--openmetrics", export).exitCode())
                    .isZero();
            assertThat(export).content().containsOnlyOnce("# EOF");
        }
    }
}
