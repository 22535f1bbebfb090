package org.graphshift.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.graphshift.monitor.Json;
import org.graphshift.monitor.WindowReport;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code generate} and {@code analyze} together, with the options of detection. */
class AlertsTest {
    private static Path events;
    private static Path people;

    @BeforeAll
    static void generateASchoolInWhichTwoClassesMerge(@TempDir Path folder) throws IOException {
        people = folder.resolve("people.csv");
        Commands.Result generated = Commands.run("generate", "school", "--days", 30, "--write-nodes", people);
        assertThat(generated.err()).isEqualToIgnoringNewLines("Planted on 2024-01-29: merge");
        events = Files.writeString(folder.resolve("events.csv"), generated.out());
    }

    @Test
    void analyzeEndsWithTheAlertsInWords() {
        assertThat(analyze("--format", "text").out())
                .containsSubsequence(
                        "(learning)",
                        "1 alert in 30 windows",
                        "Mon 2024-01-29: merge, critical, stayed as of Tue 2024-01-30",
                        "The class groups 3B and 4B now mix as one",
                        "class 3B: ",
                        "contacts in the other group",
                        "Loadings that moved:",
                        "a person's",
                        ", usually ");
    }

    @Test
    void reportsReadBackFromTheirJson() {
        List<String> lines = analyze("--format", "jsonl").out().lines().toList();
        assertThat(lines)
                .hasSize(30)
                .allSatisfy(line -> assertThat(
                                Json.text(Json.read(line.getBytes(StandardCharsets.UTF_8), WindowReport.class)))
                        .isEqualTo(line));
    }

    /** The last window is Tuesday the 30th; the 27th is a thin Saturday and the 28th is empty. */
    @ParameterizedTest
    @CsvSource({
        "previous, 2024-01-29, 1",
        "weekday, 2024-01-23, 1",
        "pool, 2024-01-29, 5",
        "2024-01-04..2024-01-08, 2024-01-08, 3"
    })
    void theBackgroundCanBeChosen(String background, String latest, int windows) {
        JsonNode contrast = analyze("--format", "jsonl", "--background", background)
                .json()
                .get(29)
                .get("contrast");
        assertThat(contrast.get("backgroundStart").asText()).startsWith(latest);
        assertThat(contrast.get("backgroundWindows").asInt()).isEqualTo(windows);
        assertThat(contrast.get("usualLoadingShift").asDouble(-1)).isBetween(0.0, 1.0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --false-alerts 0 | false alerts per year must be
            --min-effect 20 | such as 0.2 for 20%
            --group-by ward | no node attribute 'ward' to group by; choose from class
            --background yesterday | must be previous, weekday, pool, or a period
            --background 2024-02-01..2024-01-01 | a last day that is not before it
            --background weekday --window 20m | needs windows of 1h or more
            """)
    void aBadSettingSaysWhatIsAllowed(String options, String message) {
        Commands.Result result = analyze(options.split(" ", -1));
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains(message);
    }

    private static Commands.Result analyze(String... options) {
        List<Object> arguments =
                new ArrayList<>(List.of("analyze", events, "--nodes", people, "--base", "degree,pagerank"));
        arguments.addAll(List.of(options));
        return Commands.run(arguments.toArray());
    }
}
