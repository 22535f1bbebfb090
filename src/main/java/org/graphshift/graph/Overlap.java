package org.graphshift.graph;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * What a graph has in common with an earlier one of the same kind, found in O(nodes + edges). Nobody writes to it.
 *
 * @param before each node's number in the earlier graph, or -1 if it is new
 * @param touched the nodes that are new, or that gained or lost an arc; in a weighted graph a new weight counts too
 * @param turnover the share of the larger graph's arcs that the other lacks
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Overlap(int[] before, int earlierNodeCount, BitSet touched, double turnover) {

    public static Overlap of(Graph now, Graph earlier) {
        int[] before = match(now.nodes(), earlier.nodes());
        BitSet touched = new BitSet(before.length);
        long common = compare(now.out(), earlier.out(), now.weighted(), before, touched);
        if (now.directed()) {
            compare(now.in(), earlier.in(), now.weighted(), before, touched);
        }
        int arcs = Math.max(now.out().neighbours().length, earlier.out().neighbours().length);
        return new Overlap(before, earlier.nodeCount(), touched, arcs == 0 ? 0 : 1 - (double) common / arcs);
    }

    /** Values of the earlier graph's nodes, in this graph's order. */
    public double[] carry(double[] earlier, double ofNewNodes) {
        double[] values = new double[before.length];
        Arrays.setAll(values, node -> before[node] < 0 ? ofNewNodes : earlier[before[node]]);
        return values;
    }

    /** Whether all of some nodes have just the arcs that they had. */
    public boolean spares(int[] nodes) {
        for (int node : nodes) {
            if (touched.get(node)) {
                return false;
            }
        }
        return true;
    }

    private static int[] match(List<String> ids, List<String> earlier) {
        int[] before = new int[ids.size()];
        int next = 0;
        for (int node = 0; node < before.length; node++) {
            int order = 1;
            while (next < earlier.size() && (order = earlier.get(next).compareTo(ids.get(node))) < 0) {
                next++;
            }
            before[node] = order == 0 ? next++ : -1;
        }
        return before;
    }

    /** Marks the nodes whose rows differ, and counts the common arcs. Both graphs number nodes in the order of ids. */
    private static long compare(Adjacency now, Adjacency earlier, boolean weighted, int[] before, BitSet touched) {
        long total = 0;
        for (int node = 0; node < before.length; node++) {
            int common = before[node] < 0 ? -1 : common(now, node, earlier, weighted, before);
            if (common != now.degree(node) || common != earlier.degree(before[node])) {
                touched.set(node);
            }
            total += Math.max(0, common);
        }
        return total;
    }

    private static int common(Adjacency now, int node, Adjacency earlier, boolean weighted, int[] before) {
        int old = earlier.offsets()[before[node]];
        int end = earlier.offsets()[before[node] + 1];
        int common = 0;
        for (int arc = now.offsets()[node]; arc < now.offsets()[node + 1]; arc++) {
            int wanted = before[now.neighbours()[arc]];
            while (old < end && earlier.neighbours()[old] < wanted) {
                old++;
            }
            if (old < end
                    && earlier.neighbours()[old] == wanted
                    && (!weighted || earlier.weights()[old] == now.weights()[arc])) {
                common++;
            }
        }
        return common;
    }
}
