package org.graphshift.embed;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import org.graphshift.measure.Vectors;
import org.graphshift.neural.Matrix;

/**
 * The directions in which the rows of a matrix are longest, by subspace iteration (Halko, Martinsson and Tropp 2011).
 * The matrix is only multiplied by, so it need never be formed.
 */
final class Subspace {
    /** A direction with less than this share of its square left, once the earlier ones are taken out, is rounding. */
    private static final double INDEPENDENT = 1e-4;

    private static final int PRINCIPAL_ROUNDS = 12;
    private static final int ROTATION_ROUNDS = 100;

    private Subspace() {}

    /**
     * The rows of a matrix R in an orthonormal basis of its leading directions, at most as many as the start has columns.
     *
     * @param times multiplies by R from the left
     * @param transposedTimes multiplies by R's transpose from the left
     */
    static Matrix coordinates(
            UnaryOperator<Matrix> times, UnaryOperator<Matrix> transposedTimes, Matrix start, int rounds) {
        Matrix coordinates = start;
        for (int round = 0; round < rounds; round++) {
            coordinates = times.apply(orthonormal(transposedTimes.apply(orthonormal(coordinates))));
        }
        return coordinates;
    }

    /** Orthonormal columns along up to {@code count} leading directions of the rows, roughly the longest first. */
    static Matrix principal(Matrix rows, int count, RandomGenerator random) {
        Matrix gram = gram(rows);
        Matrix basis = orthonormal(Matrix.uniform(rows.columns(), Math.min(count, rows.columns()), 1, random));
        // A little of the identity keeps the columns apart where the rows have few directions.
        float shift = (float) (0.01 * Math.sqrt(gram.sumOfSquares()) + Float.MIN_NORMAL);
        for (int round = 0; round < PRINCIPAL_ROUNDS; round++) {
            basis = orthonormal(gram.times(basis).scale(1 / shift).addScaled(0.1f, basis));
        }
        return basis;
    }

    /**
     * The orthogonal matrix nearest to a square one of full rank. Each round of Newton and Schulz takes every singular
     * value s to {@code s + s (1 - s^2) / 2}, and so towards 1. Commons Math's SVD took longer than the embedding of a
     * small graph.
     */
    static Matrix nearestRotation(Matrix square) {
        Matrix turn = square.copy().scale((float) (1 / Math.sqrt(square.sumOfSquares())));
        for (int round = 0; round < ROTATION_ROUNDS; round++) {
            Matrix excess = gram(turn);
            for (int i = 0; i < excess.rows(); i++) {
                excess.row(i)[i] -= 1;
            }
            turn.addScaled(-0.5f, turn.times(excess));
            if (excess.sumOfSquares() < 1e-6) {
                break;
            }
        }
        return turn;
    }

    private static Matrix gram(Matrix rows) {
        return rows.transposed().times(rows);
    }

    /**
     * Gram-Schmidt on the columns, less those that depend on earlier ones. It runs on the small Gram matrix {@code G},
     * where a combination {@code t} of columns has the square {@code t'Gt}, so the tall matrix is only multiplied.
     */
    static Matrix orthonormal(Matrix columns) {
        Matrix gram = gram(columns);
        int width = columns.columns();
        List<double[]> kept = new ArrayList<>();
        List<double[]> keptTimesGram = new ArrayList<>();
        for (int j = 0; j < width; j++) {
            double[] mix = new double[width];
            double[] timesGram = new double[width];
            mix[j] = 1;
            for (int i = 0; i < width; i++) {
                timesGram[i] = gram.row(j)[i];
            }
            for (int k = 0; k < kept.size(); k++) {
                double overlap = keptTimesGram.get(k)[j];
                Vectors.addScaled(mix, -overlap, kept.get(k));
                Vectors.addScaled(timesGram, -overlap, keptTimesGram.get(k));
            }
            if (timesGram[j] > INDEPENDENT * gram.row(j)[j] && timesGram[j] > 0) {
                double factor = 1 / Math.sqrt(timesGram[j]);
                Vectors.scale(mix, factor);
                Vectors.scale(timesGram, factor);
                kept.add(mix);
                keptTimesGram.add(timesGram);
            }
        }
        Matrix mixes = new Matrix(width, kept.size());
        for (int k = 0; k < kept.size(); k++) {
            for (int i = 0; i < width; i++) {
                mixes.row(i)[k] = (float) kept.get(k)[i];
            }
        }
        return columns.times(mixes);
    }
}
