package org.graphshift.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.graphshift.stream.Contacts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InsightsTest {
    @TempDir
    private Path folder;

    @Test
    void areOffUnlessAskedForAndANetworksOwnWordWins() throws IOException {
        Path events = Contacts.file(folder, Contacts.join(Contacts.day("a", 0, 150), Contacts.day("b", 0, 150)));
        Path config = Files.writeString(folder.resolve("config.yaml"), "networks:\n  b:\n    insights: false\n");

        assertThat(Commands.run("analyze", events, "--format", "jsonl").out()).doesNotContain("insights");
        assertThat(Commands.runWith(
                                Map.of("GRAPHSHIFT_INSIGHTS", "true"),
                                "analyze",
                                events,
                                "--format",
                                "jsonl",
                                "--config",
                                config)
                        .json())
                .extracting(report -> report.at("/insights/status").asText())
                .containsExactly("ready", "");
    }

    @Test
    void areExportedApartFromTheRecordedContacts() throws IOException {
        Path events = Contacts.file(folder, Contacts.day("a", 0, 150));
        Path plain = folder.resolve("plain");
        Path export = folder.resolve("export");
        Commands.run("analyze", events, "--export", plain);
        JsonNode pairs = Commands.run("analyze", events, "--insights", "--export", export, "--format", "jsonl")
                .json()
                .get(0)
                .at("/insights/predictedContacts");
        List<String> rows = Files.readAllLines(export.resolve("predicted-contacts.csv"));

        assertThat(rows).hasSize(1 + pairs.size());
        assertThat(rows.get(1))
                .startsWith("a,2024-01-01T00:00:00Z," + pairs.at("/0/nodes/0").asText() + ","
                        + pairs.at("/0/nodes/1").asText());
        assertThat(Files.readAllLines(export.resolve("vectors.csv")))
                .hasSize(25)
                .allMatch(row -> row.split(",", -1).length == 36);
        String edges = "a_2024-01-01T0000Z.edges.csv";
        assertThat(export.resolve(edges)).hasSameBinaryContentAs(plain.resolve(edges));
    }

    @Test
    void theTextSaysWhatIsPredictedAndWhichWindowsHaveNothing() {
        Path events = Contacts.file(folder, Contacts.join(Contacts.day("a", 0, 150), Contacts.day("a", 1, 3)));

        assertThat(Commands.run("analyze", events, "--insights").out())
                .contains("No community changed.", "Predicted, not recorded: ", "No insights for 1 window: ");
    }
}
