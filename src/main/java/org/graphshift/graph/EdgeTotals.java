package org.graphshift.graph;

import com.carrotsearch.hppc.DoubleArrayList;

/** What the events of each edge add up to. An edge's totals lie side by side, so an event costs one cache miss. */
final class EdgeTotals {
    private static final int WEIGHT = 0;
    private static final int ROUNDING_ERROR = 1;
    private static final int MILLIS = 2;
    private static final int EVENTS = 3;
    private static final int STRIDE = 4;

    private final DoubleArrayList totals = new DoubleArrayList();

    /** Edges are numbered from 0 in the order in which they first come. */
    void add(int edge, double weight, long millis) {
        int at = STRIDE * edge;
        if (at == totals.size()) {
            totals.resize(at + STRIDE);
        }
        double[] cells = totals.buffer;
        // Knuth's two-sum keeps what rounding drops, so the total does not depend on the order of events.
        double before = cells[at + WEIGHT];
        double sum = before + weight;
        double added = sum - before;
        cells[at + ROUNDING_ERROR] += (before - (sum - added)) + (weight - added);
        cells[at + WEIGHT] = sum;
        cells[at + MILLIS] += (double) millis;
        cells[at + EVENTS]++;
    }

    int size() {
        return totals.size() / STRIDE;
    }

    double weight(int edge) {
        return totals.get(STRIDE * edge + WEIGHT) + totals.get(STRIDE * edge + ROUNDING_ERROR);
    }

    double millis(int edge) {
        return totals.get(STRIDE * edge + MILLIS);
    }

    long events(int edge) {
        return (long) totals.get(STRIDE * edge + EVENTS);
    }
}
