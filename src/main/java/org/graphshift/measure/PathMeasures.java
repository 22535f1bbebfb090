package org.graphshift.measure;

import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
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

    /** Fewer slices in a large graph bound the memory of those that run at once. */
    private static final long MAX_CELLS = 1 << 25;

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
        IntArrayList whole = new IntArrayList();
        List<int[]> sampled = new ArrayList<>();
        // In breadth-first order, neighbours lie close together in memory and a batch's sources in the graph.
        for (int[] nodes : Components.weak(graph)) {
            if (skipped.test(nodes)) {
                Arrays.stream(nodes).forEach(measures.left::set);
            } else if (stepIn(nodes, sourceStep) == 1) {
                whole.add(nodes);
            } else {
                sampled.add(nodes);
            }
        }
        int[] place = new int[n];
        measures.search(graph, whole.toArray(), 1, place);
        // One by one, so that a component's estimate does not depend on the others.
        sampled.parallelStream().forEach(nodes -> measures.search(graph, nodes, stepIn(nodes, sourceStep), place));
        return measures;
    }

    /** The number of pairs over which betweenness is averaged. */
    static double pairs(int nodeCount) {
        return Math.max(1, (nodeCount - 1.0) * (nodeCount - 2.0));
    }

    private void search(Graph graph, int[] nodes, int step, int[] place) {
        IntArrayList drawn = new IntArrayList();
        for (int i = 0; i < nodes.length; i++) {
            place[nodes[i]] = i;
            if (step == 1 || NodeLottery.drawn(graph.nodes().get(nodes[i]), 0, step)) {
                drawn.add(i);
            }
        }
        int[] sources = drawn.toArray();
        if (sources.length == 0) {
            return;
        }
        UnaryOperator<Adjacency> own = side -> graph.weighted()
                ? WeightedSweep.lengths(side.among(nodes, place), sources.length)
                : side.unweighted().among(nodes, place);
        // Searching against the arcs gives each node its distances to the sources, and the same betweenness.
        Adjacency in = own.apply(graph.in());
        boolean bothWays = step > 1 && graph.directed();
        Adjacency out = bothWays ? own.apply(graph.out()) : in;
        PathTotals totals = sweep(in, out, graph.weighted(), step > 1, sources);
        if (bothWays) {
            Vectors.addScaled(totals.dependency, 1, sweep(out, in, graph.weighted(), true, sources).dependency);
        }
        double scale = (double) nodes.length / sources.length / (bothWays ? 2 : 1) / pairs(graph.nodeCount());
        for (int i = 0; i < nodes.length; i++) {
            betweenness[nodes[i]] = scale * totals.dependency[i];
            closeness[nodes[i]] = totals.reachedBy[i] == 0 ? 0 : totals.reachedBy[i] / totals.distance[i];
        }
    }

    private static int stepIn(int[] component, int sourceStep) {
        return Math.min(sourceStep, Math.max(1, Integer.highestOneBit(component.length / MIN_SOURCES)));
    }

    private static PathTotals sweep(Adjacency arcs, Adjacency back, boolean weighted, boolean sampled, int[] sources) {
        int n = arcs.nodeCount();
        int lanes = weighted ? 1 : sampled ? TreeSweep.lanes(n) : BatchedSweep.lanes(n);
        long batches = ((long) sources.length + lanes - 1) / lanes;
        long work = (long) sources.length * arcs.neighbours().length * (weighted ? 8 : 1);
        long most = Math.min(
                MAX_SLICES, Math.max(2, Long.highestOneBit(MAX_CELLS / (2L * arcs.neighbours().length + 16L * n))));
        int slices = (int) Math.max(1, Math.min(Math.min(most, batches), work / WORK_PER_SLICE));
        Supplier<Sweep> fresh = () -> weighted
                ? new WeightedSweep(arcs, sampled)
                : sampled ? new TreeSweep(arcs, back) : new BatchedSweep(arcs);
        Queue<Sweep> idle = new ConcurrentLinkedQueue<>();
        List<PathTotals> parts = new ArrayList<>(IntStream.range(0, slices)
                .parallel()
                .mapToObj(slice -> {
                    int from = (int) (batches * slice / slices) * lanes;
                    int to = (int) Math.min(sources.length, batches * (slice + 1) / slices * lanes);
                    int[] own = Arrays.copyOfRange(sources, from, to);
                    Sweep sweep = Objects.requireNonNullElseGet(idle.poll(), fresh);
                    PathTotals part = sweep.from(own);
                    idle.add(sweep);
                    return part;
                })
                .toList());
        PathTotals totals = parts.remove(0);
        parts.forEach(totals::add);
        return totals;
    }
}
