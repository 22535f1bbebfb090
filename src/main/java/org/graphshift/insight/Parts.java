package org.graphshift.insight;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.graphshift.graph.Adjacency;
import org.graphshift.measure.Communities;

/** Divides one community where two windows agree that it has come apart. */
final class Parts {
    /**
     * Only so many clusters, the largest, are proposed. A thin window leaves thousands of pairs, and joining them takes
     * the cube of their number.
     */
    private static final int MAX_PROPOSED = 100;

    private Parts() {}

    /**
     * Louvain's clusters of one window, joined again until the rest are clearly apart in another.
     *
     * @return each person's part, numbered from the largest; negative for those who cannot be placed
     */
    static int[] of(Adjacency proposing, Adjacency judging, int minPeople, double apart, double doubt) {
        int[] parts = Arrays.stream(largestFirst(Communities.of(proposing).labels(), 2))
                .map(part -> part < MAX_PROPOSED ? part : -1)
                .toArray();
        for (int[] pair = closest(judging, parts, apart, doubt);
                pair.length > 0;
                pair = closest(judging, parts, apart, doubt)) {
            int[] joined = pair;
            parts = largestFirst(
                    Arrays.stream(parts)
                            .map(part -> part == joined[1] ? joined[0] : part)
                            .toArray(),
                    2);
        }
        int[] placed = largestFirst(parts, minPeople);
        return IntStream.range(0, placed.length)
                .map(node -> placed[node] >= 0
                        ? placed[node]
                        : Bonds.ofPerson(judging, placed, node).entrySet().stream()
                                .max(Map.Entry.comparingByValue())
                                .map(Map.Entry::getKey)
                                .orElse(-1))
                .toArray();
    }

    /** The two parts that mix most, of those that are not clearly apart; empty if all are. */
    private static int[] closest(Adjacency ties, int[] parts, double apart, double doubt) {
        Bonds bonds = new Bonds(ties, parts);
        int count = Arrays.stream(parts).max().orElse(-1) + 1;
        int[] pair = new int[0];
        double most = -1;
        for (int first = 0; first < count; first++) {
            for (int second = first + 1; second < count; second++) {
                double mixing = bonds.mixing(first, second, 0);
                if (mixing > most && bonds.mixing(first, second, doubt) > apart) {
                    most = mixing;
                    pair = new int[] {first, second};
                }
            }
        }
        return pair;
    }

    /** Numbers the parts by size. Those that are too small are no part. */
    static int[] largestFirst(int[] parts, int minPeople) {
        List<int[]> kept = Arrays.stream(Communities.members(parts))
                .filter(members -> members.length >= minPeople)
                .sorted(Comparator.comparingInt(members -> -members.length))
                .toList();
        int[] numbers = new int[parts.length];
        Arrays.fill(numbers, -1);
        for (int part = 0; part < kept.size(); part++) {
            for (int node : kept.get(part)) {
                numbers[node] = part;
            }
        }
        return numbers;
    }
}
