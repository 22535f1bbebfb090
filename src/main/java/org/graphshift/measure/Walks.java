package org.graphshift.measure;

import java.util.Arrays;
import java.util.function.BiConsumer;
import org.graphshift.graph.Graph;
import org.jspecify.annotations.Nullable;

/**
 * The centralities that count walks arriving at a node. Each solves {@code x = 1 + A'(share x)}, where a node's share is
 * the part of its value that it passes along each arc. O(edges) a round.
 */
final class Walks {
    private static final double DAMPING = 0.85;
    private static final double TOLERANCE = 1e-12;
    private static final int MAX_ROUNDS = 5000;
    private static final int MAX_CONJUGATE_ROUNDS = 200;

    private Walks() {}

    /** PageRank (Brin and Page 1998), summing to 1. A node with no way out sends the walker anywhere. */
    static double[] pageRank(Graph graph, double @Nullable [] guess) {
        int n = graph.nodeCount();
        double[] exits = exits(graph);
        double[] shares = new double[n];
        double[] start = guess == null ? filled(n, 1) : guess;
        // The solution has the scale at which what is not passed on adds up to the n that is put in.
        double lost = 0;
        for (int node = 0; node < n; node++) {
            shares[node] = exits[node] == 0 ? DAMPING : DAMPING / exits[node];
            lost += exits[node] == 0 ? start[node] : (1 - DAMPING) * start[node];
        }
        Vectors.scale(start, n / lost);
        double[] rank = solve(graph, shares, start);
        Vectors.scale(rank, 1 / Vectors.sum(rank));
        return rank;
    }

    /** Katz centrality (1953): the solution of {@code x = attenuation A'x + 1}. */
    static double[] katz(Graph graph, double attenuation, double @Nullable [] guess) {
        int n = graph.nodeCount();
        return solve(graph, filled(n, attenuation), guess == null ? filled(n, 1) : guess);
    }

    /** Each node's outgoing arcs, by weight if the graph is weighted. */
    static double[] exits(Graph graph) {
        double[] exits = new double[graph.nodeCount()];
        for (int node = 0; node < exits.length; node++) {
            exits[node] =
                    graph.weighted() ? graph.out().strength(node) : graph.out().degree(node);
        }
        return exits;
    }

    /** Applies a step, which writes its second argument, until no entry moves by more than a sliver of the largest. */
    static double[] fixedPoint(double[] start, BiConsumer<double[], double[]> step) {
        double[] x = start;
        double[] next = new double[x.length];
        for (int round = 0; round < MAX_ROUNDS; round++) {
            step.accept(x, next);
            Vectors.addScaled(x, -1, next);
            double[] moves = x;
            x = next;
            next = moves;
            if (Vectors.largest(moves) <= TOLERANCE * Vectors.largest(x)) {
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

    private static double[] solve(Graph graph, double[] shares, double[] start) {
        double[] passed = new double[start.length];
        BiConsumer<double[], double[]> step = (x, next) -> {
            Vectors.multiply(shares, x, passed);
            graph.in().multiply(passed, next, graph.weighted());
            Vectors.add(next, 1);
        };
        if (!graph.directed()) {
            double[] residual = new double[start.length];
            step.accept(start, residual);
            Vectors.addScaled(residual, -1, start);
            conjugateGradients(graph, shares, start, residual);
        }
        return fixedPoint(start, step);
    }

    /**
     * Brings {@code x} to the solution in a fraction of the rounds (Hestenes and Stiefel 1952). Without direction,
     * {@code x - A(share x)} is symmetric and positive in the inner product that weighs each node by its share.
     */
    private static void conjugateGradients(Graph graph, double[] shares, double[] x, double[] residual) {
        double[] direction = residual.clone();
        double[] weighed = new double[x.length];
        double[] arriving = new double[x.length];
        Vectors.multiply(shares, residual, weighed);
        double size = Vectors.dot(residual, weighed);
        double enough = TOLERANCE / 2 * Vectors.largest(x);
        for (int round = 0; round < MAX_CONJUGATE_ROUNDS && Vectors.largest(residual) > enough; round++) {
            Vectors.multiply(shares, direction, weighed);
            graph.in().multiply(weighed, arriving, graph.weighted());
            Vectors.addScaled(arriving, -1, direction);
            double length = -size / Vectors.dot(weighed, arriving);
            if (!(length > 0 && Double.isFinite(length))) {
                return;
            }
            Vectors.addScaled(x, length, direction);
            Vectors.addScaled(residual, length, arriving);
            Vectors.multiply(shares, residual, weighed);
            double before = size;
            size = Vectors.dot(residual, weighed);
            Vectors.scale(direction, size / before);
            Vectors.addScaled(direction, 1, residual);
        }
    }
}
