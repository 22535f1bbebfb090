package org.graphshift.api;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.graphshift.event.BadInputException;
import org.graphshift.event.Limits;
import org.graphshift.graph.Adjacency;
import org.graphshift.graph.Graph;
import org.graphshift.graph.GraphBuilder;
import org.jgrapht.GraphType;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleDirectedWeightedGraph;
import org.jgrapht.graph.SimpleWeightedGraph;

/** Between JGraphT's graphs and graphshift's. */
final class Conversions {
    private Conversions() {}

    /**
     * Strings and numbers are their own ids, as in a file. Other vertices go by their place, since their text may be
     * shared, or differ from run to run.
     */
    static <V> Map<V, String> ids(Set<V> vertices) {
        boolean named = vertices.stream().allMatch(vertex -> vertex instanceof String || vertex instanceof Number)
                && vertices.stream().map(String::valueOf).distinct().count() == vertices.size();
        Map<V, String> ids = new LinkedHashMap<>();
        vertices.forEach(vertex -> ids.put(vertex, String.valueOf(named ? vertex : ids.size())));
        return ids;
    }

    static <V, E> Graph read(
            org.jgrapht.Graph<V, E> graph, Map<V, String> ids, Function<? super V, Map<String, String>> attributes) {
        GraphType type = graph.getType();
        if (type.isMixed()) {
            throw new BadInputException("a graph's edges must be all directed or all undirected");
        }
        GraphBuilder builder = new GraphBuilder(type.isDirected(), type.isWeighted());
        Map<String, V> vertices = new HashMap<>();
        ids.forEach((vertex, id) -> {
            builder.addNode(id);
            vertices.put(id, vertex);
        });
        for (E edge : graph.edgeSet()) {
            double weight = graph.getEdgeWeight(edge);
            Limits.checkWeight(weight);
            builder.addEdge(
                    requireNonNull(ids.get(graph.getEdgeSource(edge))),
                    requireNonNull(ids.get(graph.getEdgeTarget(edge))),
                    weight);
        }
        return builder.build(id -> attributes.apply(requireNonNull(vertices.get(id))));
    }

    /** A measure's values in the graph's node order; not a number where it gave none. */
    static double[] measure(NodeMeasure measure, Graph graph) {
        Map<String, ? extends Number> values = measure.of(write(graph));
        return graph.nodes().stream()
                .map(values::get)
                .mapToDouble(value -> value == null ? Double.NaN : value.doubleValue())
                .toArray();
    }

    private static org.jgrapht.Graph<String, DefaultWeightedEdge> write(Graph graph) {
        org.jgrapht.Graph<String, DefaultWeightedEdge> copy = graph.directed()
                ? new SimpleDirectedWeightedGraph<>(DefaultWeightedEdge.class)
                : new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
        graph.nodes().forEach(copy::addVertex);
        Adjacency out = graph.out();
        for (int node = 0; node < graph.nodeCount(); node++) {
            for (int arc = out.offsets()[node]; arc < out.offsets()[node + 1]; arc++) {
                int other = out.neighbours()[arc];
                if (graph.directed() || node < other) {
                    copy.setEdgeWeight(
                            copy.addEdge(graph.nodes().get(node), graph.nodes().get(other)),
                            graph.weighted() ? out.weights()[arc] : 1);
                }
            }
        }
        return copy;
    }
}
