package org.graphshift.measure;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import java.util.Arrays;
import org.graphshift.graph.Adjacency;

/**
 * Brandes' algorithm on unweighted paths, from up to 64 sources at once. Each source has a lane: one bit of a mask,
 * and one of a node's adjacent doubles. One test of an arc then serves all lanes (Then et al. 2014).
 *
 * <p>Forwards, a node's path count is the sum of the counts one level before it. Backwards, Brandes' recurrence is
 * {@code delta(v) = sigma(v) * sum (1 + delta(w)) / sigma(w)} over the nodes w one level after v. With
 * {@code c(w) = (1 + delta(w)) / sigma(w)} that is {@code delta(v) = sigma(v) * sum c(w)} and
 * {@code c(v) = 1 / sigma(v) + sum c(w)}: a plain sum again, whose result can overwrite the count if there
 * is only one pass.
 */
final class BatchedSweep {
    private static final int LONGEST_HALVED = 12;

    private final int[] offsets;
    private final int[] neighbours;
    private final int lanes;
    private final Credit credit;
    private final double[] counts;
    private final double[] onward;
    private final double[] sums = new double[Long.SIZE];
    private final long[] unseen;
    private final long[] nextLevel;
    private final int[] hits;
    private final PathTotals totals;

    // Level by level, each node that some lanes reach there, and those lanes.
    private final IntArrayList visits = new IntArrayList();
    private final LongArrayList visitLanes = new LongArrayList();
    private final IntArrayList levelStarts = new IntArrayList();

    BatchedSweep(Adjacency arcs, Credit credit) {
        int n = arcs.nodeCount();
        offsets = arcs.offsets();
        neighbours = arcs.neighbours();
        lanes = lanes(n);
        this.credit = credit;
        counts = new double[Math.multiplyExact(n, lanes)];
        onward = credit == Credit.WHOLE ? counts : new double[counts.length];
        unseen = new long[n];
        Arrays.fill(unseen, -1L);
        nextLevel = new long[n];
        hits = new int[n];
        totals = new PathTotals(n);
    }

    /** Fewer lanes in a large graph keep the counts to a few hundred megabytes a thread. */
    static int lanes(int nodeCount) {
        return nodeCount <= 250_000 ? 64 : 16;
    }

    PathTotals from(int[] sources) {
        for (int first = 0; first < sources.length; first += lanes) {
            for (int lane = 0; lane < Math.min(lanes, sources.length - first); lane++) {
                int source = sources[first + lane];
                counts[source * lanes + lane] = 1;
                unseen[source] = ~(1L << lane);
                visits.add(source);
                visitLanes.add(1L << lane);
            }
            forwards();
            backwards();
            reset();
        }
        return totals;
    }

    private void forwards() {
        int start = 0;
        levelStarts.add(0);
        while (start < visits.size()) {
            int end = visits.size();
            levelStarts.add(end);
            for (int visit = start; visit < end; visit++) {
                push(visits.buffer[visit], visitLanes.buffer[visit]);
            }
            for (int visit = end; visit < visits.size(); visit++) {
                int node = visits.buffer[visit];
                long arrived = nextLevel[node];
                nextLevel[node] = 0;
                unseen[node] &= ~arrived;
                visitLanes.add(arrived);
                totals.reachedBy[node] += Long.bitCount(arrived);
                totals.distance[node] += (double) Long.bitCount(arrived) * (levelStarts.size() - 1);
            }
            start = end;
        }
    }

    private void push(int node, long active) {
        double[] counts = this.counts;
        int from = node * lanes;
        int found = neighboursIn(node, active, unseen);
        for (int i = 0; i < found; i++) {
            int other = hits[i];
            long arriving = active & unseen[other];
            if (nextLevel[other] == 0) {
                visits.add(other);
            }
            nextLevel[other] |= arriving;
            int to = other * lanes;
            do {
                int lane = Long.numberOfTrailingZeros(arriving);
                counts[to + lane] += counts[from + lane];
                arriving &= arriving - 1;
            } while (arriving != 0);
        }
    }

    private void backwards() {
        int deepest = levelStarts.size() - 2;
        if (credit == Credit.WHOLE) {
            for (int level = deepest; level > 0; level--) {
                pullLevel(level, 1, 1);
            }
            return;
        }
        // A short path goes to the nodes in its far half, which takes a pass for each length.
        for (int length = 2; length <= Math.min(deepest, LONGEST_HALVED); length++) {
            for (int level = length; 2 * level >= length; level--) {
                pullLevel(level, level == length ? 1 : 0, 2 * level == length ? 1 : 2);
            }
            Arrays.fill(nextLevel, 0);
        }
        // Longer ones share one pass, in which credit rises in line with the part of the way.
        for (int level = deepest; deepest > LONGEST_HALVED && level > 0; level--) {
            pullLevel(level, level > LONGEST_HALVED ? 1.0 / level : 0, 2 * level);
        }
    }

    /**
     * @param asTarget what a path that ends at this level weighs
     * @param onTheWay how many times that a node of this level gets for a path through it
     */
    private void pullLevel(int level, double asTarget, double onTheWay) {
        int start = levelStarts.get(level);
        int end = levelStarts.get(level + 1);
        for (int visit = start; visit < end; visit++) {
            pull(visits.buffer[visit], visitLanes.buffer[visit], asTarget, onTheWay);
        }
        // No arc skips a level, so the marks of deeper levels can stay: they never match a lane.
        for (int visit = start; visit < end; visit++) {
            nextLevel[visits.buffer[visit]] |= visitLanes.buffer[visit];
        }
    }

    private void pull(int node, long active, double asTarget, double onTheWay) {
        double[] onward = this.onward;
        double[] sums = this.sums;
        int found = neighboursIn(node, active, nextLevel);
        for (int i = 0; i < found; i++) {
            int from = hits[i] * lanes;
            long deeper = active & nextLevel[hits[i]];
            do {
                int lane = Long.numberOfTrailingZeros(deeper);
                sums[lane] += onward[from + lane];
                deeper &= deeper - 1;
            } while (deeper != 0);
        }
        double dependency = 0;
        for (long rest = active; rest != 0; rest &= rest - 1) {
            int lane = Long.numberOfTrailingZeros(rest);
            double paths = counts[node * lanes + lane];
            dependency += paths * sums[lane];
            onward[node * lanes + lane] = asTarget / paths + sums[lane];
            sums[lane] = 0;
        }
        totals.dependency[node] += onTheWay * dependency;
    }

    /** Lists in {@code hits} the neighbours whose mask shares a lane, with no branch for the processor to guess. */
    private int neighboursIn(int node, long active, long[] masks) {
        int[] hits = this.hits;
        int found = 0;
        for (int arc = offsets[node], end = offsets[node + 1]; arc < end; arc++) {
            int other = neighbours[arc];
            long shared = active & masks[other];
            hits[found] = other;
            found += (int) ((shared | -shared) >>> 63);
        }
        return found;
    }

    private void reset() {
        for (int visit = 0; visit < visits.size(); visit++) {
            int node = visits.buffer[visit];
            if (unseen[node] != -1L) {
                unseen[node] = -1L;
                nextLevel[node] = 0;
                Arrays.fill(counts, node * lanes, (node + 1) * lanes, 0);
            }
        }
        visits.elementsCount = 0;
        visitLanes.elementsCount = 0;
        levelStarts.elementsCount = 0;
    }
}
