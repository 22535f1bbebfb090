package org.graphshift.contrast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.apache.commons.math3.util.Combinations;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.graphshift.measure.Vectors;
import org.junit.jupiter.api.Test;

class SparseCpcaTest {
    private final Random random = new Random(1);

    @Test
    void threeFeaturesComeCloseToTheBestThreeOfAll() {
        for (int trial = 0; trial < 20; trial++) {
            DMatrixRMaj target = correlations(10);
            DMatrixRMaj background = correlations(10);
            double best = 0;
            for (int[] three : new Combinations(10, 3)) {
                best = Math.max(
                        best,
                        Cpca.fit(
                                        CommonOps_DDRM.extract(target, three, 3, three, 3, null),
                                        CommonOps_DDRM.extract(background, three, 3, three, 3, null),
                                        null,
                                        List.of())
                                .alpha());
            }
            Cpca sparse = new SparseCpca(target, background, null).fit(3);
            assertThat(used(sparse)).hasSize(3);
            assertThat(sparse.alpha()).isBetween(0.8 * best, best * (1 + 1e-9));
            assertThat(Vectors.dot(
                            sparse.components().get(0), sparse.components().get(1)))
                    .isCloseTo(0, within(1e-9));
        }
    }

    @Test
    void aGivenAlphaPicksTheFeaturesWithTheMostVarianceLeft() {
        DMatrixRMaj target = CommonOps_DDRM.diag(9, 0.1, 5, 4, 1);
        DMatrixRMaj background = CommonOps_DDRM.diag(9, 0.001, 1, 1, 1);
        assertThat(used(new SparseCpca(target, background, 1.0).fit(2))).containsExactly(2, 3);
        assertThat(used(new SparseCpca(target, background, 0.0).fit(2))).containsExactly(0, 2);
    }

    @Test
    void neitherACopyNorAConstantTakesAPlace() {
        DMatrixRMaj target = new DMatrixRMaj(new double[][] {{1, 1, 0, 0}, {1, 1, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 1}});
        DMatrixRMaj background = CommonOps_DDRM.diag(0, 0, 0, 1);
        assertThat(used(new SparseCpca(target, background, null).fit(2)))
                .hasSize(2)
                .contains(3)
                .doesNotContain(2);
    }

    private DMatrixRMaj correlations(int width) {
        return new DMatrixRMaj(new PearsonsCorrelation(IntStream.range(0, width + 3)
                        .mapToObj(row -> random.doubles(width).toArray())
                        .toArray(double[][]::new))
                .getCorrelationMatrix()
                .getData());
    }

    private static int[] used(Cpca fit) {
        return IntStream.range(0, fit.components().get(0).length)
                .filter(i -> fit.components().get(0)[i] != 0 || fit.components().get(1)[i] != 0)
                .toArray();
    }
}
