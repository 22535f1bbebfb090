package org.graphshift.graph;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Neighbour lists in compressed rows: those of node {@code v} are at {@code [offsets[v], offsets[v + 1])}, ascending.
 * The arrays are exposed for tight loops, and nobody writes to them. An {@link #unweighted} one has no
 * {@code weights}.
 */
@SuppressWarnings("ArrayRecordComponent") // Flat arrays are the point; adjacencies are never compared.
public record Adjacency(int[] offsets, int[] neighbours, double[] weights) {
    private static final int ARCS_WORTH_THREADS = 1 << 19;
    private static final int RANGES = 16;

    /** Work on the rows from one node up to, and without, another. */
    @FunctionalInterface
    public interface Rows {
        void run(int from, int to);
    }

    public int nodeCount() {
        return offsets.length - 1;
    }

    public int degree(int node) {
        return offsets[node + 1] - offsets[node];
    }

    /** The arc from one node to another; negative if there is none. */
    public int find(int from, int to) {
        return Arrays.binarySearch(neighbours, offsets[from], offsets[from + 1], to);
    }

    public double weight(int arc) {
        return weights.length == 0 ? 1 : weights[arc];
    }

    public double strength(int node) {
        double sum = 0;
        for (int arc = offsets[node]; arc < offsets[node + 1]; arc++) {
            sum += weight(arc);
        }
        return sum;
    }

    /** Sets {@code result[v]} to the sum of {@code x} over the neighbours of {@code v}, by weight if asked. */
    public void multiply(double[] x, double[] result, boolean weighted) {
        forRows((from, to) -> multiply(x, result, weighted, from, to));
    }

    /** Runs a task on all rows, in ranges that several threads share if the rows are many. */
    public void forRows(Rows task) {
        int n = nodeCount();
        if (neighbours.length < ARCS_WORTH_THREADS) {
            task.run(0, n);
        } else {
            IntStream.range(0, RANGES)
                    .parallel()
                    .forEach(i -> task.run((int) ((long) n * i / RANGES), (int) ((long) n * (i + 1) / RANGES)));
        }
    }

    /** The same arcs, each of weight 1. No weights are held, which leaves a third of the size. */
    public Adjacency unweighted() {
        return new Adjacency(offsets, neighbours, new double[0]);
    }

    private void multiply(double[] x, double[] result, boolean weighted, int from, int to) {
        for (int node = from; node < to; node++) {
            double sum = 0;
            int end = offsets[node + 1];
            if (weighted && weights.length > 0) {
                for (int arc = offsets[node]; arc < end; arc++) {
                    sum += weights[arc] * x[neighbours[arc]];
                }
            } else {
                for (int arc = offsets[node]; arc < end; arc++) {
                    sum += x[neighbours[arc]];
                }
            }
            result[node] = sum;
        }
    }

    /** The same arcs, each pointing the other way. The rows come out ascending even if these are not. */
    public Adjacency reversed() {
        int[] starts = new int[offsets.length];
        for (int neighbour : neighbours) {
            starts[neighbour + 1]++;
        }
        for (int node = 1; node < starts.length; node++) {
            starts[node] += starts[node - 1];
        }
        int[] next = starts.clone();
        Adjacency reversed = new Adjacency(starts, new int[neighbours.length], new double[neighbours.length]);
        for (int node = 0; node < nodeCount(); node++) {
            for (int arc = offsets[node]; arc < offsets[node + 1]; arc++) {
                int slot = next[neighbours[arc]]++;
                reversed.neighbours[slot] = node;
                reversed.weights[slot] = weight(arc);
            }
        }
        return reversed;
    }

    /** The arcs of both; an arc that both have gets the sum of its weights. */
    public Adjacency plus(Adjacency other) {
        int[] starts = new int[offsets.length];
        int[] merged = new int[neighbours.length + other.neighbours.length];
        double[] sums = new double[merged.length];
        int size = 0;
        for (int node = 0; node < nodeCount(); node++) {
            int mine = offsets[node];
            int theirs = other.offsets[node];
            while (mine < offsets[node + 1] || theirs < other.offsets[node + 1]) {
                int a = mine < offsets[node + 1] ? neighbours[mine] : Integer.MAX_VALUE;
                int b = theirs < other.offsets[node + 1] ? other.neighbours[theirs] : Integer.MAX_VALUE;
                merged[size] = Math.min(a, b);
                sums[size++] = (a <= b ? weight(mine++) : 0) + (b <= a ? other.weight(theirs++) : 0);
            }
            starts[node + 1] = size;
        }
        return trimmed(starts, merged, sums);
    }

    /**
     * The arcs among some nodes, which are renumbered.
     *
     * @param nodes the nodes to keep; {@code nodes[i]} becomes {@code i}. Rows stay ascending if these are.
     * @param renumbered the inverse of {@code nodes}; its entries for other nodes may hold anything
     */
    public Adjacency among(int[] nodes, int[] renumbered) {
        int arcs = 0;
        for (int node : nodes) {
            arcs += degree(node);
        }
        int[] starts = new int[nodes.length + 1];
        int[] kept = new int[arcs];
        double[] keptWeights = new double[Math.min(arcs, weights.length)];
        int size = 0;
        for (int i = 0; i < nodes.length; i++) {
            for (int arc = offsets[nodes[i]]; arc < offsets[nodes[i] + 1]; arc++) {
                int j = renumbered[neighbours[arc]];
                if (j >= 0 && j < nodes.length && nodes[j] == neighbours[arc]) {
                    if (keptWeights.length > 0) {
                        keptWeights[size] = weights[arc];
                    }
                    kept[size++] = j;
                }
            }
            starts[i + 1] = size;
        }
        return trimmed(starts, kept, keptWeights);
    }

    private static Adjacency trimmed(int[] offsets, int[] neighbours, double[] weights) {
        int size = offsets[offsets.length - 1];
        return size == neighbours.length
                ? new Adjacency(offsets, neighbours, weights)
                : new Adjacency(
                        offsets,
                        Arrays.copyOf(neighbours, size),
                        Arrays.copyOf(weights, Math.min(size, weights.length)));
    }
}
