package org.graphshift.insight;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import org.graphshift.embed.NodeVectors;
import org.graphshift.graph.Adjacency;
import org.graphshift.graph.Graph;
import org.graphshift.insight.Insight.PredictedContact;

/**
 * Ranks the pairs that have no recorded contact, by a logistic blend of their shared contacts, their own history and
 * their vectors. It takes time in proportion to the paths of two ties, and to the square of the people.
 */
final class MissedContacts {
    /** Of {@link Row#terms}, and last the intercept. {@code bin/benchmark insights} fits them on the high school. */
    static final List<Double> WEIGHTS = List.of(0.78, 0.99, 2.16, 0.37, 0.14, 2.51, -0.52, -3.18);

    private static final int PER_PERSON = 5;

    private record Pair(int first, int second, double odds, int shared, int metBefore) {}

    private static final Comparator<Pair> LIKELIEST_FIRST = Comparator.comparingDouble((Pair pair) -> -pair.odds)
            .thenComparingInt(Pair::first)
            .thenComparingInt(Pair::second);

    private final Graph graph;
    private final Adjacency ties;
    private final List<Adjacency> earlier;
    private final NodeVectors vectors;
    private final double[] strengths;
    private final double[] logDegrees;

    /** A bit for each earlier window in which a person was seen. */
    private final int[] seen;

    MissedContacts(Graph graph, List<Adjacency> earlier, NodeVectors vectors) {
        this.graph = graph;
        this.ties = graph.all();
        this.earlier = earlier;
        this.vectors = vectors;
        strengths = new double[graph.nodeCount()];
        logDegrees = new double[graph.nodeCount()];
        seen = new int[graph.nodeCount()];
        double meanDegree = (double) ties.neighbours().length / graph.nodeCount();
        for (int node = 0; node < seen.length; node++) {
            strengths[node] = ties.strength(node);
            logDegrees[node] = Math.log((1 + ties.degree(node)) / (1 + meanDegree));
            for (int age = 0; age < earlier.size(); age++) {
                seen[node] |= earlier.get(age).degree(node) > 0 ? 1 << age : 0;
            }
        }
    }

    /** Each person's likeliest few, among those with whom they share a contact or a past. */
    List<PredictedContact> likeliest() {
        Map<List<Integer>, Pair> kept = new HashMap<>();
        for (int node = 0; node < graph.nodeCount(); node++) {
            Row row = new Row(node);
            PriorityQueue<Pair> best = new PriorityQueue<>(LIKELIEST_FIRST.reversed());
            for (int other = 0; other < graph.nodeCount(); other++) {
                if (row.shared[other] + row.met[other] > 0 && other != node && ties.find(node, other) < 0) {
                    best.add(new Pair(
                            Math.min(node, other),
                            Math.max(node, other),
                            odds(WEIGHTS, row.terms(other)),
                            row.shared[other],
                            row.met[other]));
                    if (best.size() > PER_PERSON) {
                        best.remove();
                    }
                }
            }
            best.forEach(pair -> kept.putIfAbsent(List.of(pair.first, pair.second), pair));
        }
        return kept.values().stream()
                .sorted(LIKELIEST_FIRST)
                .map(pair -> new PredictedContact(
                        List.of(graph.nodes().get(pair.first), graph.nodes().get(pair.second)),
                        Insight.rounded(1 / (1 + Math.exp(-pair.odds))),
                        pair.shared,
                        pair.metBefore))
                .toList();
    }

    /** The log odds that two people met. */
    static double odds(List<Double> weights, double[] terms) {
        double odds = weights.get(terms.length);
        for (int i = 0; i < terms.length; i++) {
            odds += weights.get(i) * terms[i];
        }
        return odds;
    }

    /** What speaks for a contact between one person and each of the others. */
    final class Row {
        final int[] shared = new int[graph.nodeCount()];
        final int[] met = new int[graph.nodeCount()];

        /** Resource allocation (Zhou, Lü and Zhang 2009), weighted: the tie that shared contacts would pass on. */
        private final double[] passedOn = new double[graph.nodeCount()];

        private final double[] tiedBefore = new double[graph.nodeCount()];
        private final int node;

        Row(int node) {
            this.node = node;
            for (int arc = ties.offsets()[node]; arc < ties.offsets()[node + 1]; arc++) {
                int between = ties.neighbours()[arc];
                double part = ties.weight(arc) / strengths[between];
                for (int next = ties.offsets()[between]; next < ties.offsets()[between + 1]; next++) {
                    shared[ties.neighbours()[next]]++;
                    passedOn[ties.neighbours()[next]] += part * ties.weight(next);
                }
            }
            for (Adjacency window : earlier) {
                for (int arc = window.offsets()[node]; arc < window.offsets()[node + 1]; arc++) {
                    met[window.neighbours()[arc]]++;
                    tiedBefore[window.neighbours()[arc]] += window.weight(arc);
                }
            }
        }

        /** The same from either end. None depends on the size of the network. */
        double[] terms(int other) {
            double chances = Integer.bitCount(seen[node] & seen[other]);
            return new double[] {
                Math.log(0.02 + passedOn[other]),
                shared[other] / Math.sqrt((1.0 + ties.degree(node)) * (1.0 + ties.degree(other))),
                vectors.cosine(node, other),
                logDegrees[node] + logDegrees[other],
                met[other] / (chances + 1),
                Math.log1p(tiedBefore[other] / (chances + 1)),
                chances / (chances + 1)
            };
        }
    }
}
