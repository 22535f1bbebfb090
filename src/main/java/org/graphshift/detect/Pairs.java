package org.graphshift.detect;

import com.carrotsearch.hppc.FloatArrayList;
import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import org.graphshift.graph.Adjacency;

/**
 * What is remembered of each two people who have met, in compressed rows under the earlier of the two. Nobody writes
 * to the arrays.
 *
 * @param recent the windows in which they met, each counting less as it ages, and hardly at all after a change
 * @param lasting the same, ageing more slowly and whatever has changed
 * @param logWeight the mean logarithm of the weight of their recent contacts
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Pairs(int[] offsets, int[] partners, float[] recent, float[] lasting, float[] logWeight) {
    static final Pairs NONE = new Builder().build();

    /** A pair's place in the arrays; negative if they have not met, or either number is. */
    int find(int a, int b) {
        int first = Math.min(a, b);
        return first < 0 ? -1 : Arrays.binarySearch(partners, offsets[first], offsets[first + 1], Math.max(a, b));
    }

    /** The recent meetings as a symmetric matrix. */
    Adjacency habits() {
        double[] weights = new double[recent.length];
        Arrays.setAll(weights, pair -> recent[pair]);
        Adjacency upper = new Adjacency(offsets, partners, weights);
        return upper.plus(upper.reversed());
    }

    /** Takes the pairs row by row, in order. */
    static final class Builder {
        private final IntArrayList offsets = IntArrayList.from(0);
        private final IntArrayList partners = new IntArrayList();
        private final FloatArrayList recent = new FloatArrayList();
        private final FloatArrayList lasting = new FloatArrayList();
        private final FloatArrayList logWeight = new FloatArrayList();

        void add(int partner, double recentCount, double lastingCount, double meanLogWeight) {
            partners.add(partner);
            recent.add((float) recentCount);
            lasting.add((float) lastingCount);
            logWeight.add((float) meanLogWeight);
        }

        void endRow() {
            offsets.add(partners.size());
        }

        Pairs build() {
            return new Pairs(
                    offsets.toArray(), partners.toArray(), recent.toArray(), lasting.toArray(), logWeight.toArray());
        }
    }
}
