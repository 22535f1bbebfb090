package org.graphshift.feature;

import java.util.List;
import org.graphshift.measure.Vectors;

/**
 * The means of some columns, and the sums of the products of their deviations from them. Nobody writes to the arrays.
 *
 * @param scatter the lower triangle: row {@code i} has {@code i + 1} entries
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Moments(int count, double[] means, double[][] scatter) {
    /** So many rows of all columns fit in the processor's cache. */
    private static final int BLOCK = 1024;

    /** Commons Math's Covariance gives the same, but finds each column's mean again for every pair. */
    public static Moments of(List<double[]> columns) {
        int width = columns.size();
        int count = width == 0 ? 0 : columns.get(0).length;
        double[] means = new double[width];
        double[][] scatter = new double[width][];
        for (int i = 0; i < width; i++) {
            means[i] = Vectors.sum(columns.get(i)) / Math.max(1, count);
            scatter[i] = new double[i + 1];
        }
        double[][] block = new double[width][Math.min(BLOCK, count)];
        for (int from = 0; from < count; from += BLOCK) {
            if (count - from < block[0].length) {
                block = new double[width][count - from];
            }
            for (int i = 0; i < width; i++) {
                System.arraycopy(columns.get(i), from, block[i], 0, block[i].length);
                Vectors.add(block[i], -means[i]);
                for (int j = 0; j <= i; j++) {
                    scatter[i][j] += Vectors.dot(block[i], block[j]);
                }
            }
        }
        return new Moments(count, means, scatter);
    }

    /** The sum of the products of two columns' deviations, in either order. */
    public double product(int a, int b) {
        return scatter[Math.max(a, b)][Math.min(a, b)];
    }
}
