package org.graphshift.contrast;

import java.util.Arrays;
import java.util.List;

/**
 * Two networks' nodes in the plane of the contrastive components.
 *
 * @param target the coordinates along cPC 1 and along cPC 2, in the target's node order
 * @param background the same for the background
 */
public record Embedding(List<double[]> target, List<double[]> background) {
    /** The least mean square that counts as any spread, on standardised axes. It keeps ratios finite. */
    static final double LEAST_SPREAD = 1e-9;

    static Embedding of(Standardised target, Standardised background, List<double[]> components) {
        return new Embedding(
                components.stream().map(target::along).toList(),
                components.stream().map(background::along).toList());
    }

    /** The same points, with each axis standardised over both networks together. */
    Embedding standardised() {
        Scale x = Scale.of(target.get(0), background.get(0));
        Scale y = Scale.of(target.get(1), background.get(1));
        return new Embedding(
                List.of(x.apply(target.get(0)), y.apply(target.get(1))),
                List.of(x.apply(background.get(0)), y.apply(background.get(1))));
    }

    /** How much more widely the target's nodes are scattered than the background's, in mean squared distance. */
    public double dispersionRatio() {
        Embedding scaled = standardised();
        return mean(squaredDistances(scaled.target))
                / Math.max(LEAST_SPREAD, mean(squaredDistances(scaled.background)));
    }

    /** Each target node's distance from the centre, on standardised axes: how much it stands out. */
    public double[] targetScores() {
        return Arrays.stream(squaredDistances(standardised().target))
                .map(Math::sqrt)
                .toArray();
    }

    private static double[] squaredDistances(List<double[]> points) {
        double[] x = points.get(0);
        double[] y = points.get(1);
        double[] squares = new double[x.length];
        Arrays.setAll(squares, node -> x[node] * x[node] + y[node] * y[node]);
        return squares;
    }

    private static double mean(double[] values) {
        return Scale.of(values).mean();
    }
}
