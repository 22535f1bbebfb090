package org.graphshift.embed;

import java.util.Arrays;
import java.util.List;
import org.graphshift.graph.Adjacency;

/**
 * How likely two nodes are to be linked, from the cosine of their vectors and their degrees. Vectors of unit length say
 * whom a node meets but not how many, and in many networks that matters more. Only the order of scores has a meaning.
 *
 * @param weights of the cosine c, the sum s and the difference of the two {@code ln(1 + degree)}, and {@code c * s}
 */
public record LinkScore(List<Double> weights) {
    /** The paper's score. */
    public static final LinkScore COSINE = new LinkScore(List.of(1.0, 0.0, 0.0, 0.0));

    /** For a graph with too few spare links to fit a score on. */
    static final LinkScore UNFITTED = new LinkScore(List.of(1.0, 0.15, 0.0, 0.0));

    /** By logistic regression on the pairs of a split, given their cosines. */
    static LinkScore fit(LinkSplit split, double[] cosines) {
        double[][] terms = new double[cosines.length][];
        int[] linked = new int[cosines.length];
        Arrays.setAll(terms, pair -> terms(split, cosines, pair));
        Arrays.fill(linked, 0, split.count(), 1);
        return new LinkScore(LinearModels.logistic(terms, linked));
    }

    public double of(double cosine, int degreeA, int degreeB) {
        return weigh(terms(cosine, degreeA, degreeB));
    }

    /** The score of each pair of a split, with degrees among the links that it keeps. */
    double[] of(LinkSplit split, double[] cosines) {
        double[] scores = new double[cosines.length];
        Arrays.setAll(scores, pair -> weigh(terms(split, cosines, pair)));
        return scores;
    }

    private double weigh(double[] terms) {
        double score = 0;
        for (int i = 0; i < terms.length; i++) {
            score += weights.get(i) * terms[i];
        }
        return score;
    }

    private static double[] terms(LinkSplit split, double[] cosines, int pair) {
        Adjacency kept = split.kept();
        return terms(cosines[pair], kept.degree(split.ends()[2 * pair]), kept.degree(split.ends()[2 * pair + 1]));
    }

    private static double[] terms(double cosine, int degreeA, int degreeB) {
        double a = Math.log1p(degreeA);
        double b = Math.log1p(degreeB);
        return new double[] {cosine, a + b, Math.abs(a - b), cosine * (a + b)};
    }
}
