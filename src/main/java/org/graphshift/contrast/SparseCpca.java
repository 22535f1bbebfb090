package org.graphshift.contrast;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.graphshift.measure.Vectors;
import org.jspecify.annotations.Nullable;

/**
 * Contrastive PCA on the few features that serve it best, so that every other loading is exactly 0. Cutting small
 * loadings off a dense solution would not do, since its features often count only by cancelling each other.
 *
 * <p>The search is local. It starts from the dense solution's largest loadings, and again from the best pair grown
 * greedily, and exchanges one feature at a time while that helps. The pairs take O(features²) small fits, and each round
 * of exchanges O(size × features).
 */
record SparseCpca(
        DMatrixRMaj target,
        DMatrixRMaj background,
        @Nullable Double alpha) {
    /** A gain must exceed rounding, so that of two equal features the earlier and simpler one stays. */
    private static final double LEAST_GAIN = 1e-6;

    /** Pairs are tried among so many features, those with the largest dense loadings. */
    private static final int PAIRED = 40;

    /** Some features, ascending, and the fit on them alone. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Choice(int[] features, Cpca fit, boolean spansPlane, double merit) {
        /** A line has a better ratio than any plane through it, which must not reward a copy of a feature. */
        Choice or(Choice other) {
            boolean better = spansPlane == other.spansPlane
                    ? other.merit > merit + LEAST_GAIN * Math.abs(merit)
                    : other.spansPlane;
            return better ? other : this;
        }
    }

    /** The fit in which at most {@code size} features, from 2 up, have a loading. */
    Cpca fit(int size) {
        Cpca dense = Cpca.fit(target, background, alpha, List.of());
        int[] varying = IntStream.range(0, target.numRows)
                .filter(i -> target.get(i, i) + background.get(i, i) > 0)
                .toArray();
        if (varying.length <= size) {
            return varying.length == 0 ? dense : widened(choose(varying));
        }
        int[] ranked = IntStream.of(varying)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -Math.hypot(
                        dense.components().get(0)[i], dense.components().get(1)[i])))
                .mapToInt(i -> i)
                .toArray();
        Choice grown = choose(ranked[0], ranked[1]);
        for (int a = 2; a < Math.min(PAIRED, ranked.length); a++) {
            for (int b = 0; b < a; b++) {
                grown = grown.or(choose(ranked[a], ranked[b]));
            }
        }
        while (grown.features.length < size) {
            grown = bestWithOneMore(grown.features, varying);
        }
        return widened(exchanged(choose(Arrays.copyOf(ranked, size)), varying).or(exchanged(grown, varying)));
    }

    private Choice exchanged(Choice start, int[] varying) {
        Choice best = start;
        for (int leaving : start.features) {
            best = best.or(bestWithOneMore(
                    IntStream.of(start.features).filter(i -> i != leaving).toArray(), varying));
        }
        return Arrays.equals(best.features, start.features) ? start : exchanged(best, varying);
    }

    private Choice bestWithOneMore(int[] kept, int[] varying) {
        return IntStream.of(varying)
                .filter(i -> Arrays.binarySearch(kept, i) < 0)
                .mapToObj(i -> choose(
                        IntStream.concat(IntStream.of(kept), IntStream.of(i)).toArray()))
                .reduce(Choice::or)
                .orElseThrow();
    }

    /** The merit is what cPCA maximises: the ratio of the variances, or their difference at a given alpha. */
    private Choice choose(int... unsorted) {
        int[] features = IntStream.of(unsorted).sorted().toArray();
        DMatrixRMaj t = CommonOps_DDRM.extract(target, features, features.length, features, features.length, null);
        DMatrixRMaj b = CommonOps_DDRM.extract(background, features, features.length, features, features.length, null);
        Cpca fit = Cpca.fit(t, b, alpha, List.of());
        double[] second = fit.components().get(1);
        double merit = alpha == null ? fit.alpha() : fit.gain(t, b);
        return new Choice(features, fit, Vectors.dot(second, second) > 0, merit);
    }

    private Cpca widened(Choice choice) {
        return new Cpca(
                choice.fit.alpha(),
                choice.fit.components().stream()
                        .map(few -> {
                            double[] all = new double[target.numRows];
                            for (int i = 0; i < few.length; i++) {
                                all[choice.features[i]] = few[i];
                            }
                            return all;
                        })
                        .toList());
    }
}
