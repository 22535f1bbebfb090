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
 * {@code c(v) = 1 / sigma(v) + sum c(w)}: a plain sum again, whose result can overwrite the count.
 */
final class BatchedSweep implements Sweep {
    private final int[] offsets;
    private final int[] neighbours;
    private final int lanes;
    private final double[] counts;
    private final double[] sums = new double[Long.SIZE];
    private final long[] unseen;
    private final long[] nextLevel;

    private PathTotals totals = new PathTotals(0);

    // Level by level, each node that some lanes reach there, and those lanes.
    private final IntArrayList visits = new IntArrayList();
    private final LongArrayList visitLanes = new LongArrayList();
    private final IntArrayList levelStarts = new IntArrayList();

    BatchedSweep(Adjacency arcs) {
        int n = arcs.nodeCount();
        offsets = arcs.offsets();
        neighbours = arcs.neighbours();
        lanes = lanes(n);
        counts = new double[Math.multiplyExact(n, lanes)];
        unseen = new long[n];
        Arrays.fill(unseen, -1L);
        nextLevel = new long[n];
    }

    /** Fewer lanes in a larger graph keep more of the counts in the processor's cache. */
    static int lanes(int nodeCount) {
        return nodeCount <= 12_000 ? 64 : nodeCount <= 250_000 ? 32 : 16;
    }

    @Override
    public PathTotals from(int[] sources) {
        totals = new PathTotals(unseen.length);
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
        for (int first = offsets[node], end = offsets[node + 1]; first < end; first += Long.SIZE) {
            for (long hits = arcsInto(first, end, active, unseen); hits != 0; hits &= hits - 1) {
                int other = neighbours[first + Long.numberOfTrailingZeros(hits)];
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
    }

    private void backwards() {
        int levels = levelStarts.size() - 1;
        for (int level = levels - 1; level > 0; level--) {
            int start = levelStarts.get(level);
            int end = levelStarts.get(level + 1);
            for (int visit = start; visit < end; visit++) {
                pull(visits.buffer[visit], visitLanes.buffer[visit]);
            }
            // No arc skips a level, so the marks of deeper levels can stay: they never match a lane.
            for (int visit = start; visit < end; visit++) {
                nextLevel[visits.buffer[visit]] |= visitLanes.buffer[visit];
            }
        }
    }

    private void pull(int node, long active) {
        double[] counts = this.counts;
        double[] sums = this.sums;
        for (int first = offsets[node], end = offsets[node + 1]; first < end; first += Long.SIZE) {
            for (long hits = arcsInto(first, end, active, nextLevel); hits != 0; hits &= hits - 1) {
                int other = neighbours[first + Long.numberOfTrailingZeros(hits)];
                int from = other * lanes;
                long onward = active & nextLevel[other];
                do {
                    int lane = Long.numberOfTrailingZeros(onward);
                    sums[lane] += counts[from + lane];
                    onward &= onward - 1;
                } while (onward != 0);
            }
        }
        double dependency = 0;
        for (long rest = active; rest != 0; rest &= rest - 1) {
            int lane = Long.numberOfTrailingZeros(rest);
            double paths = counts[node * lanes + lane];
            dependency += paths * sums[lane];
            counts[node * lanes + lane] = 1 / paths + sums[lane];
            sums[lane] = 0;
        }
        totals.dependency[node] += dependency;
    }

    /** A bit for each of the next 64 arcs that leads to a mask with an active lane. There is no branch to guess. */
    private long arcsInto(int first, int end, long active, long[] masks) {
        long hits = 0;
        for (int arc = Math.min(end, first + Long.SIZE) - 1; arc >= first; arc--) {
            long shared = active & masks[neighbours[arc]];
            hits = (hits << 1) | ((shared | -shared) >>> 63);
        }
        return hits;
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
