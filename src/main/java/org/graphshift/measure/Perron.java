package org.graphshift.measure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.graphshift.graph.Adjacency;
import org.graphshift.graph.Graph;
import org.graphshift.graph.Overlap;
import org.jspecify.annotations.Nullable;

/**
 * The largest eigenvalue of a graph, and eigenvector centrality (Bonacich 1972) by incoming edges, of unit length.
 *
 * <p>Each strong component is solved alone. The vector lives on those with the largest eigenvalue, which share it as
 * they would under iteration from equal values, and on what they lead to. It is zero in a graph without a cycle.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Perron(double value, double[] vector) {
    private static final double TIE = 1e-9;

    /** The part of a start that is spread evenly, so that an eigenvector that has moved elsewhere is still found. */
    private static final double EVEN_PART = 1e-3;

    static Perron of(Graph graph, @Nullable Earlier earlier) {
        double[] guess = earlier == null ? null : earlier.carried(BaseFeature.EIGENVECTOR, 0);
        List<int[]> components = Components.strong(graph);
        if (earlier != null && guess != null && !graph.directed()) {
            components = contenders(components, earlier.overlap(), guess);
        }
        List<Perron> parts = new ArrayList<>();
        int[] renumbered = new int[graph.nodeCount()];
        for (int[] nodes : components) {
            parts.add(nodes.length == 1 ? new Perron(0, new double[1]) : connected(graph, nodes, renumbered, guess));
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
            double share = tied && !upstream ? Vectors.sum(part.vector) : 0;
            for (int i = 0; i < nodes.length; i++) {
                vector[nodes[i]] = share * part.vector[i];
                leadsToTied[nodes[i]] = tied || upstream;
            }
        }
        double[] spread = graph.directed() ? spreadDownstream(graph, vector, largest) : vector;
        Vectors.normalise(spread);
        return new Perron(largest, spread);
    }

    /** While the component that led is unchanged, no other unchanged one can overtake it. */
    private static List<int[]> contenders(List<int[]> components, Overlap overlap, double[] before) {
        Predicate<int[]> led = nodes -> Arrays.stream(nodes).anyMatch(node -> before[node] > 0);
        return components.stream().anyMatch(led.and(overlap::spares))
                ? components.stream()
                        .filter(led.or(nodes -> !overlap.spares(nodes)))
                        .toList()
                : components;
    }

    private static Perron connected(Graph graph, int[] nodes, int[] renumbered, double @Nullable [] guess) {
        double[] vector = Walks.filled(nodes.length, EVEN_PART / Math.sqrt(nodes.length));
        // In the graph's own order, a connected graph needs no copy.
        Arrays.sort(nodes);
        for (int i = 0; i < nodes.length; i++) {
            renumbered[nodes[i]] = i;
            vector[i] += guess == null ? 0 : guess[nodes[i]];
        }
        Adjacency in = graph.weighted() ? graph.in() : graph.in().unweighted();
        in = nodes.length == graph.nodeCount() ? in : in.among(nodes, renumbered);
        if (graph.directed()) {
            return byShiftedPowers(in, graph.weighted(), vector);
        }
        double value = LeadingVector.find(in, graph.weighted(), vector);
        Arrays.setAll(vector, i -> Math.abs(vector[i]));
        return new Perron(value, vector);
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
