package org.graphshift.measure;

import java.util.Arrays;
import org.graphshift.graph.Adjacency;

/**
 * Brandes' algorithm on weighted paths, one Dijkstra search per source. An edge's length is one over its weight. The
 * backward pass uses the same rearrangement as {@link BatchedSweep}.
 */
final class WeightedSweep {
    /** Lengths this close are equal, so that 1/3 + 1/3 + 1/3 ties with 1 however it rounds. */
    private static final double TIE = 1e-12;

    private final int[] offsets;
    private final int[] neighbours;
    private final double[] lengths;
    private final double[] distance;
    private final double[] paths;
    private final double[] onward;
    private final int[] settled;
    private final NearestFirst queue;
    private final PathTotals totals;

    WeightedSweep(Adjacency arcs) {
        int n = arcs.nodeCount();
        offsets = arcs.offsets();
        neighbours = arcs.neighbours();
        lengths = Arrays.stream(arcs.weights()).map(weight -> 1 / weight).toArray();
        distance = Walks.filled(n, Double.POSITIVE_INFINITY);
        paths = new double[n];
        onward = new double[n];
        settled = new int[n];
        queue = new NearestFirst(n);
        totals = new PathTotals(n);
    }

    PathTotals from(int[] sources) {
        for (int source : sources) {
            int reached = forwards(source);
            backwards(reached);
            for (int i = 0; i < reached; i++) {
                distance[settled[i]] = Double.POSITIVE_INFINITY;
                onward[settled[i]] = 0;
            }
        }
        return totals;
    }

    private int forwards(int source) {
        int reached = 0;
        distance[source] = 0;
        paths[source] = 1;
        queue.offer(source, 0);
        while (!queue.isEmpty()) {
            int node = queue.poll();
            settled[reached++] = node;
            for (int arc = offsets[node]; arc < offsets[node + 1]; arc++) {
                int other = neighbours[arc];
                double through = distance[node] + lengths[arc];
                if (through > distance[other] * (1 + TIE)) {
                    continue;
                }
                if (through < distance[other] * (1 - TIE)) {
                    distance[other] = through;
                    paths[other] = paths[node];
                    queue.offer(other, through);
                } else if (queue.contains(other)) {
                    paths[other] += paths[node];
                }
            }
        }
        return reached;
    }

    private void backwards(int reached) {
        for (int i = reached - 1; i > 0; i--) {
            int node = settled[i];
            double sum = 0;
            for (int arc = offsets[node]; arc < offsets[node + 1]; arc++) {
                if (distance[node] + lengths[arc] <= distance[neighbours[arc]] * (1 + TIE)) {
                    sum += onward[neighbours[arc]];
                }
            }
            onward[node] = 1 / paths[node] + sum;
            totals.dependency[node] += paths[node] * sum;
            totals.distance[node] += distance[node];
            totals.reachedBy[node]++;
        }
    }
}
