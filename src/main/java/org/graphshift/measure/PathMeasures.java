package org.graphshift.measure;

import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.graphshift.graph.Adjacency;
import org.graphshift.graph.Graph;

/**
 * Betweenness (Brandes 2001) and closeness from one search per source, in O(nodes × edges).
 *
 * @param betweenness the share of shortest paths between other nodes that pass through a node, averaged over all pairs
 * @param closeness one over a node's mean distance to the nodes that it can reach; 0 if there are none
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record PathMeasures(double[] betweenness, double[] closeness) {
    /** The sources are cut into this many slices whatever the thread count, so sums are always made in one order. */
    private static final int MAX_SLICES = 32;

    private static final long WORK_PER_SLICE = 4_000_000;

    /** In a component that would get fewer sources than this, sampling is not worth its error. */
    private static final int MIN_SOURCES = 16;

    /** Searches from about one node in {@code sourceStep}; in each component the sample stands for all. */
    static PathMeasures of(Graph graph, int sourceStep) {
        int n = graph.nodeCount();
        // In breadth-first order, neighbours lie close together in memory and a batch's sources in the graph.
        IntArrayList order = new IntArrayList(n);
        IntArrayList sources = new IntArrayList();
        DoubleArrayList standsFor = new DoubleArrayList(n);
        int[] place = new int[n];
        for (int[] component : Components.weak(graph)) {
            int step = Math.min(sourceStep, Math.max(1, Integer.highestOneBit(component.length / MIN_SOURCES)));
            int before = sources.size();
            for (int node : component) {
                place[node] = order.size();
                order.add(node);
                if (step == 1 || NodeLottery.drawn(graph.nodes().get(node), 0, step)) {
                    sources.add(place[node]);
                }
            }
            while (standsFor.size() < order.size()) {
                standsFor.add((double) component.length / Math.max(1, sources.size() - before));
            }
        }
        // Searching against the arcs gives each node its distances to the sources, and the same betweenness.
        PathTotals totals = sweep(graph.in().among(order.toArray(), place), graph.weighted(), sources.toArray());
        double pairs = Math.max(1, (n - 1.0) * (n - 2.0));
        double[] betweenness = new double[n];
        double[] closeness = new double[n];
        for (int node = 0; node < n; node++) {
            int i = place[node];
            betweenness[node] = totals.dependency[i] * standsFor.get(i) / pairs;
            closeness[node] = totals.reachedBy[i] == 0 ? 0 : totals.reachedBy[i] / totals.distance[i];
        }
        return new PathMeasures(betweenness, closeness);
    }

    private static PathTotals sweep(Adjacency arcs, boolean weighted, int[] sources) {
        int lanes = BatchedSweep.lanes(arcs.nodeCount());
        long batches = ((long) sources.length + lanes - 1) / lanes;
        long work = (long) sources.length * arcs.neighbours().length * (weighted ? 8 : 1);
        int slices = (int) Math.max(1, Math.min(Math.min(MAX_SLICES, batches), work / WORK_PER_SLICE));
        List<PathTotals> parts = new ArrayList<>(IntStream.range(0, slices)
                .parallel()
                .mapToObj(slice -> {
                    int from = (int) (batches * slice / slices) * lanes;
                    int to = (int) Math.min(sources.length, batches * (slice + 1) / slices * lanes);
                    int[] own = Arrays.copyOfRange(sources, from, to);
                    return weighted ? new WeightedSweep(arcs).from(own) : new BatchedSweep(arcs).from(own);
                })
                .toList());
        PathTotals totals = parts.remove(0);
        parts.forEach(totals::add);
        return totals;
    }
}
