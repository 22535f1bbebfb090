package org.graphshift.detect;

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
    static final Pairs NONE = new Builder(0).build();

    /** For each arc of a graph, its pair's place or -1. Takes the nodes' numbers here, which ascend but for each -1. */
    int[] ofArcs(Adjacency symmetric, int[] numbers) {
        int[] places = new int[symmetric.neighbours().length];
        int[] nextLower = symmetric.offsets().clone();
        for (int node = 0; node < numbers.length; node++) {
            int pair = numbers[node] < 0 ? 0 : offsets[numbers[node]];
            int end = numbers[node] < 0 ? 0 : offsets[numbers[node] + 1];
            for (int arc = nextLower[node]; arc < symmetric.offsets()[node + 1]; arc++) {
                int other = symmetric.neighbours()[arc];
                while (pair < end && partners[pair] < numbers[other]) {
                    pair++;
                }
                places[arc] = pair < end && partners[pair] == numbers[other] ? pair : -1;
                places[nextLower[other]++] = places[arc];
            }
        }
        return places;
    }

    /**
     * The recent meetings as a symmetric matrix of some size.
     *
     * @param rowOf each person's row in it, ascending but for the -1 of those to leave out
     */
    Adjacency habits(int[] rowOf, int size) {
        int[] starts = new int[size + 1];
        for (int person = 0; person < rowOf.length; person++) {
            for (int pair = offsets[person]; rowOf[person] >= 0 && pair < offsets[person + 1]; pair++) {
                if (rowOf[partners[pair]] >= 0) {
                    starts[rowOf[person] + 1]++;
                    starts[rowOf[partners[pair]] + 1]++;
                }
            }
        }
        for (int row = 0; row < size; row++) {
            starts[row + 1] += starts[row];
        }
        Adjacency habits = new Adjacency(starts, new int[starts[size]], new double[starts[size]]);
        int[] next = starts.clone();
        for (int person = 0; person < rowOf.length; person++) {
            if (rowOf[person] >= 0) {
                fill(person, rowOf, next, habits);
            }
        }
        return habits;
    }

    private void fill(int person, int[] rowOf, int[] next, Adjacency habits) {
        int row = rowOf[person];
        int own = next[row];
        for (int pair = offsets[person]; pair < offsets[person + 1]; pair++) {
            int other = rowOf[partners[pair]];
            if (other >= 0) {
                int theirs = next[other]++;
                habits.neighbours()[own] = other;
                habits.weights()[own++] = recent[pair];
                habits.neighbours()[theirs] = row;
                habits.weights()[theirs] = recent[pair];
            }
        }
    }

    /** Takes the pairs row by row, in order. */
    static final class Builder {
        private final IntArrayList offsets = IntArrayList.from(0);
        private final Pairs room;
        private int size;

        Builder(int mostPairs) {
            room = new Pairs(
                    new int[0], new int[mostPairs], new float[mostPairs], new float[mostPairs], new float[mostPairs]);
        }

        void add(int partner, double recentCount, double lastingCount, double meanLogWeight) {
            room.partners[size] = partner;
            room.recent[size] = (float) recentCount;
            room.lasting[size] = (float) lastingCount;
            room.logWeight[size++] = (float) meanLogWeight;
        }

        void endRow() {
            offsets.add(size);
        }

        Pairs build() {
            return new Pairs(
                    offsets.toArray(),
                    Arrays.copyOf(room.partners, size),
                    Arrays.copyOf(room.recent, size),
                    Arrays.copyOf(room.lasting, size),
                    Arrays.copyOf(room.logWeight, size));
        }
    }
}
