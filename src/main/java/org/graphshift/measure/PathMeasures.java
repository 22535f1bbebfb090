package org.graphshift.measure;

import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.graphshift.graph.Adjacency;
import org.graphshift.graph.Graph;

/**
 * Betweenness (Brandes 2001) and closeness from one search per source, in O(nodes × edges).
 *
 * @param betweenness the share of shortest paths between other nodes that pass through a node, averaged over all pairs
 * @param closeness one over a node's mean distance to the nodes that it can reach; 0 if there are none.
 * @param left the nodes of the components that were skipped
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record PathMeasures(double[] betweenness, double[] closeness, BitSet left) {
    /** The sources are cut into slices whatever the thread count, so sums are always made in one order. */
    private static final int MAX_SLICES = 32;

    private static final long WORK_PER_SLICE = 4_000_000;

    /** The path counts that all slices may hold together, if they all run at once. Two always may. */
    private static final long MAX_COUNTS = 1 << 25;

    /** In a component that would get fewer sources than this, sampling is not worth its error. */
    private static final int MIN_SOURCES = 16;

    /**
     * Searches from about one node in {@code sourceStep}; in each component the sample stands for all.
     *
     * @param skipped the weak components to leave at 0
     */
    static PathMeasures of(Graph graph, int sourceStep, Predicate<int[]> skipped) {
        int n = graph.nodeCount();
        PathMeasures measures = new PathMeasures(new double[n], new double[n], new BitSet());
        List<int[]> whole = new ArrayList<>();
        List<int[]> sampled = new ArrayList<>();
        for (int[] nodes : Components.weak(graph)) {
            if (skipped.test(nodes)) {
                Arrays.stream(nodes).forEach(measures.left::set);
            } else {
                (stepIn(nodes, sourceStep) == 1 ? whole : sampled).add(nodes);
            }
        }
        measures.search(graph, whole, 1);
        measures.search(graph, sampled, sourceStep);
        return measures;
    }

    static PathMeasures of(Graph graph, int sourceStep) {
        return of(graph, sourceStep, nodes -> false);
    }

    /** The number of pairs over which betweenness is averaged. */
    static double pairs(int nodeCount) {
        return Math.max(1, (nodeCount - 1.0) * (nodeCount - 2.0));
    }

    private void search(Graph graph, List<int[]> components, int sourceStep) {
        if (components.isEmpty()) {
            return;
        }
        // In breadth-first order, neighbours lie close together in memory and a batch's sources in the graph.
        IntArrayList order = new IntArrayList();
        IntArrayList sources = new IntArrayList();
        DoubleArrayList standsFor = new DoubleArrayList();
        int[] place = new int[graph.nodeCount()];
        for (int[] component : components) {
            int step = stepIn(component, sourceStep);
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
        int[] nodes = order.toArray();
        Credit credit = sourceStep == 1 ? Credit.WHOLE : Credit.FAR_FROM_SOURCE;
        // Searching against the arcs gives each node its distances to the sources, and the same betweenness.
        PathTotals totals = sweep(graph, graph.in(), nodes, place, sources.toArray(), credit);
        if (graph.directed() && credit != Credit.WHOLE) {
            Vectors.addScaled(
                    totals.dependency,
                    1,
                    sweep(graph, graph.out(), nodes, place, sources.toArray(), credit).dependency);
            Vectors.scale(totals.dependency, 0.5);
        }
        double pairs = pairs(graph.nodeCount());
        for (int i = 0; i < nodes.length; i++) {
            betweenness[nodes[i]] = totals.dependency[i] * standsFor.get(i) / pairs;
            closeness[nodes[i]] = totals.reachedBy[i] == 0 ? 0 : totals.reachedBy[i] / totals.distance[i];
        }
    }

    private static int stepIn(int[] component, int sourceStep) {
        return Math.min(sourceStep, Math.max(1, Integer.highestOneBit(component.length / MIN_SOURCES)));
    }

    private static PathTotals sweep(
            Graph graph, Adjacency side, int[] nodes, int[] place, int[] sources, Credit credit) {
        boolean weighted = graph.weighted();
        Adjacency arcs = weighted
                ? WeightedSweep.lengths(side.among(nodes, place), sources.length)
                : side.unweighted().among(nodes, place);
        int lanes = BatchedSweep.lanes(nodes.length);
        long batches = ((long) sources.length + lanes - 1) / lanes;
        long work = (long) sources.length * arcs.neighbours().length * (weighted ? 8 : 1);
        long most = Math.min(MAX_SLICES, Math.max(2, Long.highestOneBit(MAX_COUNTS / lanes / nodes.length)));
        int slices = (int) Math.max(1, Math.min(Math.min(most, batches), work / WORK_PER_SLICE));
        List<PathTotals> parts = new ArrayList<>(IntStream.range(0, slices)
                .parallel()
                .mapToObj(slice -> {
                    int from = (int) (batches * slice / slices) * lanes;
                    int to = (int) Math.min(sources.length, batches * (slice + 1) / slices * lanes);
                    int[] own = Arrays.copyOfRange(sources, from, to);
                    return weighted
                            ? new WeightedSweep(arcs, credit).from(own)
                            : new BatchedSweep(arcs, credit).from(own);
                })
                .toList());
        PathTotals totals = parts.remove(0);
        parts.forEach(totals::add);
        return totals;
    }
}
