package org.graphshift.measure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.graphshift.graph.Adjacency;
import org.graphshift.graph.Graph;

/**
 * The largest eigenvalue of a graph, and eigenvector centrality (Bonacich 1972) by incoming edges, of unit length.
 *
 * <p>Each strong component is solved alone. The vector lives on those with the largest eigenvalue, which share it as
 * they would under iteration from equal values, and on what they lead to. It is zero in a graph without a cycle.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Perron(double value, double[] vector) {
    private static final double TIE = 1e-9;
    private static final double TOLERANCE = 1e-13;
    private static final int LANCZOS_STEPS = 24;
    private static final int MAX_RESTARTS = 200;

    static Perron of(Graph graph) {
        List<int[]> components = Components.strong(graph);
        List<Perron> parts = new ArrayList<>();
        int[] renumbered = new int[graph.nodeCount()];
        for (int[] nodes : components) {
            for (int i = 0; i < nodes.length; i++) {
                renumbered[nodes[i]] = i;
            }
            parts.add(
                    nodes.length == 1
                            ? new Perron(0, new double[1])
                            : connected(graph, graph.in().among(nodes, renumbered)));
        }
        double largest = parts.stream().mapToDouble(Perron::value).max().orElse(0);
        double[] vector = new double[graph.nodeCount()];
        if (largest == 0) {
            return new Perron(0, vector);
        }
        // Of two tied components with a path between them, only the later one can hold an eigenvector.
        boolean[] leadsToTied = new boolean[graph.nodeCount()];
        for (int c = components.size() - 1; c >= 0; c--) {
            int[] nodes = components.get(c);
            Perron part = parts.get(c);
            boolean upstream = graph.directed() && leadsTo(graph.out(), nodes, leadsToTied);
            boolean tied = part.value >= largest * (1 - TIE);
            double share = tied && !upstream ? Arrays.stream(part.vector).sum() : 0;
            for (int i = 0; i < nodes.length; i++) {
                vector[nodes[i]] = share * part.vector[i];
                leadsToTied[nodes[i]] = tied || upstream;
            }
        }
        double[] spread = graph.directed() ? spreadDownstream(graph, vector, largest) : vector;
        Vectors.normalise(spread);
        return new Perron(largest, spread);
    }

    private static Perron connected(Graph graph, Adjacency in) {
        double[] even = Walks.filled(in.nodeCount(), 1);
        return graph.directed() ? byShiftedPowers(in, graph.weighted(), even) : byLanczos(in, graph.weighted(), even);
    }

    private static Perron byLanczos(Adjacency in, boolean weighted, double[] start) {
        double[] vector = start;
        for (int restart = 0; ; restart++) {
            Lanczos lanczos = new Lanczos((x, y) -> in.multiply(x, y, weighted), vector, LANCZOS_STEPS);
            vector = lanczos.vector(0);
            if (lanczos.residual(0) <= TOLERANCE * lanczos.value(0) || restart == MAX_RESTARTS) {
                return new Perron(
                        lanczos.value(0), Arrays.stream(vector).map(Math::abs).toArray());
            }
        }
    }

    /** Averaging each product with its input keeps a periodic graph from oscillating. */
    private static Perron byShiftedPowers(Adjacency in, boolean weighted, double[] start) {
        Vectors.normalise(start);
        double[] vector = Walks.fixedPoint(start, (x, next) -> {
            in.multiply(x, next, weighted);
            Vectors.normalise(next);
            Vectors.addScaled(next, 0.5, x);
            Vectors.normalise(next);
        });
        double[] product = new double[vector.length];
        in.multiply(vector, product, weighted);
        return new Perron(Vectors.normalise(product), vector);
    }

    private static double[] spreadDownstream(Graph graph, double[] held, double value) {
        return Walks.fixedPoint(held.clone(), (x, next) -> {
            graph.in().multiply(x, next, graph.weighted());
            for (int node = 0; node < next.length; node++) {
                next[node] = held[node] > 0 ? held[node] : next[node] / value;
            }
        });
    }

    private static boolean leadsTo(Adjacency out, int[] nodes, boolean[] marked) {
        for (int node : nodes) {
            for (int arc = out.offsets()[node]; arc < out.offsets()[node + 1]; arc++) {
                if (marked[out.neighbours()[arc]]) {
                    return true;
                }
            }
        }
        return false;
    }
}
