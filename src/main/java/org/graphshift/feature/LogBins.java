package org.graphshift.feature;

import java.util.Arrays;

/**
 * Logarithmic binning: bin 0 takes the lowest half of the nodes, rounded up, and each next bin half as many. Tied
 * values go by their average rank, so node order never matters.
 */
final class LogBins {
    /** The number of values from which sorting them takes longer than handing them to another thread. */
    static final int WORTH_A_THREAD = 2000;

    /** Values this close, relative to themselves or to the largest, differ only by rounding. */
    private static final double TIE = 1e-10;

    private static final double TIE_NEAR_ZERO = 1e-14;

    private LogBins() {}

    static byte[] of(double[] values) {
        int n = values.length;
        byte[] bins = new byte[n];
        if (n == 0) {
            return bins;
        }
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        double noise = TIE_NEAR_ZERO * Math.max(-sorted[0], sorted[n - 1]);
        double[] thresholds = new double[Integer.SIZE];
        int count = 0;
        int width = (n + 1) / 2;
        for (int edge = width; edge < n; edge += width) {
            // The run of ties at the edge goes to one side, whole.
            int first = edge;
            while (first > 0 && tied(sorted[first - 1], sorted[first], noise)) {
                first--;
            }
            int last = edge;
            while (last + 1 < n && tied(sorted[last], sorted[last + 1], noise)) {
                last++;
            }
            int lowestAbove = first + last >= 2L * edge ? first : last + 1;
            if (lowestAbove < n) {
                thresholds[count++] = sorted[lowestAbove];
            }
            width = (width + 1) / 2;
        }
        for (int node = 0; node < n; node++) {
            int bin = 0;
            while (bin < count && values[node] >= thresholds[bin]) {
                bin++;
            }
            bins[node] = (byte) bin;
        }
        return bins;
    }

    /** The dot product of two binned columns. */
    static long dot(byte[] a, byte[] b) {
        long sum = 0;
        for (int node = 0; node < a.length; node++) {
            sum += (long) a[node] * b[node];
        }
        return sum;
    }

    private static boolean tied(double lower, double higher, double noise) {
        return higher - lower <= TIE * Math.abs(higher) + noise;
    }
}
