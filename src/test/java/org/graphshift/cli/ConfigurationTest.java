package org.graphshift.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.graphshift.stream.Contacts.day;
import static org.graphshift.stream.Contacts.file;
import static org.graphshift.stream.Contacts.join;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.graphshift.stream.Brokers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConfigurationTest {
    @TempDir
    Path folder;

    @Test
    void flagsWinOverVariablesAndThoseOverTheFile() throws IOException {
        Path config = yaml("window: 6h\nport: 9000\n");
        Map<String, String> environment = Map.of("GRAPHSHIFT_WINDOW", "8h");
        assertThat(analyze(Map.of("GRAPHSHIFT_CONFIG", config.toString()))).hasSize(2 * 4);
        assertThat(analyze(environment, "--config", config)).hasSize(2 * 3);
        assertThat(analyze(environment, "--config", config, "--window", "12h")).hasSize(2 * 2);
    }

    @Test
    void aNetworksOwnSettingsWinAndItInheritsTheRest() throws IOException {
        Files.writeString(folder.resolve("formulas.txt"), "degree\nmean(degree)\n");
        Path config = yaml("""
                weighted: true
                base: [strength, kcore]
                networks:
                  007:
                    window: 8h
                    directed: false
                    features: formulas.txt
                """);
        List<JsonNode> reports = analyze(Map.of(), "--config", config, "--window", "12h", "--directed", "--alpha", "3");
        assertThat(reports)
                .extracting(report -> report.get("network").asText())
                .containsExactly("007", "007", "007", "b", "b");
        assertThat(reports.get(1).at("/contrast/loadings").findValuesAsText("feature"))
                .containsExactly("degree", "mean(degree)");
        assertThat(reports.get(1).at("/contrast/alpha").asDouble()).isEqualTo(3);
        assertThat(reports.get(4).at("/contrast/loadings").findValuesAsText("feature"))
                .startsWith("strength", "kcore")
                .anyMatch(formula -> formula.contains("_in("));
    }

    @Test
    void allMistakesAreReportedTogetherWithTheirPlaces() throws IOException {
        Path config = yaml("""
                windw: 1h
                alpha: much
                grace: soon
                networks:
                  a:
                    zone: Mars/Olympus
                    port: 80
                """);
        Commands.Result result = Commands.runWith(Map.of("GRAPHSHIFT_PORT", "eighty"), "run", "--config", config);
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err())
                .hasLineCount(6)
                .contains(
                        "unknown key 'windw'; did you mean 'window'?",
                        config + ": alpha:",
                        "'soon' is not a length",
                        "GRAPHSHIFT_PORT:",
                        "networks.a.zone:",
                        "unknown key 'networks.a.port'");
    }

    @Test
    void kafkaPropertiesFromAllPlacesAreMergedKeyByKey() throws IOException {
        Path config = yaml("""
                bootstrap-servers: 127.0.0.1:%d
                kafka:
                  security.protocol: SSL
                  ssl.truststore.location: from-the-file.p12
                """.formatted(Brokers.freePort()));
        assertThat(Commands.run("status", "--config", config, "--kafka", "ssl.truststore.location=from-the-flag.p12")
                        .err())
                .contains("from-the-flag.p12", "there is no such file");
    }

    @Test
    void thePortVariableThatKubernetesSetsForAServiceIsNotTakenForTheOption() {
        assertThat(Commands.runWith(Map.of("GRAPHSHIFT_PORT", "tcp://127.0.0.1:1"), "run", "--retention", "1d")
                        .err())
                .contains("the retention must be");
    }

    @Test
    void brokenYamlIsPlacedButNotQuoted() throws IOException {
        Commands.Result result = Commands.run("status", "--config", yaml("zone: UTC\ntoken: \"hunter2\nport: 1\n"));
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err())
                .hasLineCount(1)
                .contains("not valid YAML", "line ")
                .doesNotContain("hunter2");
    }

    @Test
    void helpGoesToStandardOutputAndBadUsageExitsWithTwo() {
        assertThat(Commands.run("run", "--help").out()).contains("--bootstrap-servers", "--config");
        assertThat(Commands.run().exitCode()).isEqualTo(2);
        Commands.Result misspelt = Commands.run("analyse");
        assertThat(misspelt.exitCode()).isEqualTo(2);
        assertThat(misspelt.out()).isEmpty();
        assertThat(misspelt.err()).contains("analyze");
    }

    @Test
    void listeningBeyondLoopbackWithoutATokenIsRefusedBeforeAnythingStarts() {
        Commands.Result result =
                Commands.run("run", "--bind", "0.0.0.0", "--port", "-1", "--data-dir", folder.resolve("data"));
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains("needs a token");
        assertThat(folder.resolve("data")).doesNotExist();
    }

    private List<JsonNode> analyze(Map<String, String> environment, Object... options) {
        Path events = file(folder, join(day("007", 0, 300), day("b", 0, 300)));
        return Commands.runWith(
                        environment,
                        Stream.concat(Stream.of("analyze", events, "--format", "jsonl"), Stream.of(options))
                                .toArray())
                .json();
    }

    private Path yaml(String text) throws IOException {
        return Files.writeString(folder.resolve("graphshift.yaml"), text);
    }
}
