package org.graphshift.insight;

import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.graphshift.graph.Adjacency;

/** The ties within and between sets of people. Those with a negative label are in no set. */
final class Bonds {
    private final Map<Integer, SortedMap<Integer, Double>> sums = new HashMap<>();

    Bonds(Adjacency ties, int[] labels) {
        for (int node = 0; node < labels.length; node++) {
            if (labels[node] >= 0) {
                SortedMap<Integer, Double> own = sums.computeIfAbsent(labels[node], label -> new TreeMap<>());
                ofPerson(ties, labels, node).forEach((label, sum) -> own.merge(label, sum, Double::sum));
            }
        }
    }

    /** One person's ties to each set. */
    static SortedMap<Integer, Double> ofPerson(Adjacency ties, int[] labels, int node) {
        SortedMap<Integer, Double> sums = new TreeMap<>();
        for (int arc = ties.offsets()[node]; arc < ties.offsets()[node + 1]; arc++) {
            if (labels[ties.neighbours()[arc]] >= 0) {
                sums.merge(labels[ties.neighbours()[arc]], ties.weight(arc), Double::sum);
            }
        }
        return sums;
    }

    /** By how much someone is more tied to another set than to their own. */
    static double leaning(Adjacency ties, int[] sets, int node, int other) {
        SortedMap<Integer, Double> sums = ofPerson(ties, sets, node);
        return sums.getOrDefault(other, 0.0) - sums.getOrDefault(sets[node], 0.0);
    }

    /** A set's ties to each set. Those within it count from both ends. */
    SortedMap<Integer, Double> of(int set) {
        return sums.getOrDefault(set, new TreeMap<>());
    }

    double between(int first, int second) {
        return of(first).getOrDefault(second, 0.0);
    }

    double total(int set) {
        return of(set).values().stream().mapToDouble(sum -> sum).sum();
    }

    /**
     * 0 for two sets that never meet, and about 1 for two that are really one, whatever their sizes: in one group with
     * volumes u and v, the ties within and between them go as u², v² and uv.
     *
     * @param doubt how many standard errors to add to the ties between them
     */
    double mixing(int first, int second, double doubt) {
        double across = between(first, second);
        return (across + doubt * Math.sqrt(across + 1))
                / Math.sqrt((between(first, first) + 1) * (between(second, second) + 1));
    }
}
