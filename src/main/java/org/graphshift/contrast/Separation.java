package org.graphshift.contrast;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.special.Gamma;
import org.graphshift.measure.Vectors;

/** How far apart two networks lie in an embedding, by two of the quality measures of Fujiwara et al. (2020). */
final class Separation {
    /** Larger networks are thinned evenly for the neighbour search, which is quadratic. */
    private static final int MAX_POINTS = 2000;

    private Separation() {}

    /** The Bhattacharyya distance between the normal distributions fitted to each network's points. */
    static double bhattacharyya(Embedding embedding) {
        Embedding scaled = embedding.standardised();
        RealMatrix floor = MatrixUtils.createRealIdentityMatrix(2).scalarMultiply(Embedding.LEAST_SPREAD);
        RealMatrix target = Standardised.covariance(scaled.target()).add(floor);
        RealMatrix background = Standardised.covariance(scaled.background()).add(floor);
        LUDecomposition pooled = new LUDecomposition(target.add(background).scalarMultiply(0.5), 0);
        double[] gap = IntStream.range(0, 2)
                .mapToDouble(axis -> Scale.of(scaled.target().get(axis)).mean()
                        - Scale.of(scaled.background().get(axis)).mean())
                .toArray();
        double apart = Vectors.dot(gap, pooled.getSolver().getInverse().operate(gap));
        double areas =
                new LUDecomposition(target, 0).getDeterminant() * new LUDecomposition(background, 0).getDeterminant();
        return Math.max(0, apart / 8 + Math.log(pooled.getDeterminant() / Math.sqrt(areas)) / 2);
    }

    /**
     * The Kullback-Leibler divergence of the target's points from the background's, by the nearest-neighbour estimator
     * of Wang, Kulkarni and Verdú (2009) with adaptive k: each point uses the smallest radius that holds a neighbour
     * from both networks. An estimate below 0 is reported as 0.
     */
    static double klDivergence(Embedding embedding) {
        Embedding scaled = embedding.standardised();
        List<double[]> target = thinned(scaled.target());
        List<double[]> background = thinned(scaled.background());
        int n = target.get(0).length;
        double[] own = new double[n];
        double[] others = new double[background.get(0).length];
        double sum = 0;
        for (int i = 0; i < n; i++) {
            double x = target.get(0)[i];
            double y = target.get(1)[i];
            double radius = Math.max(nearest(target, x, y, i, own), nearest(background, x, y, -1, others));
            sum += logVolume(others, radius) - logVolume(own, radius);
        }
        return Math.max(0, sum / n + Math.log(others.length / (n - 1.0)));
    }

    /** Fills in the squared distances from one point to all but a skipped one, and returns the least. */
    private static double nearest(List<double[]> points, double x, double y, int skip, double[] squares) {
        double[] xs = points.get(0);
        double[] ys = points.get(1);
        for (int j = 0; j < squares.length; j++) {
            // Nodes with the same features coincide; the floor keeps their logarithm finite.
            squares[j] = (xs[j] - x) * (xs[j] - x) + (ys[j] - y) * (ys[j] - y) + Embedding.LEAST_SPREAD;
        }
        if (skip >= 0) {
            squares[skip] = Double.POSITIVE_INFINITY;
        }
        double least = Double.POSITIVE_INFINITY;
        for (double square : squares) {
            least = square < least ? square : least;
        }
        return least;
    }

    /** The log of the area per point around a centre, from the k points within a squared radius. */
    private static double logVolume(double[] squares, double radius) {
        int within = 0;
        double farthest = 0;
        for (double square : squares) {
            if (square <= radius) {
                within++;
                farthest = square > farthest ? square : farthest;
            }
        }
        return Math.log(farthest) - Gamma.digamma(within);
    }

    private static List<double[]> thinned(List<double[]> points) {
        int n = points.get(0).length;
        int kept = Math.min(n, MAX_POINTS);
        return points.stream()
                .map(axis -> IntStream.range(0, kept)
                        .mapToDouble(i -> axis[(int) ((long) i * n / kept)])
                        .toArray())
                .toList();
    }
}
