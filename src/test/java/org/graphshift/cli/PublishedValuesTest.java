package org.graphshift.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.graphshift.Prerequisites.data;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The case studies of the i-cNRL paper, through {@code compare}. */
class PublishedValuesTest {
    @Test
    void dolphinsAgainstKarateLearnThePublishedFeaturesAndLoadings() throws IOException {
        JsonNode contrast = Commands.run(
                        "compare",
                        data("dolphin-karate/dolphin.csv"),
                        data("dolphin-karate/karate.csv"),
                        "--base",
                        "degree,betweenness,closeness,eigenvector,pagerank,katz",
                        "--format",
                        "json")
                .json()
                .get(0);
        Map<String, Double> published = published(data("dolphin-karate/published-loadings.csv"));
        assertThat(contrast.get("loadings").findValuesAsText("feature")).containsExactlyElementsOf(published.keySet());
        assertThat(contrast.get("alpha").asDouble()).isCloseTo(72.60, within(0.005));
        assertThat(contrast.get("dispersionRatio").asDouble()).isCloseTo(174.1, within(0.05));
        assertThat(cosine(contrast, published)).isCloseTo(0.9999, within(0.0001));
        assertThat(contrast.at("/target/embedding")).hasSize(62);
        assertThat(contrast.at("/background/embedding")).hasSize(34);
    }

    @Test
    void theSchoolsSecondDayGivesThePublishedLoadings() throws IOException {
        JsonNode contrast = Commands.run(
                        "compare",
                        data("school-days/day2.csv"),
                        data("school-days/day1.csv"),
                        "--features",
                        data("school-days/features.txt"),
                        "--nodes",
                        data("school-days/day2-nodes.csv"),
                        data("school-days/day1-nodes.csv"),
                        "--format",
                        "json")
                .json()
                .get(0);
        assertThat(contrast.get("alpha").asDouble()).isCloseTo(44.04, within(0.005));
        assertThat(contrast.get("dispersionRatio").asDouble()).isCloseTo(57.8, within(0.05));
        assertThat(cosine(contrast, published(data("school-days/published-loadings.csv"))))
                .isCloseTo(0.9996, within(0.0002));
        assertThat(contrast.get("chanceDispersionRatio").asDouble()).isBetween(5.0, 21.0);
    }

    @Test
    void theYeastNetworksDifferMostInTheMeanKatzCentralityOfNeighbours() {
        JsonNode contrast = Commands.run(
                        "compare",
                        data("yeast/Yeast_LC_Multiple.txt"),
                        data("yeast/Yeast_Combined_APMS.txt"),
                        "--base",
                        "degree,betweenness,eigenvector,pagerank,katz",
                        "--format",
                        "json")
                .json()
                .get(0);
        JsonNode top = contrast.get("loadings")
                .valueStream()
                .max(Comparator.comparingDouble(
                        loading -> Math.abs(loading.at("/cpc/0").asDouble())))
                .orElseThrow();
        assertThat(top.get("feature").asText()).isEqualTo("mean(katz)");
        assertThat(top.at("/cpc/0").asDouble()).isCloseTo(0.82, within(0.005));
        assertThat(contrast.get("dispersionRatio").asDouble()).isCloseTo(603, within(0.5));
    }

    private static Map<String, Double> published(Path file) throws IOException {
        Map<String, Double> loadings = new LinkedHashMap<>();
        Files.readAllLines(file).stream()
                .skip(1)
                .map(line -> line.split(","))
                .forEach(row -> loadings.put(row[0], Double.valueOf(row[1])));
        return loadings;
    }

    private static double cosine(JsonNode contrast, Map<String, Double> published) {
        double dot = 0;
        double squares = 0;
        for (JsonNode loading : contrast.get("loadings")) {
            double theirs = published.get(loading.get("feature").asText());
            dot += theirs * loading.at("/cpc/0").asDouble();
            squares += theirs * theirs;
        }
        return Math.abs(dot) / Math.sqrt(squares);
    }
}
