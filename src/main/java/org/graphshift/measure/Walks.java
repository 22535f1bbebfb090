package org.graphshift.measure;

import java.util.Arrays;
import java.util.function.BiConsumer;
import org.graphshift.graph.Graph;

/** The centralities that count walks arriving at a node, each the fixed point of a contraction. O(edges) a round. */
final class Walks {
    private static final double DAMPING = 0.85;
    private static final double TOLERANCE = 1e-12;
    private static final int MAX_ROUNDS = 5000;

    private Walks() {}

    /** PageRank (Brin and Page 1998), summing to 1. A node with no way out sends the walker anywhere. */
    static double[] pageRank(Graph graph) {
        int n = graph.nodeCount();
        double[] exits = new double[n];
        Arrays.setAll(
                exits,
                node -> graph.weighted()
                        ? graph.out().strength(node)
                        : graph.out().degree(node));
        double[] shares = new double[n];
        return fixedPoint(filled(n, 1.0 / n), (rank, next) -> {
            double stranded = 0;
            for (int node = 0; node < n; node++) {
                if (exits[node] == 0) {
                    stranded += rank[node];
                } else {
                    shares[node] = rank[node] / exits[node];
                }
            }
            graph.in().multiply(shares, next, graph.weighted());
            scaleAndAdd(next, DAMPING, (1 - DAMPING + DAMPING * stranded) / n);
        });
    }

    /** Katz centrality (1953): the solution of {@code x = attenuation A'x + 1}. */
    static double[] katz(Graph graph, double attenuation) {
        return fixedPoint(filled(graph.nodeCount(), 1), (x, next) -> {
            graph.in().multiply(x, next, graph.weighted());
            scaleAndAdd(next, attenuation, 1);
        });
    }

    /** Applies a step, which writes its second argument, until no entry moves by more than a sliver of the largest. */
    static double[] fixedPoint(double[] start, BiConsumer<double[], double[]> step) {
        double[] x = start;
        double[] next = new double[x.length];
        for (int round = 0; round < MAX_ROUNDS; round++) {
            step.accept(x, next);
            double moved = 0;
            double largest = 0;
            for (int node = 0; node < x.length; node++) {
                double move = Math.abs(next[node] - x[node]);
                moved = move > moved ? move : moved;
                largest = next[node] > largest ? next[node] : largest;
            }
            double[] previous = x;
            x = next;
            next = previous;
            if (moved <= TOLERANCE * largest) {
                break;
            }
        }
        return x;
    }

    static double[] filled(int length, double value) {
        double[] x = new double[length];
        Arrays.fill(x, value);
        return x;
    }

    private static void scaleAndAdd(double[] x, double factor, double constant) {
        for (int i = 0; i < x.length; i++) {
            x[i] = factor * x[i] + constant;
        }
    }
}
