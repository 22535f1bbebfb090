package org.graphshift.contrast;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.graphshift.feature.Moments;

/** How far apart two networks lie in an embedding, by two of the quality measures of Fujiwara et al. (2020). */
final class Separation {
    /** Larger networks are thinned evenly for the neighbour search. */
    private static final int MAX_POINTS = 2000;

    /** The digamma function at k is the harmonic number of k - 1, less a constant that cancels. */
    private static final double[] HARMONIC = new double[MAX_POINTS];

    static {
        for (int k = 1; k < MAX_POINTS; k++) {
            HARMONIC[k] = HARMONIC[k - 1] + 1.0 / k;
        }
    }

    /** The covariance of points in a plane. */
    private record Ellipse(double xx, double xy, double yy) {
        static Ellipse of(Moments points) {
            double n = points.count() - 1;
            return new Ellipse(
                    points.product(0, 0) / n + Embedding.LEAST_SPREAD,
                    points.product(0, 1) / n,
                    points.product(1, 1) / n + Embedding.LEAST_SPREAD);
        }

        double determinant() {
            return xx * yy - xy * xy;
        }
    }

    /** Points in the order of their first coordinate, so that a search can stop where that alone is too far. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Cloud(double[] xs, double[] ys) {
        static Cloud of(List<double[]> axes) {
            int n = axes.get(0).length;
            Integer[] kept = new Integer[Math.min(n, MAX_POINTS)];
            Arrays.setAll(kept, i -> (int) ((long) i * n / kept.length));
            Arrays.sort(kept, Comparator.comparingDouble(point -> axes.get(0)[point]));
            Cloud cloud = new Cloud(new double[kept.length], new double[kept.length]);
            for (int i = 0; i < kept.length; i++) {
                cloud.xs[i] = axes.get(0)[kept[i]];
                cloud.ys[i] = axes.get(1)[kept[i]];
            }
            return cloud;
        }

        /** The least squared distance from a centre to a point other than a skipped one, looking both ways from a place. */
        double nearest(double x, double y, int place, int skip) {
            double least = Double.POSITIVE_INFINITY;
            for (int way = -1; way <= 1; way += 2) {
                for (int j = way < 0 ? place - 1 : place; inReach(j, x, least); j += way) {
                    double square = square(j, x, y);
                    least = square < least && j != skip ? square : least;
                }
            }
            return least;
        }

        /** The log of the area per point around a centre, from the k points within a squared radius. */
        double logVolume(double x, double y, int place, int skip, double radius) {
            int within = 0;
            double farthest = 0;
            for (int way = -1; way <= 1; way += 2) {
                for (int j = way < 0 ? place - 1 : place; inReach(j, x, radius); j += way) {
                    double square = square(j, x, y);
                    if (square <= radius && j != skip) {
                        within++;
                        farthest = Math.max(farthest, square);
                    }
                }
            }
            return Math.log(farthest) - HARMONIC[within - 1];
        }

        private boolean inReach(int point, double x, double radius) {
            return point >= 0 && point < xs.length && (xs[point] - x) * (xs[point] - x) <= radius;
        }

        /** Nodes with the same features coincide; the floor keeps their logarithm finite. */
        private double square(int point, double x, double y) {
            return (xs[point] - x) * (xs[point] - x) + (ys[point] - y) * (ys[point] - y) + Embedding.LEAST_SPREAD;
        }
    }

    private Separation() {}

    /** The Bhattacharyya distance between the normal distributions fitted to each network's points. */
    static double bhattacharyya(Embedding embedding) {
        Embedding scaled = embedding.standardised();
        Moments first = Moments.of(scaled.target());
        Moments second = Moments.of(scaled.background());
        Ellipse a = Ellipse.of(first);
        Ellipse b = Ellipse.of(second);
        Ellipse pooled = new Ellipse((a.xx + b.xx) / 2, (a.xy + b.xy) / 2, (a.yy + b.yy) / 2);
        double x = first.means()[0] - second.means()[0];
        double y = first.means()[1] - second.means()[1];
        double apart = (pooled.yy * x * x - 2 * pooled.xy * x * y + pooled.xx * y * y) / pooled.determinant();
        return Math.max(
                0, apart / 8 + Math.log(pooled.determinant() / Math.sqrt(a.determinant() * b.determinant())) / 2);
    }

    /**
     * The Kullback-Leibler divergence of the target's points from the background's, by the nearest-neighbour estimator
     * of Wang, Kulkarni and Verdú (2009) with adaptive k: each point uses the smallest radius that holds a neighbour
     * from both networks. An estimate below 0 is reported as 0.
     */
    static double klDivergence(Embedding embedding) {
        Embedding scaled = embedding.standardised();
        Cloud own = Cloud.of(scaled.target());
        Cloud others = Cloud.of(scaled.background());
        int n = own.xs.length;
        int place = 0;
        double sum = 0;
        for (int i = 0; i < n; i++) {
            double x = own.xs[i];
            double y = own.ys[i];
            while (place < others.xs.length && others.xs[place] < x) {
                place++;
            }
            double radius = Math.max(own.nearest(x, y, i, i), others.nearest(x, y, place, -1));
            sum += others.logVolume(x, y, place, -1, radius) - own.logVolume(x, y, i, i, radius);
        }
        return Math.max(0, sum / n + Math.log(others.xs.length / (n - 1.0)));
    }
}
