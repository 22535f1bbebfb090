package org.graphshift.feature;

import java.util.BitSet;
import java.util.EnumMap;
import java.util.Optional;
import org.graphshift.feature.Operator.Summary;
import org.graphshift.graph.Adjacency;
import org.graphshift.graph.Overlap;

/** Summaries of one column over each node's neighbours. Fetching the values is the cost, so one pass gives them all. */
final class Neighbourhoods {
    private final Adjacency arcs;
    private final double[] x;
    private final Summary[] summaries;
    private final double[][] results;

    /** Will write each summary to the array that is given for it. */
    Neighbourhoods(Adjacency arcs, double[] x, EnumMap<Summary, double[]> results) {
        this.arcs = arcs;
        this.x = x;
        this.summaries = results.keySet().toArray(new Summary[0]);
        this.results = results.values().toArray(new double[0][]);
    }

    void summariseAll() {
        arcs.forRows((from, to) -> {
            for (int node = from; node < to; node++) {
                summarise(node);
            }
        });
    }

    void summarise(BitSet nodes) {
        for (int node = nodes.nextSetBit(0); node >= 0; node = nodes.nextSetBit(node + 1)) {
            summarise(node);
        }
    }

    /**
     * The nodes whose summaries may differ from those in an earlier graph: the touched ones, and the neighbours of those
     * whose value differs. Empty if these are so many that finding them would cost more than it saves.
     */
    static Optional<BitSet> withinReach(Adjacency either, double[] x, double[] earlier, Overlap overlap) {
        BitSet reached = (BitSet) overlap.touched().clone();
        long budget = either.neighbours().length / 4;
        for (int node = 0; node < x.length && budget >= 0; node++) {
            int before = overlap.before()[node];
            if (before >= 0 && earlier[before] != x[node]) {
                budget -= either.degree(node);
                for (int arc = either.offsets()[node]; arc < either.offsets()[node + 1]; arc++) {
                    reached.set(either.neighbours()[arc]);
                }
            }
        }
        return budget < 0 ? Optional.empty() : Optional.of(reached);
    }

    private void summarise(int node) {
        int[] neighbours = arcs.neighbours();
        double sum = 0;
        double squares = 0;
        // The bits of positive doubles are in the order of their values, and comparing them takes no branch.
        long highest = 0;
        for (int arc = arcs.offsets()[node], end = arcs.offsets()[node + 1]; arc < end; arc++) {
            double value = x[neighbours[arc]];
            sum += value;
            squares += value * value;
            highest = Math.max(highest, Double.doubleToRawLongBits(value));
        }
        for (int i = 0; i < summaries.length; i++) {
            results[i][node] = switch (summaries[i]) {
                case MEAN -> sum / Math.max(1, arcs.degree(node));
                case SUM -> sum;
                case MAX -> Double.longBitsToDouble(highest);
                case L2 -> Math.sqrt(squares);
            };
        }
    }
}
