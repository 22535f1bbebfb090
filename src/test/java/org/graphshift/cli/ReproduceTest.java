package org.graphshift.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.graphshift.Prerequisites.data;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReproduceTest {
    @Test
    void thePapersFindingsHold() {
        List<JsonNode> results = Commands.run("reproduce", data("gnutella").getParent(), "--trials=1", "--format=jsonl")
                .json();
        assertThat(results.stream()
                        .map(result -> result.get("target").asText() + "/"
                                + result.get("background").asText() + " " + lead(result)))
                .containsExactly(
                        "dolphins/karate mean(eigenvector)",
                        "price/random degree",
                        "random/price kcore",
                        "gnutella/price-2 kcore",
                        "gnutella/enhanced-price degree",
                        "yeast-lc/yeast-ap-ms mean(katz)",
                        "school-day-2/school-day-1 mean(max(pagerank))");
        assertThat(results)
                .allSatisfy(result ->
                        assertThat(result.at("/printed/cosine").asDouble()).isGreaterThan(0.98));
        // The school's printed formulas rest on ties broken by node order, so only the others are learned alike.
        assertThat(results.subList(0, 6))
                .allSatisfy(result ->
                        assertThat(result.at("/learned/cosine").asDouble()).isGreaterThan(0.98));
        assertThat(results.stream().map(result -> result.get("designs")).filter(designs -> !designs.isEmpty()))
                .hasSize(4)
                .allSatisfy(designs -> assertThat(
                                designs.at("/2/ours/dispersionRatio").asDouble())
                        .as("the VAE, against both designs with cPCA")
                        .isLessThan(designs.at("/0/ours/dispersionRatio").asDouble())
                        .isLessThan(designs.at("/1/ours/dispersionRatio").asDouble()));
    }

    @Test
    void missingAndWrongFilesAreListedTogetherWithWhereToGetThem(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("Karate.csv"), "source,target\na,b\n");
        Commands.Result result = Commands.run("reproduce", folder);
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err())
                .hasLineCount(7)
                .contains("Karate.csv has 2 nodes", "snap.stanford.edu", "sociopatterns.org");
    }

    private static String lead(JsonNode result) {
        return result.at("/printed/loadings")
                .propertyStream()
                .max(Comparator.comparingDouble(
                        loading -> Math.abs(loading.getValue().asDouble())))
                .orElseThrow()
                .getKey();
    }
}
