package org.graphshift.measure;

import java.util.Arrays;
import org.graphshift.graph.Adjacency;

/**
 * Brandes' algorithm on weighted paths, one Dijkstra search per source. The backward pass uses the same rearrangement
 * as {@link BatchedSweep}, and follows only the arcs that the search found to lie on shortest paths.
 */
final class WeightedSweep implements Sweep {
    /** Lengths this close are equal, so that 1/3 + 1/3 + 1/3 ties with 1 however it rounds. */
    private static final double TIE = 1e-12;

    /** An arc is dropped only for a detour that is shorter by far more than any tie. */
    private static final double CLEARLY_SHORTER = 0.99;

    private static final int NONE = -1;

    private final int[] offsets;
    private final int[] neighbours;
    private final double[] lengths;
    private final boolean sampled;
    private final double[] distance;
    private final double[] paths;
    private final double[] onward;
    private final int[] settled;
    private final NearestFirst queue;

    // The nodes before each node on its shortest paths: the first, then a linked list of those that tie with it.
    private final int[] parent;
    private final int[] lastTie;
    private int[] ties = new int[64];

    /**
     * Takes arcs whose weights are their {@link #lengths}.
     *
     * @param sampled whether a node's credit for a path rises in line with its part of the way; see {@link TreeSweep}
     */
    WeightedSweep(Adjacency arcs, boolean sampled) {
        int n = arcs.nodeCount();
        offsets = arcs.offsets();
        neighbours = arcs.neighbours();
        lengths = arcs.weights();
        this.sampled = sampled;
        distance = Walks.filled(n, Double.POSITIVE_INFINITY);
        paths = new double[n];
        onward = new double[n];
        settled = new int[n];
        parent = new int[n];
        lastTie = new int[n];
        queue = new NearestFirst(n);
    }

    /**
     * The arcs with their lengths, one over their weights, less those that two other arcs undercut. In a contact
     * network that is most of the brief contacts. The test is left out where it would cost more than it saves.
     */
    static Adjacency lengths(Adjacency arcs, int searches) {
        int[] offsets = arcs.offsets();
        int[] neighbours = arcs.neighbours();
        double[] lengths = new double[neighbours.length];
        long detours = 0;
        for (int arc = 0; arc < lengths.length; arc++) {
            lengths[arc] = 1 / arcs.weights()[arc];
            detours += arcs.degree(neighbours[arc]);
        }
        if (detours > (long) searches * lengths.length / 2) {
            return new Adjacency(offsets, neighbours, lengths);
        }
        Adjacency kept = new Adjacency(new int[offsets.length], new int[lengths.length], new double[lengths.length]);
        double[] detour = new double[arcs.nodeCount()];
        int size = 0;
        for (int node = 0; node < detour.length; node++) {
            for (int arc = offsets[node]; arc < offsets[node + 1]; arc++) {
                detour[neighbours[arc]] = lengths[arc];
            }
            for (int arc = offsets[node]; arc < offsets[node + 1]; arc++) {
                shorten(
                        detour,
                        lengths[arc],
                        offsets[neighbours[arc]],
                        offsets[neighbours[arc] + 1],
                        neighbours,
                        lengths);
            }
            for (int arc = offsets[node]; arc < offsets[node + 1]; arc++) {
                if (detour[neighbours[arc]] >= CLEARLY_SHORTER * lengths[arc]) {
                    kept.neighbours()[size] = neighbours[arc];
                    kept.weights()[size++] = lengths[arc];
                }
            }
            kept.offsets()[node + 1] = size;
        }
        return new Adjacency(
                kept.offsets(), Arrays.copyOf(kept.neighbours(), size), Arrays.copyOf(kept.weights(), size));
    }

    private static void shorten(double[] detour, double first, int from, int to, int[] neighbours, double[] lengths) {
        for (int arc = from; arc < to; arc++) {
            if (first + lengths[arc] < detour[neighbours[arc]]) {
                detour[neighbours[arc]] = first + lengths[arc];
            }
        }
    }

    @Override
    public PathTotals from(int[] sources) {
        PathTotals totals = new PathTotals(paths.length);
        for (int source : sources) {
            backwards(forwards(source), totals);
        }
        return totals;
    }

    private int forwards(int source) {
        int reached = 0;
        int tied = 0;
        distance[source] = 0;
        paths[source] = 1;
        queue.offer(source, 0);
        while (!queue.isEmpty()) {
            int node = queue.poll();
            settled[reached++] = node;
            tied = relax(node, tied);
        }
        return reached;
    }

    /** Takes and returns the length of the list of ties. */
    private int relax(int node, int tied) {
        double[] distance = this.distance;
        double here = distance[node];
        for (int arc = offsets[node], end = offsets[node + 1]; arc < end; arc++) {
            int other = neighbours[arc];
            double through = here + lengths[arc];
            if (through > distance[other] * (1 + TIE)) {
                continue;
            }
            if (through < distance[other] * (1 - TIE)) {
                distance[other] = through;
                paths[other] = paths[node];
                parent[other] = node;
                lastTie[other] = NONE;
                queue.offer(other, through);
            } else if (queue.contains(other)) {
                paths[other] += paths[node];
                ties = tied < ties.length ? ties : Arrays.copyOf(ties, 2 * tied);
                ties[tied] = node;
                ties[tied + 1] = lastTie[other];
                lastTie[other] = tied;
                tied += 2;
            }
        }
        return tied;
    }

    private void backwards(int reached, PathTotals totals) {

        for (int i = reached - 1; i > 0; i--) {
            int node = settled[i];
            double scale = sampled ? distance[node] : 1;
            double passed = 1 / (scale * paths[node]) + onward[node];
            totals.dependency[node] += (sampled ? 2 : 1) * scale * paths[node] * onward[node];
            totals.distance[node] += distance[node];
            totals.reachedBy[node]++;
            onward[parent[node]] += passed;
            for (int tie = lastTie[node]; tie != NONE; tie = ties[tie + 1]) {
                onward[ties[tie]] += passed;
            }
        }
        for (int i = 0; i < reached; i++) {
            distance[settled[i]] = Double.POSITIVE_INFINITY;
            onward[settled[i]] = 0;
        }
    }
}
