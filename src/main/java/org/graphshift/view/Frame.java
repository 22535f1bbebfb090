package org.graphshift.view;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.graphshift.feature.Feature;
import org.graphshift.graph.Adjacency;
import org.graphshift.graph.Graph;
import org.graphshift.measure.NodeLottery;
import org.jspecify.annotations.Nullable;

/**
 * One network as the page gets it: all of it if it is small, and otherwise a sample.
 *
 * @param nodes the nodes shown; every column is in this order
 * @param features values by formula
 * @param edges the heaviest of a small network, and none of a sampled one
 */
record Frame(
        int nodeCount,
        int edgeCount,
        List<String> nodes,
        Map<String, List<String>> attributes,
        Map<String, double[]> features,
        Edges edges) {

    static final int MAX_NODES = 1500;
    private static final int MAX_EDGES = 50_000;

    /** Edges in columns. Their ends are places in {@code nodes}; see {@link Analysed} for the weights. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Edges(
            int[] sources,
            int[] targets,
            double[] weights,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            List<@Nullable Double> stepWeights) {}

    private record Edge(int source, int target, double weight, int arc) {}

    /** Whether a frame has all of a graph's nodes and edges. */
    static boolean holdsAll(Graph graph) {
        return graph.nodeCount() <= MAX_NODES && graph.edgeCount() <= MAX_EDGES;
    }

    /** One node in how many is shown of a graph: a power of two. */
    static int step(Graph graph) {
        return 2 * Integer.highestOneBit(Math.max(0, graph.nodeCount() - 1) / MAX_NODES)
                + (graph.nodeCount() <= MAX_NODES ? 1 : 0);
    }

    /** The nodes to show, in the order of their labels: one in {@code step}, and those that are wanted. */
    static int[] rows(Graph graph, int step, Set<String> wanted, Disguise disguise) {
        List<String> labels = graph.nodes().stream().map(disguise::label).toList();
        return IntStream.range(0, graph.nodeCount())
                .filter(node -> NodeLottery.drawn(labels.get(node), 0, step)
                        || wanted.contains(graph.nodes().get(node)))
                .boxed()
                .sorted(Comparator.comparing(labels::get))
                .mapToInt(node -> node)
                .toArray();
    }

    static Frame of(Analysed network, int[] rows, Disguise disguise) {
        Graph graph = network.graph();
        Map<String, List<String>> attributes = new LinkedHashMap<>();
        graph.attributes().columns().forEach((name, column) -> {
            if (disguise.shows(name)) {
                attributes.put(
                        name,
                        Arrays.stream(rows)
                                .mapToObj(row -> disguise.group(name, column.get(row)))
                                .toList());
            }
        });
        Map<String, double[]> features = new LinkedHashMap<>();
        for (int i = 0; i < network.table().features().size(); i++) {
            Feature feature = network.table().features().get(i);
            if (feature.builtIn().isPresent() || disguise.shows(feature.base())) {
                features.put(
                        feature.formula(), Digits.pick(network.table().columns().get(i), rows));
            }
        }
        return new Frame(
                graph.nodeCount(),
                graph.edgeCount(),
                Arrays.stream(rows)
                        .mapToObj(row -> disguise.label(graph.nodes().get(row)))
                        .toList(),
                attributes,
                features,
                edges(network.timed(), network.stepTimed(), rows));
    }

    /** They are listed by their places in the frame, so that nothing is left of the order of the ids. */
    private static Edges edges(Graph graph, @Nullable Graph step, int[] rows) {
        List<Edge> edges = rows.length < graph.nodeCount()
                ? List.of()
                : all(graph, rows)
                        .sorted(Comparator.comparingInt(Edge::source).thenComparingInt(Edge::target))
                        .toList();
        if (edges.size() > MAX_EDGES) {
            edges = edges.stream()
                    .sorted(Comparator.comparingDouble(edge -> -edge.weight))
                    .limit(MAX_EDGES)
                    .toList();
        }
        return new Edges(
                edges.stream().mapToInt(Edge::source).toArray(),
                edges.stream().mapToInt(Edge::target).toArray(),
                edges.stream().mapToDouble(Edge::weight).toArray(),
                step == null
                        ? null
                        : edges.stream()
                                .map(edge -> step.out().weights()[edge.arc])
                                .<@Nullable Double>map(seconds -> seconds.isNaN() ? null : seconds)
                                .toList());
    }

    private static Stream<Edge> all(Graph graph, int[] rows) {
        int[] places = new int[rows.length];
        for (int place = 0; place < rows.length; place++) {
            places[rows[place]] = place;
        }
        Adjacency out = graph.out();
        return IntStream.range(0, rows.length)
                .boxed()
                .flatMap(node -> IntStream.range(out.offsets()[node], out.offsets()[node + 1])
                        .mapToObj(
                                arc -> new Edge(places[node], places[out.neighbours()[arc]], out.weights()[arc], arc)))
                .filter(edge -> graph.directed() || edge.source < edge.target);
    }
}
