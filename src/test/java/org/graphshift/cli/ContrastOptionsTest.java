package org.graphshift.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.graphshift.stream.Contacts;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The choices of features and learners, through {@code compare} and {@code analyze}. */
class ContrastOptionsTest {
    @TempDir
    Path folder;

    private Path random;
    private Path price;

    @BeforeEach
    void generate() throws IOException {
        random = Files.writeString(
                folder.resolve("random.csv"),
                Commands.run("generate", "gilbert", "--size=60", "--probability=0.1")
                        .out());
        price = Files.writeString(
                folder.resolve("price.csv"),
                Commands.run("generate", "price", "--size=60").out());
    }

    @Test
    void sparseLoadingsNameThreeFeaturesAndKeepTheFinding() {
        List<JsonNode> used = json("--add-base=kcore", "--sparse=3")
                .get("loadings")
                .valueStream()
                .filter(row ->
                        row.at("/cpc/0").asDouble() != 0 || row.at("/cpc/1").asDouble() != 0)
                .toList();
        assertThat(used).hasSize(3).anyMatch(row -> row.get("feature").asText().contains("kcore"));
        assertThat(compare("--sparse=3").out().lines().filter(line -> line.matches("[-+]\\d\\.\\d\\d .*")))
                .hasSize(6);
    }

    @Test
    void aRealLoadingHoldsUnderResamplingAndThatOfNoiseOnlyByChance() throws IOException {
        Path nodes = nodes("noise", node -> "" + node * 7919 % 13);
        Object[] options = {
            "--features",
            Files.write(folder.resolve("few.txt"), List.of("kcore", "degree", "pagerank", "noise")),
            "--nodes",
            nodes,
            nodes,
            "--stability"
        };
        int realHeld = 0;
        int noiseHeld = 0;
        for (int seed = 1; seed <= 20; seed++) {
            Files.writeString(
                    random,
                    Commands.run("generate", "gilbert", "--size=60", "--probability=0.1", "--seed=" + seed)
                            .out());
            JsonNode stability = json(options).get("stability");
            assertThat(stability.get("resamples").asInt()).isEqualTo(100);
            realHeld += stability.at("/loadings/0/holds/0").asBoolean()
                            && stability.at("/loadings/0/low/0").asDouble() > 0.8
                    ? 1
                    : 0;
            noiseHeld += (int) stability
                    .at("/loadings/3/holds")
                    .valueStream()
                    .filter(JsonNode::asBoolean)
                    .count();
        }
        assertThat(realHeld).isGreaterThanOrEqualTo(19);
        // A range from the 5th to the 95th percentile misses 0 by chance in a tenth of the 40 loadings.
        assertThat(noiseHeld).isLessThanOrEqualTo(8);
        assertThat(json(options).get("stability")).isEqualTo(json(options).get("stability"));
        assertThat(compare(options).out()).containsPattern(" no +noise ");
    }

    @Test
    void savedFormulasGiveTheSameContrastAgain() throws IOException {
        Path nodes = nodes("#role", node -> node % 3 == 0 ? "nurse (night)" : "patient");
        Path saved = folder.resolve("formulas.txt");
        JsonNode learned = json("--nodes", nodes, nodes, "--add-base=#role", "--save-features", saved);
        assertThat(features(learned)).contains("#role=nurse (night)", "#role=patient");
        assertThat(json("--nodes", nodes, nodes, "--features", saved, "--save-features", saved))
                .isEqualTo(learned);
    }

    @Test
    void analyzeSavesTheFormulasOfItsLastContrast() throws IOException {
        Path saved = folder.resolve("formulas.txt");
        List<JsonNode> reports =
                Contacts.analyzed(folder, Contacts.days("default", 0, 3, 100), "--save-features", saved);
        assertThat(Files.readAllLines(saved).stream().skip(1))
                .containsExactlyElementsOf(features(reports.get(2).get("contrast")));
    }

    @Test
    void savingNeverWritesOverOtherData() throws IOException {
        String before = Files.readString(price);
        assertThat(compare("--save-features", price).err()).contains("is no file of saved formulas");
        assertThat(price).hasContent(before);
    }

    @Test
    void learningOnBothGivesTheUnionOfWhatEachLearns() {
        List<String> own = features(json());
        List<String> others = features(
                Commands.run("compare", price, random, "--format=json").json().get(0));
        assertThat(features(json("--learn-on=both")))
                .hasSizeGreaterThan(own.size())
                .containsExactlyElementsOf(
                        Stream.concat(own.stream(), others.stream()).distinct().toList());
    }

    @Test
    void aCategoryIsAnIndicatorAndItsMeanIsAShareOfContacts() throws IOException {
        Path nodes = nodes("grade", node -> node == 0 ? "9" : "" + node % 2);
        Path export = folder.resolve("export");
        Path formulas =
                Files.write(folder.resolve("few.txt"), List.of("grade=1", "mean(grade=1)", "sum(grade=1)", "degree"));
        assertThat(features(json("--nodes", nodes, nodes, "--base=degree,grade=*")))
                .contains("grade=0", "grade=1")
                .doesNotContain("grade=9", "grade");
        json("--nodes", nodes, nodes, "--features", formulas, "--export", export);
        List<List<String>> rows = Files.readAllLines(export.resolve("target.nodes.csv")).stream()
                .map(line -> List.of(line.split(",")))
                .toList();
        assertThat(rows.subList(1, rows.size())).hasSizeGreaterThan(50).allSatisfy(row -> {
            ToDoubleFunction<String> cell =
                    name -> Double.parseDouble(row.get(rows.get(0).indexOf(name)));
            assertThat(cell.applyAsDouble("grade=1")).isEqualTo(cell.applyAsDouble("grade") == 1 ? 1 : 0);
            assertThat(Math.round(cell.applyAsDouble("mean(grade=1)") * cell.applyAsDouble("degree")))
                    .isEqualTo(Math.round(cell.applyAsDouble("sum(grade=1)")));
        });
    }

    @Test
    void valuesThatNamePeopleMakeNoCategories() throws IOException {
        for (IntFunction<String> value :
                List.<IntFunction<String>>of(node -> "n" + node % 3, node -> "Name" + Math.max(node, 3))) {
            Path nodes = nodes("who", value);
            assertThat(compare("--nodes", nodes, nodes, "--add-base=who").err()).contains("'who' makes no categories");
        }
    }

    @Test
    void aMisspeltCategoryIsRefused() throws IOException {
        Path nodes = nodes("role", node -> "nurse");
        assertThat(compare("--nodes", nodes, nodes, "--add-base=role=nurze").err())
                .contains("no node of either network has role=nurze");
    }

    @Test
    void graphSageOnFeaturesThatDoNotVaryFindsNothing() {
        JsonNode contrast = Commands.run(
                        "compare", price, price, "--base=kcore", "--feature-learner=graphsage", "--format=json")
                .json()
                .get(0);
        assertThat(contrast.get("dispersionRatio").doubleValue()).isZero();
        assertThat(contrast.toString()).doesNotContain("NaN");
    }

    @Test
    void theDefaultDesignLoadsNoNeuralClass() throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-verbose:class",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "compare",
                        random.toString(),
                        price.toString())
                .redirectErrorStream(true)
                .start();
        assertThat(process.inputReader()
                        .lines()
                        .filter(line -> line.contains("org.graphshift"))
                        .collect(Collectors.joining("\n")))
                .contains("contrast.Cpca")
                .doesNotContain("graphshift.neural", "GraphSage", "ContrastiveVae");
        assertThat(process.waitFor()).isZero();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--sparse=1 | from 2 to 10 features",
                "--sparse=3 --feature-learner=graphsage | only deepgl with cpca",
                "--alpha=3 --contrast-learner=cvae | cvae has none",
                "--feature-learner=node2vec | GRAPHSAGE",
                "--stability --resamples=3 | from 20 to",
                "--add-base=role | is neither a base feature"
            })
    void choicesThatCannotHoldAreRefused(String options, String message) {
        Commands.Result result = compare((Object[]) options.split(" "));
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains(message);
    }

    private Path nodes(String attribute, IntFunction<String> value) throws IOException {
        return Files.write(
                folder.resolve("nodes.csv"),
                Stream.concat(
                                Stream.of("node," + attribute),
                                IntStream.range(0, 60).mapToObj(node -> "n" + node + "," + value.apply(node)))
                        .toList());
    }

    private Commands.Result compare(Object... options) {
        return Commands.run(Stream.concat(Stream.of("compare", random, price), Stream.of(options))
                .toArray());
    }

    private JsonNode json(Object... options) {
        return compare(Stream.concat(Stream.of(options), Stream.of("--format=json"))
                        .toArray())
                .json()
                .get(0);
    }

    private static List<String> features(JsonNode contrast) {
        return contrast.get("loadings").findValuesAsText("feature");
    }
}
