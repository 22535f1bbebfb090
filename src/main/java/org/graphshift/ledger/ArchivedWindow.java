package org.graphshift.ledger;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.graphshift.graph.Graph;
import org.graphshift.graph.GraphBuilder;
import org.graphshift.ledger.SnapshotPart.Edges;
import org.graphshift.ledger.SnapshotPart.Node;
import org.graphshift.window.Window;

/** A published snapshot, put together from all its parts. */
public record ArchivedWindow(List<SnapshotPart> parts) {

    public Window window() {
        return new Window(
                parts.get(0).windowStart().toInstant().toEpochMilli(),
                parts.get(0).windowEnd().toInstant().toEpochMilli());
    }

    /** The formulas of the nodes' features. */
    public List<String> features() {
        return parts.get(0).features();
    }

    /** In the order of the graph's nodes. */
    public List<Node> nodes() {
        return parts.stream().flatMap(part -> part.nodes().stream()).toList();
    }

    /** The graph as it was analysed, given whether measures used its weights. */
    public Graph graph(boolean weighted) {
        return graph(weighted, Edges::weights);
    }

    /** The same graph, weighted by seconds of contact. */
    public Graph timed() {
        return graph(true, Edges::seconds);
    }

    /** The pairs that met in a sliding window's latest step, or in any other window, weighted by seconds. */
    Graph timedStep() {
        List<Node> nodes = nodes();
        GraphBuilder builder = new GraphBuilder(parts.get(0).directed(), true);
        for (SnapshotPart part : parts) {
            Edges edges = part.edges();
            for (int edge = 0; edge < edges.seconds().size(); edge++) {
                Double seconds = edges.stepSeconds() == null
                        ? edges.seconds().get(edge)
                        : edges.stepSeconds().get(edge);
                if (seconds != null) {
                    builder.addEdge(
                            nodes.get(edges.sources().get(edge)).id(),
                            nodes.get(edges.targets().get(edge)).id(),
                            seconds);
                }
            }
        }
        return withAttributes(builder, nodes);
    }

    private Graph graph(boolean weighted, Function<Edges, List<Double>> weightsOf) {
        List<Node> nodes = nodes();
        GraphBuilder builder = new GraphBuilder(parts.get(0).directed(), weighted);
        nodes.forEach(node -> builder.addNode(node.id()));
        for (SnapshotPart part : parts) {
            Edges edges = part.edges();
            List<Double> weights = weightsOf.apply(edges);
            for (int edge = 0; edge < weights.size(); edge++) {
                builder.addEdge(
                        nodes.get(edges.sources().get(edge)).id(),
                        nodes.get(edges.targets().get(edge)).id(),
                        weights.get(edge));
            }
        }
        return withAttributes(builder, nodes);
    }

    private static Graph withAttributes(GraphBuilder builder, List<Node> nodes) {
        Map<String, Map<String, String>> attributes =
                nodes.stream().collect(Collectors.toMap(Node::id, Node::attributes));
        return builder.build(node -> attributes.getOrDefault(node, Map.of()));
    }
}
