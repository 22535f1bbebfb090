package org.graphshift.contrast;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.SingularValueDecomposition;
import org.graphshift.feature.Feature;
import org.graphshift.measure.Vectors;

/**
 * How much each feature counts in the two contrastive components or, in a design without loadings, how it correlates
 * with the two axes.
 *
 * @param components cPC 1 and cPC 2, each with one loading per feature
 */
public record Loadings(List<Feature> features, List<double[]> components) {

    /**
     * How loadings moved. Neither part changes when the components flip sign or turn within their plane.
     *
     * @param overall the root mean square sine of the angles between the two planes: 0 if they are one, 1 if they
     *     share nothing
     * @param perFeature how far each feature's pair of loadings moved, once the earlier plane is turned to fit best
     */
    public record Shift(double overall, List<Double> perFeature) {}

    /** The sign for each component that makes it agree with an earlier one. */
    int[] signsToward(Loadings earlier) {
        RealMatrix before = earlier.over(features);
        return IntStream.range(0, 2)
                .map(c -> Vectors.dot(components.get(c), before.getRow(c)) >= 0 ? 1 : -1)
                .toArray();
    }

    /** These loadings, flipped and turned within their plane to fit others of the same features best. */
    Loadings turnedTo(Loadings others) {
        return new Loadings(
                features, List.of(turned(over(features), others.over(features)).getData()));
    }

    /** The shift from earlier loadings. A feature that only one side has counts as 0 on the other. */
    public Shift shiftFrom(Loadings earlier) {
        List<Feature> both = Stream.concat(features.stream(), earlier.features.stream())
                .distinct()
                .toList();
        RealMatrix now = over(both);
        RealMatrix before = earlier.over(both);
        RealMatrix moved = now.subtract(turned(before, now));
        // Between orthonormal components, the overlap's square is the sum of the principal angles' squared cosines.
        double size = Math.max(overlap(now, now), overlap(before, before));
        double shared = size == 0 ? 1 : overlap(now, before) / size;
        return new Shift(
                Math.sqrt(Math.max(0, 1 - shared * shared)),
                IntStream.range(0, features.size())
                        .mapToObj(i -> moved.getColumnVector(i).getNorm())
                        .toList());
    }

    /** Solves the orthogonal Procrustes problem. */
    private static RealMatrix turned(RealMatrix plane, RealMatrix goal) {
        SingularValueDecomposition overlap = new SingularValueDecomposition(goal.multiply(plane.transpose()));
        return overlap.getU().multiply(overlap.getVT()).multiply(plane);
    }

    private static double overlap(RealMatrix a, RealMatrix b) {
        return a.multiply(b.transpose()).getFrobeniusNorm();
    }

    private RealMatrix over(List<Feature> others) {
        RealMatrix matrix = MatrixUtils.createRealMatrix(2, others.size());
        for (int column = 0; column < others.size(); column++) {
            int own = features.indexOf(others.get(column));
            if (own >= 0) {
                matrix.setColumn(
                        column, new double[] {components.get(0)[own], components.get(1)[own]});
            }
        }
        return matrix;
    }
}
