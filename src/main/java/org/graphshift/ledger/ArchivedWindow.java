package org.graphshift.ledger;

import java.util.List;
import java.util.Map;
import java.util.Objects;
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
        return graph(weighted, nodes(), Edges::weights);
    }

    /** The same graph, weighted by seconds of contact. */
    public Graph timed() {
        return graph(true, nodes(), Edges::seconds);
    }

    /** The pairs that met in a sliding window's latest step, or in any other window, weighted by seconds. */
    Graph timedStep() {
        return graph(true, List.of(), edges -> Objects.requireNonNullElse(edges.stepSeconds(), edges.seconds()));
    }

    /** Of the edges that have a weight, and of some nodes even if they have none. */
    private Graph graph(boolean weighted, List<Node> always, Function<Edges, double[]> weightsOf) {
        List<Node> nodes = nodes();
        GraphBuilder builder = new GraphBuilder(parts.get(0).directed(), weighted);
        always.forEach(node -> builder.addNode(node.id()));
        for (SnapshotPart part : parts) {
            Edges edges = part.edges();
            double[] weights = weightsOf.apply(edges);
            for (int edge = 0; edge < weights.length; edge++) {
                if (!Double.isNaN(weights[edge])) {
                    builder.addEdge(
                            nodes.get(edges.sources()[edge]).id(),
                            nodes.get(edges.targets()[edge]).id(),
                            weights[edge]);
                }
            }
        }
        Map<String, Map<String, String>> attributes =
                nodes.stream().collect(Collectors.toMap(Node::id, Node::attributes));
        return builder.build(node -> attributes.getOrDefault(node, Map.of()));
    }
}
