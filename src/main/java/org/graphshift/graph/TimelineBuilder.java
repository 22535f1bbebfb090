package org.graphshift.graph;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.graphshift.window.Window;

/**
 * Collects a {@link Timeline}. An event is appended to a log, which costs no cache miss, and the log is added up
 * whenever it has grown several times over, so memory follows the distinct edges and periods.
 */
final class TimelineBuilder {
    /** A cell is one number: its period, above its milliseconds. */
    private static final int MILLIS_BITS = 50;

    private static final long MILLIS_MASK = (1L << MILLIS_BITS) - 1;
    private static final int FIRST_CAPACITY = 1 << 20;
    private static final int GROWTH = 3;

    private final Window window;
    private final long periodMillis;
    private final IntArrayList owners = new IntArrayList();
    private final LongArrayList cells = new LongArrayList();
    private int edges;
    private long capacity = FIRST_CAPACITY;

    TimelineBuilder(Window window) {
        this.window = window;
        this.periodMillis = Timeline.periodMillis(window);
    }

    /** Adds time that counts wholly in the period of an instant. */
    void addAt(int edge, long timeMillis, long millis) {
        long inside = Math.max(0, Math.min(window.lengthMillis() - 1, timeMillis - window.startMillis()));
        edges = Math.max(edges, edge + 1);
        owners.add(edge);
        cells.add(((inside / periodMillis) << MILLIS_BITS) | millis);
        if (cells.size() >= capacity) {
            addUp(edges, owner -> owner);
            capacity = Math.max(capacity, (long) GROWTH * cells.size());
        }
    }

    /** Adds an interval, to each period its part. */
    void addFrom(int edge, long timeMillis, long durationMillis) {
        long end = timeMillis + durationMillis;
        for (long start = timeMillis; start < end; ) {
            long next = Math.min(end, start + periodMillis - Math.floorMod(start - window.startMillis(), periodMillis));
            addAt(edge, start, next - start);
            start = next;
        }
    }

    /** The log with room to grow, and its sorted copy. */
    long peakBytes() {
        return 26L * cells.size();
    }

    /** Takes the graph whose weights are the numbers of its edges. Edges that it lacks are left out. */
    Timeline build(Graph numbered) {
        Adjacency all = numbered.all();
        int pairs = all.neighbours().length / 2;
        int[] firsts = new int[pairs];
        int[] others = new int[pairs];
        int[] pairOf = new int[edges];
        Arrays.fill(pairOf, -1);
        int pair = 0;
        for (int node = 0; node < all.nodeCount(); node++) {
            int firstPair = pair;
            for (int arc = all.offsets()[node]; arc < all.offsets()[node + 1]; arc++) {
                if (all.neighbours()[arc] > node) {
                    firsts[pair] = node;
                    others[pair++] = all.neighbours()[arc];
                }
            }
            match(numbered.out(), node, others, firstPair, pairOf);
            if (numbered.directed()) {
                match(numbered.in(), node, others, firstPair, pairOf);
            }
        }
        int[] offsets = addUp(pairs, edge -> pairOf[edge]);
        short[] periods = new short[cells.size()];
        float[] seconds = new float[cells.size()];
        for (int cell = 0; cell < periods.length; cell++) {
            periods[cell] = (short) (cells.buffer[cell] >>> MILLIS_BITS);
            seconds[cell] = (float) ((double) (cells.buffer[cell] & MILLIS_MASK) / 1000);
        }
        return new Timeline(periodMillis, firsts, others, offsets, periods, seconds);
    }

    /** Notes the pair of each of a node's arcs to a higher node. Both lists ascend. */
    private static void match(Adjacency arcs, int node, int[] others, int firstPair, int[] pairOf) {
        int pair = firstPair;
        for (int arc = arcs.offsets()[node]; arc < arcs.offsets()[node + 1]; arc++) {
            if (arcs.neighbours()[arc] > node) {
                while (others[pair] != arcs.neighbours()[arc]) {
                    pair++;
                }
                pairOf[(int) arcs.weights()[arc]] = pair;
            }
        }
    }

    /** Gives the cells new owners, or none for -1, leaves one per owner and period, and returns where each's start. */
    private int[] addUp(int count, IntUnaryOperator newOwner) {
        int[] ends = new int[count + 1];
        for (int cell = 0; cell < cells.size(); cell++) {
            owners.buffer[cell] = newOwner.applyAsInt(owners.buffer[cell]);
            ends[owners.buffer[cell] + 1]++;
        }
        int total = 0;
        for (int owner = 0; owner < count; owner++) {
            ends[owner] = total;
            total += ends[owner + 1];
        }
        long[] sorted = new long[total];
        for (int cell = 0; cell < cells.size(); cell++) {
            if (owners.buffer[cell] >= 0) {
                sorted[ends[owners.buffer[cell]]++] = cells.buffer[cell];
            }
        }
        owners.elementsCount = 0;
        cells.elementsCount = 0;
        int[] offsets = new int[count + 1];
        for (int owner = 0, from = 0; owner < count; from = ends[owner++]) {
            if (ends[owner] - from > 1) {
                Arrays.sort(sorted, from, ends[owner]);
            }
            for (int cell = from; cell < ends[owner]; cell++) {
                if (cell > from && sorted[cell] >>> MILLIS_BITS == sorted[cell - 1] >>> MILLIS_BITS) {
                    cells.buffer[cells.size() - 1] += sorted[cell] & MILLIS_MASK;
                } else {
                    owners.add(owner);
                    cells.add(sorted[cell]);
                }
            }
            offsets[owner + 1] = cells.size();
        }
        return offsets;
    }
}
