package org.graphshift.detect;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.math3.special.Gamma;

/** Log-likelihood ratios of counts, in nats. */
final class Odds {
    private Odds() {}

    /**
     * For a Poisson count having a rate of its own, against sharing that of the count from which it was expected.
     *
     * @param roughness the variance of the expected count, as a share of that of the observed one
     */
    static double ofCount(double observed, double expected, double roughness) {
        double past = expected / roughness;
        double pooled = (observed + past) / (1 + 1 / roughness);
        return Math.max(0, term(observed, pooled) + term(past, pooled / roughness));
    }

    /** The same for the share of some cases that are of one sort. */
    static double ofShare(double observed, double expected, double cases, double roughness) {
        return ofCount(observed, expected, roughness)
                + ofCount(cases - observed, Math.max(0, cases - expected), roughness);
    }

    /** The log of the number of ways to choose some of {@code n}: the price of having searched for them. */
    static double choices(int n, int chosen) {
        return Gamma.logGamma(n + 1.0) - Gamma.logGamma(chosen + 1.0) - Gamma.logGamma(n - chosen + 1.0);
    }

    /** The nodes whose own odds pay for having been picked out of all, and in any case the highest. */
    static int[] standouts(double[] odds) {
        double price =
                Math.min(Math.log(odds.length) + 1, Arrays.stream(odds).max().orElseThrow());
        return IntStream.range(0, odds.length)
                .filter(node -> odds[node] >= price)
                .toArray();
    }

    /** What the {@link #standouts} gain together. */
    static double together(double[] odds) {
        double price = Math.log(odds.length) + 1;
        return Arrays.stream(standouts(odds))
                .mapToDouble(node -> odds[node] - price)
                .sum();
    }

    private static double term(double observed, double expected) {
        return observed <= 0 ? 0 : observed * Math.log(observed / expected);
    }
}
