package org.graphshift;

import java.util.List;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.function.DoubleSupplier;
import org.graphshift.event.NodeHistory;
import org.graphshift.graph.ContactRules;
import org.graphshift.graph.Graph;
import org.graphshift.graph.GraphBuilder;
import org.graphshift.graph.Snapshot;
import org.graphshift.graph.SnapshotBuilder;
import org.graphshift.graph.Timeline;
import org.graphshift.window.Window;
import org.graphshift.window.Windowing;

/** Small graphs for tests. */
public final class TestGraphs {
    private TestGraphs() {}

    /** An undirected graph from edges written as "a-b". */
    public static Graph of(String... edges) {
        GraphBuilder builder = new GraphBuilder(false, false);
        for (String edge : edges) {
            builder.addEdge(edge.split("-")[0], edge.split("-")[1], 1);
        }
        return builder.build();
    }

    /** An undirected, unweighted graph in which each pair is linked by chance. */
    public static Graph random(int nodes, double density, long seed) {
        Random random = new Random(seed);
        return where(nodes, false, false, (a, b) -> random.nextDouble() < density, () -> 1);
    }

    /** A graph as the window of some day since 1970, in which nothing is known of the times. */
    public static Snapshot snapshot(int day, Graph graph) {
        Window window = Windowing.UTC_DAYS.windowOf(day * 86_400_000L);
        Timeline none = new SnapshotBuilder(window, window, ContactRules.DEFAULT, new NodeHistory())
                .build()
                .timeline();
        long[] never = new long[graph.nodeCount()];
        return new Snapshot(
                window,
                graph,
                graph.reweighted(weight -> 0),
                none,
                never,
                never,
                List.of(),
                graph.edgeCount(),
                0,
                0,
                0,
                null);
    }

    public static Graph ring(int nodes) {
        return where(nodes, false, false, (a, b) -> b == a + 1 || b - a == nodes - 1, () -> 1);
    }

    /** Nodes "n0", "n1" and so on, linked where the rule says. Undirected, it is asked once per pair. */
    public static Graph where(
            int nodes,
            boolean directed,
            boolean weighted,
            BiPredicate<Integer, Integer> linked,
            DoubleSupplier weight) {
        GraphBuilder builder = new GraphBuilder(directed, weighted);
        for (int a = 0; a < nodes; a++) {
            builder.addNode("n" + a);
            for (int b = directed ? 0 : a + 1; b < nodes; b++) {
                if (a != b && linked.test(a, b)) {
                    builder.addEdge("n" + a, "n" + b, weight.getAsDouble());
                }
            }
        }
        return builder.build();
    }
}
