package org.graphshift.detect;

import java.util.Arrays;
import org.apache.commons.math3.special.Beta;

/**
 * Where some past values lie, and how rare a new one is among them. Outliers are pulled in to three robust deviations,
 * so that a few wild windows do not blind a channel, and the tail is Student's, so that a short past claims little.
 *
 * @param scale the standard deviation of a new value about the centre
 */
record Spread(double centre, double scale, double freedom) {
    /** How many values of unit spread are imagined beside the real ones. */
    private static final double PRIOR_VALUES = 2;

    private static final double CLIP = 3;
    private static final double DEVIATION_PER_MAD = 1.4826;

    /** However long the past, real networks have tails at least this heavy. */
    private static final double MAX_FREEDOM = 40;

    /** Of values in units of their sampling noise, whose spread is taken to be at least {@code floor}. */
    static Spread of(double[] values, double floor) {
        int n = values.length;
        if (n == 0) {
            return new Spread(0, Math.sqrt(2), PRIOR_VALUES);
        }
        double median = median(values);
        double[] gaps = new double[n];
        Arrays.setAll(gaps, i -> Math.abs(values[i] - median));
        double reach = CLIP * Math.max(floor, DEVIATION_PER_MAD * median(gaps));
        double sum = 0;
        double squares = 0;
        for (double value : values) {
            double pulledIn = Math.max(-reach, Math.min(reach, value - median));
            sum += pulledIn;
            squares += pulledIn * pulledIn;
        }
        double freedom = PRIOR_VALUES + n - 1;
        double variance = Math.max(floor * floor, (PRIOR_VALUES + squares - sum * sum / n) / freedom);
        return new Spread(median + sum / n, Math.sqrt(variance * (1 + 1.0 / n)), Math.min(MAX_FREEDOM, freedom));
    }

    /** NaN if there are no values. */
    static double median(double[] values) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        return sorted.length == 0 ? Double.NaN : (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    Spread withFreedomAtMost(double most) {
        return new Spread(centre, scale, Math.min(freedom, most));
    }

    double deviation(double value) {
        return (value - centre) / scale;
    }

    /** The chance of a deviation at least this high. */
    double tail(double deviation) {
        double beyond = Beta.regularizedBeta(freedom / (freedom + deviation * deviation), freedom / 2, 0.5) / 2;
        return deviation > 0 ? beyond : 1 - beyond;
    }

    /** The normal deviate that is as rare, by the approximation of Wallace (1959). */
    double normalScore(double deviation) {
        double size = Math.sqrt(freedom * Math.log1p(deviation * deviation / freedom));
        return Math.signum(deviation) * size * (8 * freedom + 1) / (8 * freedom + 3);
    }
}
