package org.graphshift.contrast;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.graphshift.measure.SymmetricEigen;
import org.graphshift.measure.Vectors;
import org.jspecify.annotations.Nullable;

/**
 * Contrastive PCA (Abid et al. 2018): the two leading eigenvectors of {@code C_T - alpha C_B}. The automatic alpha is
 * that of Fujiwara et al. (2020), the best ratio of target to background variance in a plane, found by Dinkelbach's
 * iteration. Each round costs O(features³).
 *
 * @param components two unit vectors over the features, each with its largest loading positive. The second is zero if
 *     the features span only one direction, and the first too if they span none.
 */
record Cpca(double alpha, List<double[]> components) {
    /** Added to the background's variances, which bounds alpha where the background does not vary. */
    private static final double RIDGE = 1e-3;

    private static final double TOLERANCE = 1e-9;
    private static final double NO_VARIANCE = 1e-12;
    private static final int MAX_ROUNDS = 100;
    private static final int HEAD_START_STEPS = 10;

    /** The search for alpha begins at the plane of {@code start}, unless that is empty. */
    static Cpca fit(DMatrixRMaj target, DMatrixRMaj background, @Nullable Double givenAlpha, List<double[]> start) {

        if (CommonOps_DDRM.trace(target) + CommonOps_DDRM.trace(background) <= 0) {
            int width = target.numRows;
            return new Cpca(givenAlpha == null ? 0 : givenAlpha, List.of(new double[width], new double[width]));
        }
        // A direction in which neither network varies costs next to nothing, so it would be chosen, and show noise.
        DMatrixRMaj span = span(plus(target, 1, background));
        DMatrixRMaj t = within(span, target);
        DMatrixRMaj b = plus(within(span, background), RIDGE, CommonOps_DDRM.identity(span.numRows));
        DMatrixRMaj back = CommonOps_DDRM.transpose(span, null);
        double alpha = givenAlpha == null
                ? headStart(
                        t,
                        b,
                        start.stream().map(direction -> times(span, direction)).toList())
                : givenAlpha;
        List<double[]> plane = leading(t, b, alpha);
        for (int round = 0; givenAlpha == null && round < MAX_ROUNDS; round++) {
            double previous = alpha;
            alpha = variance(t, plane) / variance(b, plane);
            if (alpha - previous <= TOLERANCE * alpha) {
                break;
            }
            plane = leading(t, b, alpha);
        }
        double[] first = signed(times(back, plane.get(0)));
        double[] second = plane.size() > 1 ? signed(times(back, plane.get(1))) : new double[first.length];
        return new Cpca(alpha, List.of(first, second));
    }

    /** What this plane gains under its alpha: the target's variance in it, less alpha times the background's. */
    double gain(DMatrixRMaj target, DMatrixRMaj background) {
        return variance(plus(target, -alpha, background), components);
    }

    /**
     * The ratio in a plane near the best, from a few steps of subspace iteration with {@code C_B⁻¹ C_T}. The rounds
     * rise to the same alpha from that of any plane, and from this one they take a third as many eigendecompositions.
     */
    private static double headStart(DMatrixRMaj target, DMatrixRMaj background, List<double[]> start) {
        int n = target.numRows;
        DMatrixRMaj ratio = new DMatrixRMaj(n, n);
        if (n <= 2 || !CommonOps_DDRM.solveSPD(background, target, ratio)) {
            return 0;
        }
        List<double[]> plane = start;
        if (start.isEmpty()) {
            plane = List.of(new double[n], new double[n]);
            Arrays.setAll(plane.get(0), i -> 1);
            Arrays.setAll(plane.get(1), i -> i % 2);
        }
        for (int step = 0; step < HEAD_START_STEPS; step++) {
            plane = plane.stream().map(direction -> times(ratio, direction)).toList();
            Vectors.normalise(plane.get(0));
            Vectors.addScaled(plane.get(1), -Vectors.dot(plane.get(0), plane.get(1)), plane.get(0));
            Vectors.normalise(plane.get(1));
        }
        boolean isPlane = Math.abs(Vectors.dot(plane.get(1), plane.get(1)) - 1)
                        + Math.abs(Vectors.dot(plane.get(0), plane.get(1)))
                < TOLERANCE;
        return isPlane ? variance(target, plane) / variance(background, plane) : 0;
    }

    /** Orthonormal rows that span the directions with any variance. */
    private static DMatrixRMaj span(DMatrixRMaj covariance) {
        SymmetricEigen eigen = SymmetricEigen.of(covariance);
        return new DMatrixRMaj(IntStream.range(0, covariance.numRows)
                .filter(pair -> eigen.value(pair) > NO_VARIANCE * eigen.value(0))
                .mapToObj(eigen::vector)
                .toArray(double[][]::new));
    }

    private static DMatrixRMaj within(DMatrixRMaj span, DMatrixRMaj covariance) {
        return CommonOps_DDRM.multTransB(CommonOps_DDRM.mult(span, covariance, null), span, null);
    }

    private static DMatrixRMaj plus(DMatrixRMaj a, double factor, DMatrixRMaj b) {
        return CommonOps_DDRM.add(a, factor, b, null);
    }

    private static double[] times(DMatrixRMaj matrix, double[] vector) {
        return CommonOps_DDRM.mult(matrix, DMatrixRMaj.wrap(vector.length, 1, vector), null).data;
    }

    private static List<double[]> leading(DMatrixRMaj target, DMatrixRMaj background, double alpha) {
        SymmetricEigen eigen = SymmetricEigen.of(plus(target, -alpha, background));
        return IntStream.range(0, Math.min(2, target.numRows))
                .mapToObj(eigen::vector)
                .toList();
    }

    private static double variance(DMatrixRMaj covariance, List<double[]> plane) {
        return plane.stream()
                .mapToDouble(direction -> Vectors.dot(direction, times(covariance, direction)))
                .sum();
    }

    private static double[] signed(double[] direction) {
        return Signs.apply(Signs.ofLargest(direction), direction);
    }
}
