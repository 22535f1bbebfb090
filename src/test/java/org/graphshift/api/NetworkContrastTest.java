package org.graphshift.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.graphshift.cli.Commands;
import org.graphshift.event.BadInputException;
import org.graphshift.monitor.Json;
import org.jgrapht.Graph;
import org.jgrapht.generate.GnmRandomGraphGenerator;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.builder.GraphTypeBuilder;
import org.jgrapht.util.SupplierUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NetworkContrastTest {
    private final Graph<Integer, DefaultWeightedEdge> target = numbered(false, false, 1);
    private final Graph<Integer, DefaultWeightedEdge> background = numbered(false, false, 2);

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"false,false", "true,false", "false,true", "true,true"})
    void graphsGiveWhatCompareGivesForTheirFiles(boolean directed, boolean weighted) throws IOException {
        var one = numbered(directed, weighted, 1);
        var other = numbered(directed, weighted, 2);
        JsonNode expected = Commands.run(
                        "compare",
                        file(one),
                        file(other),
                        "--directed=" + directed,
                        "--weighted=" + weighted,
                        "--format=json")
                .json()
                .get(0);
        var contrast = NetworkContrast.of(one, other);
        assertThat(contrast.formulas()).isEqualTo(expected.get("loadings").findValuesAsText("feature"));
        assertThat(contrast.report().dispersionRatio())
                .isEqualTo(expected.get("dispersionRatio").asDouble());
        for (JsonNode point : expected.at("/target/embedding")) {
            assertThat(contrast.target().get(point.get("node").asInt()))
                    .isEqualTo(new NetworkContrast.Point(
                            point.at("/cpc/0").asDouble(), point.at("/cpc/1").asDouble()));
        }
    }

    @Test
    void verticesWithTheSameTextStayApart() {
        var contrast = NetworkContrast.of(random(StringBuilder::new, false, false, 1), background);
        assertThat(contrast.target()).hasSize(40);
        assertThat(contrast.report())
                .isEqualTo(NetworkContrast.of(target, background).report());
    }

    @Test
    void learnedFormulasCanBeReused() {
        var learned = NetworkContrast.of(target, background);
        ContrastConfig same =
                ContrastConfig.builder().formulas(learned.formulas()).build();
        assertThat(NetworkContrast.of(background, target, same).formulas()).isEqualTo(learned.formulas());
    }

    @Test
    void theLearnersAreChosenAsOnTheCommandLine() throws IOException {
        ContrastConfig config = ContrastConfig.builder()
                .graphSage()
                .contrastiveVae()
                .seed(5)
                .addBase("triangles")
                .learnOnBoth()
                .build();
        JsonNode expected = Commands.run(
                        "compare",
                        file(target),
                        file(background),
                        "--feature-learner=graphsage",
                        "--contrast-learner=cvae",
                        "--seed=5",
                        "--add-base=triangles",
                        "--learn-on=both",
                        "--format=json")
                .json()
                .get(0);
        assertThat(Json.tree(NetworkContrast.of(target, background, config).report())
                        .get("loadings"))
                .isEqualTo(expected.get("loadings"));
    }

    @Test
    void numericAttributesAreFeatures() {
        var contrast = NetworkContrast.of(
                target,
                vertex -> Map.of("age", "" + vertex % 7),
                background,
                vertex -> Map.of("age", "30"),
                ContrastConfig.DEFAULT);
        assertThat(contrast.strongest().get(0)).contains("age");
    }

    @Test
    void aSuppliedMeasureCountsAsTheBuiltInOneWithItsValues() {
        NodeMeasure degree = graph -> graph.vertexSet().stream()
                .collect(Collectors.toMap(node -> node, node -> 1e-12 * graph.degreeOf(node)));
        var supplied = NetworkContrast.of(
                target,
                background,
                ContrastConfig.builder()
                        .measure("own", degree)
                        .base("own", "pagerank")
                        .build());
        var builtIn = NetworkContrast.of(
                target,
                background,
                ContrastConfig.builder().base("degree", "pagerank").build());
        assertThat(supplied.formulas()).contains("mean(own)");
        assertThat(supplied.report().dispersionRatio())
                .isCloseTo(builtIn.report().dispersionRatio(), withinPercentage(1e-4));
    }

    @Test
    void aMeasureThatSkipsANodeOrTakesABuiltInNameIsRefused() {
        ContrastConfig partial =
                ContrastConfig.builder().measure("own", graph -> Map.of()).build();
        assertThatThrownBy(() -> NetworkContrast.of(target, background, partial))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("'own' must give every node a number");
        assertThatThrownBy(() -> ContrastConfig.builder().measure("degree", graph -> Map.of()))
                .hasMessageContaining("built-in");
    }

    @Test
    void aNegativeWeightIsRefused() {
        var weighted = numbered(false, true, 1);
        weighted.setEdgeWeight(weighted.edgeSet().iterator().next(), -1);
        assertThatThrownBy(() -> NetworkContrast.of(weighted, background)).hasMessageContaining("must be positive");
    }

    private static Graph<Integer, DefaultWeightedEdge> numbered(boolean directed, boolean weighted, long seed) {
        return random(SupplierUtil.createIntegerSupplier(), directed, weighted, seed);
    }

    /** With self-loops and parallel edges. */
    private static <V> Graph<V, DefaultWeightedEdge> random(
            Supplier<V> vertices, boolean directed, boolean weighted, long seed) {
        Graph<V, DefaultWeightedEdge> graph = (directed ? GraphTypeBuilder.directed() : GraphTypeBuilder.undirected())
                .weighted(weighted)
                .allowingSelfLoops(true)
                .allowingMultipleEdges(true)
                .vertexSupplier(vertices)
                .edgeClass(DefaultWeightedEdge.class)
                .buildGraph();
        new GnmRandomGraphGenerator<V, DefaultWeightedEdge>(40, 200, seed, true, true).generateGraph(graph);
        Random random = new Random(seed);
        graph.edgeSet().stream()
                .filter(edge -> weighted)
                .forEach(edge -> graph.setEdgeWeight(edge, 1 + random.nextInt(9)));
        return graph;
    }

    private Path file(Graph<Integer, DefaultWeightedEdge> graph) throws IOException {
        return Files.writeString(
                Files.createTempFile(folder, "edges", ".csv"),
                graph.edgeSet().stream()
                        .map(edge -> graph.getEdgeSource(edge) + "," + graph.getEdgeTarget(edge) + ","
                                + graph.getEdgeWeight(edge))
                        .collect(Collectors.joining("\n", "source,target,weight\n", "\n")));
    }
}
