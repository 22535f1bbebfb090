package org.graphshift.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.graphshift.TestGraphs;
import org.graphshift.graph.Adjacency;
import org.graphshift.graph.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.alg.connectivity.ConnectivityInspector;
import org.jgrapht.alg.connectivity.KosarajuStrongConnectivityInspector;
import org.jgrapht.alg.scoring.BetweennessCentrality;
import org.jgrapht.alg.scoring.ClosenessCentrality;
import org.jgrapht.alg.scoring.EigenvectorCentrality;
import org.jgrapht.alg.scoring.KatzCentrality;
import org.jgrapht.alg.scoring.PageRank;
import org.jgrapht.alg.shortestpath.DijkstraShortestPath;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.builder.GraphTypeBuilder;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every measure against JGraphT, on graphs of every shape, direction and weighting. */
class OracleTest {
    static List<Named<Graph>> graphs() {
        Random random = new Random(7);
        Map<String, BiPredicate<Integer, Integer>> shapes = new LinkedHashMap<>();
        shapes.put("90 random", (a, b) -> random.nextDouble() < 0.08);
        shapes.put("70 disconnected", (a, b) -> a % 4 == b % 4 && a % 4 != 0 && random.nextDouble() < 0.2);
        shapes.put("40 bipartite", (a, b) -> a % 3 == 0 ^ b % 3 == 0 && random.nextDouble() < 0.4);
        shapes.put("66 dense", (a, b) -> random.nextDouble() < 0.9);
        shapes.put("49 grid", (a, b) -> b == a + 7 || (b == a + 1 && b % 7 != 0));
        shapes.put("70 path", (a, b) -> b == a + 1);
        shapes.put("9 star", (a, b) -> a == 0);
        shapes.put("3 complete", (a, b) -> true);
        shapes.put("2 pair", (a, b) -> a == 0);
        shapes.put("1 alone", (a, b) -> true);
        List<Named<Graph>> graphs = new ArrayList<>();
        shapes.forEach((name, linked) -> {
            for (int kind = 0; kind < 4; kind++) {
                boolean directed = kind % 2 == 1;
                boolean weighted = kind >= 2;
                // Powers of two give lengths that tie exactly, which is all that JGraphT counts as a tie.
                Graph graph = TestGraphs.where(
                        Integer.parseInt(name.split(" ")[0]), directed, weighted, linked, () -> 1 << random.nextInt(3));
                graphs.add(Named.of(name + (directed ? " directed" : "") + (weighted ? " weighted" : ""), graph));
            }
        });
        return graphs;
    }

    static Stream<Named<Graph>> undirected() {
        return graphs().stream().filter(graph -> !graph.getPayload().directed());
    }

    @ParameterizedTest
    @MethodSource("graphs")
    void degreesAndStrengthsMatch(Graph graph) {
        var oracle = oracle(graph, true, weight -> weight);
        assertMatches(graph, BaseFeature.DEGREE, oracle::degreeOf);
        assertMatches(graph, BaseFeature.IN_DEGREE, oracle::inDegreeOf);
        assertMatches(graph, BaseFeature.OUT_DEGREE, oracle::outDegreeOf);
        assertMatches(
                graph,
                BaseFeature.STRENGTH,
                node -> oracle.edgesOf(node).stream()
                        .mapToDouble(oracle::getEdgeWeight)
                        .sum());
        assertMatches(
                graph,
                BaseFeature.IN_STRENGTH,
                node -> oracle.incomingEdgesOf(node).stream()
                        .mapToDouble(oracle::getEdgeWeight)
                        .sum());
        assertMatches(
                graph,
                BaseFeature.OUT_STRENGTH,
                node -> oracle.outgoingEdgesOf(node).stream()
                        .mapToDouble(oracle::getEdgeWeight)
                        .sum());
    }

    @ParameterizedTest
    @MethodSource("undirected")
    void coreNumbersMatch(Graph graph) {
        assertMatches(graph, BaseFeature.KCORE, new org.jgrapht.alg.scoring.Coreness<>(oracle(graph))::getVertexScore);
    }

    @ParameterizedTest
    @MethodSource("graphs")
    void coreNumbersAreWhatPeelingLeaves(Graph graph) {
        var rest = oracle(graph);
        double[] core = new double[graph.nodeCount()];
        for (int k = 0; !rest.vertexSet().isEmpty(); ) {
            int limit = k;
            List<Integer> peeled = rest.vertexSet().stream()
                    .filter(node -> rest.degreeOf(node) <= limit)
                    .toList();
            peeled.forEach(node -> core[node] = limit);
            k += rest.removeAllVertices(peeled) ? 0 : 1;
        }
        assertMatches(graph, BaseFeature.KCORE, node -> core[node]);
    }

    @ParameterizedTest
    @MethodSource("graphs")
    void pageRankMatches(Graph graph) {
        assertMatches(graph, BaseFeature.PAGERANK, new PageRank<>(oracle(graph), 0.85, 1000, 1e-14)::getVertexScore);
    }

    @ParameterizedTest
    @MethodSource("graphs")
    void katzMatches(Graph graph) {
        double attenuation = settings(graph).katzAttenuation();
        assertMatches(
                graph, BaseFeature.KATZ, new KatzCentrality<>(oracle(graph), attenuation, 5000, 1e-13)::getVertexScore);
    }

    @ParameterizedTest
    @MethodSource("graphs")
    void betweennessMatches(Graph graph) {
        var oracle = new BetweennessCentrality<>(lengths(graph), true);
        assertMatches(graph, BaseFeature.BETWEENNESS, node -> oracle.getVertexScore(node) * (graph.directed() ? 1 : 2));
    }

    @ParameterizedTest
    @MethodSource("graphs")
    void closenessMatchesWithinReach(Graph graph) {
        var oracle = lengths(graph);
        if (graph.nodeCount() > 1 && stronglyConnected(graph)) {
            assertMatches(graph, BaseFeature.CLOSENESS, new ClosenessCentrality<>(oracle)::getVertexScore);
        }
        assertMatches(graph, BaseFeature.CLOSENESS, node -> {
            var paths = new DijkstraShortestPath<>(oracle).getPaths(node);
            return 1
                    / IntStream.range(0, graph.nodeCount())
                            .mapToDouble(paths::getWeight)
                            .filter(length -> length > 0 && Double.isFinite(length))
                            .average()
                            .orElse(Double.POSITIVE_INFINITY);
        });
    }

    @ParameterizedTest
    @MethodSource("graphs")
    void eigenvectorMatchesWhereJGraphTConvergesAndIsAnEigenvectorEverywhere(Graph graph) {
        Perron perron = Perron.of(graph, null);
        RealMatrix incoming = MatrixUtils.createRealMatrix(graph.nodeCount(), graph.nodeCount());
        var oracle = oracle(graph);
        for (int node : oracle.vertexSet()) {
            for (DefaultWeightedEdge edge : oracle.incomingEdgesOf(node)) {
                incoming.setEntry(node, Graphs.getOppositeVertex(oracle, edge, node), oracle.getEdgeWeight(edge));
            }
        }
        double[] scaled =
                Arrays.stream(perron.vector()).map(x -> x * perron.value()).toArray();
        assertThat(incoming.operate(perron.vector())).containsExactly(scaled, within(1e-8));
        assertThat(Arrays.stream(perron.vector()).min().orElseThrow()).isNotNegative();
        if (perron.value() > 0) {
            assertThat(Vectors.dot(perron.vector(), perron.vector())).isCloseTo(1, within(1e-12));
        }
        assertThat(perron.value()).isCloseTo(spectralRadius(incoming), within(1e-7));
        boolean periodic = org.jgrapht.GraphTests.isBipartite(oracle);
        if (stronglyConnected(graph) && !periodic) {
            assertMatches(
                    graph, BaseFeature.EIGENVECTOR, new EigenvectorCentrality<>(oracle, 10_000, 1e-14)::getVertexScore);
        }
    }

    /** Gelfand's formula, by repeated squaring. */
    private static double spectralRadius(RealMatrix matrix) {
        RealMatrix power = matrix;
        double radius = 1;
        for (int squarings = 0; squarings < 40 && radius > 0; squarings++) {
            double norm = power.getNorm();
            radius *= Math.pow(norm, Math.scalb(1.0, -squarings));
            power = power.multiply(power).scalarMultiply(1 / (norm * norm));
        }
        return radius;
    }

    private static boolean stronglyConnected(Graph graph) {
        return graph.directed()
                ? new KosarajuStrongConnectivityInspector<>(oracle(graph)).isStronglyConnected()
                : new ConnectivityInspector<>(oracle(graph)).isConnected();
    }

    private static void assertMatches(Graph graph, BaseFeature feature, IntToDoubleFunction expected) {
        assertThat(feature.of(new Measures(graph), settings(graph)))
                .as(feature.label())
                .containsExactly(
                        IntStream.range(0, graph.nodeCount())
                                .mapToDouble(expected)
                                .toArray(),
                        within(1e-8));
    }

    private static MeasureSettings settings(Graph graph) {
        return MeasureSettings.of(graph, new Measures(graph).attenuation(), MeasureSettings.PATH_BUDGET);
    }

    private static org.jgrapht.Graph<Integer, DefaultWeightedEdge> oracle(Graph graph) {
        return oracle(graph, graph.weighted(), weight -> weight);
    }

    private static org.jgrapht.Graph<Integer, DefaultWeightedEdge> lengths(Graph graph) {
        return oracle(graph, graph.weighted(), weight -> 1 / weight);
    }

    private static org.jgrapht.Graph<Integer, DefaultWeightedEdge> oracle(
            Graph graph, boolean weighted, DoubleUnaryOperator weight) {
        GraphTypeBuilder<Integer, DefaultWeightedEdge> type =
                graph.directed() ? GraphTypeBuilder.directed() : GraphTypeBuilder.undirected();
        var oracle = type.weighted(true).edgeClass(DefaultWeightedEdge.class).buildGraph();
        IntStream.range(0, graph.nodeCount()).forEach(oracle::addVertex);
        Adjacency out = graph.out();
        for (int node = 0; node < graph.nodeCount(); node++) {
            for (int arc = out.offsets()[node]; arc < out.offsets()[node + 1]; arc++) {
                if (graph.directed() || node < out.neighbours()[arc]) {
                    Graphs.addEdge(
                            oracle,
                            node,
                            out.neighbours()[arc],
                            weighted ? weight.applyAsDouble(out.weights()[arc]) : 1);
                }
            }
        }
        return oracle;
    }
}
