package org.graphshift.measure;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.graphshift.graph.Adjacency;

/**
 * The links among each node's neighbours, whatever their direction or weight.
 *
 * @param triangles how many each node is in
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Egonets(Adjacency symmetric, double[] triangles) {
    public static Egonets of(Adjacency symmetric) {
        int n = symmetric.nodeCount();
        Upward edges = Upward.of(symmetric);
        int[] starts = edges.starts();
        int[] upward = edges.neighbours();
        int[] marks = new int[n];
        long[] counts = new long[n];
        for (int node = 0; node < n; node++) {
            for (int arc = starts[node]; arc < starts[node + 1]; arc++) {
                marks[upward[arc]] = 1;
            }
            for (int arc = starts[node]; arc < starts[node + 1]; arc++) {
                int closed = 0;
                for (int next = starts[upward[arc]]; next < starts[upward[arc] + 1]; next++) {
                    closed += marks[upward[next]];
                    counts[upward[next]] += marks[upward[next]];
                }
                counts[node] += closed;
                counts[upward[arc]] += closed;
            }
            for (int arc = starts[node]; arc < starts[node + 1]; arc++) {
                marks[upward[arc]] = 0;
            }
        }
        return new Egonets(symmetric, Arrays.stream(counts).asDoubleStream().toArray());
    }

    /** The share of a node's pairs of neighbours that are linked; 0 if it has no such pair. */
    double[] clustering() {
        double[] shares = new double[triangles.length];
        Arrays.setAll(shares, node -> triangles[node] / Math.max(1, pairs(node)));
        return shares;
    }

    /** The share of all pairs with a common neighbour that are linked themselves; 0 if there are no such pairs. */
    public double transitivity() {
        double pairs =
                IntStream.range(0, triangles.length).mapToDouble(this::pairs).sum();
        return Vectors.sum(triangles) / Math.max(1, pairs);
    }

    /** The edges among a node and its neighbours. */
    double[] edges() {
        double[] edges = new double[triangles.length];
        Arrays.setAll(edges, node -> symmetric.degree(node) + triangles[node]);
        return edges;
    }

    private double pairs(int node) {
        return symmetric.degree(node) * (symmetric.degree(node) - 1.0) / 2;
    }
}
