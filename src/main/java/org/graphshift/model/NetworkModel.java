package org.graphshift.model;

import java.util.Locale;
import org.graphshift.event.BadInputException;
import org.graphshift.graph.Graph;
import org.graphshift.graph.GraphBuilder;

/** A recipe for random networks without self-loops or parallel edges. Its nodes are numbered from 0. */
public sealed interface NetworkModel permits Blocks, Price {
    int MAX_NODES = 2_000_000;
    int MAX_EDGES = 10_000_000;

    /** Takes the edges of a network, one by one. */
    interface Edges {
        void add(int source, int target);
    }

    int nodeCount();

    boolean directed();

    /** Draws one network. The same seed gives the same edges in the same order. */
    void draw(long seed, Edges edges);

    /** The network as it reads back from an edge list, so without the nodes that have no edge. */
    default Graph graph(long seed) {
        GraphBuilder graph = new GraphBuilder(directed(), false);
        draw(seed, (source, target) -> graph.addEdge(id(source), id(target), 1));
        return graph.build();
    }

    static String id(int node) {
        return "n" + node;
    }

    /** Refuses a network that is too small or too large to draw. */
    static void checkSize(long nodes, double expectedEdges) {
        if (nodes < 2 || nodes > MAX_NODES) {
            throw new BadInputException(
                    String.format(Locale.ROOT, "a network has from 2 to %,d nodes, not %,d", MAX_NODES, nodes));
        }
        if (expectedEdges > MAX_EDGES) {
            throw new BadInputException(String.format(
                    Locale.ROOT,
                    "that network would have about %,.0f edges; the limit is %,d",
                    expectedEdges,
                    MAX_EDGES));
        }
    }
}
