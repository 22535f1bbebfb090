package org.graphshift.neural;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.concurrent.ForkJoinPool;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class NeuralTest {
    private final Random random = new Random(1);

    @Test
    void productsOfAnyShapeAgreeWithTheDefinition() {
        for (int trial = 0; trial < 40; trial++) {
            SparseMatrix sparse = sparse(random.nextInt(40), random.nextInt(300));
            Matrix left = Matrices.dense(sparse);
            Matrix right = Matrix.gaussian(left.columns(), random.nextInt(200), random);
            Matrix expected = new Matrix(left.rows(), right.columns());
            for (int i = 0; i < left.rows(); i++) {
                for (int j = 0; j < right.columns(); j++) {
                    for (int k = 0; k < right.rows(); k++) {
                        expected.row(i)[j] += left.row(i)[k] * right.row(k)[j];
                    }
                }
            }
            for (Matrix product : List.of(
                    left.times(right),
                    sparse.times(right),
                    right.transposed()
                            .times(Matrices.dense(sparse.transposed()))
                            .transposed())) {
                assertThat(product.addScaled(-1, expected).sumOfSquares()).isLessThan(1e-6);
            }
        }
    }

    @Test
    void shapesThatDoNotMultiplyAreRefused() {
        assertThatThrownBy(() -> new Matrix(2, 3).times(new Matrix(4, 2))).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void theNumberOfThreadsChangesNoBit() {
        Matrix left = Matrix.gaussian(300, 301, random);
        Matrix right = Matrix.gaussian(301, 200, random);
        assertThat(product(left, right, 5)).isDeepEqualTo(product(left, right, 1));
    }

    @Test
    void tanhIsCloseEverywhereAndNeverPassesOne() {
        for (float x = -20; x < 20; x += 0.003f) {
            float[] row = {x};
            Activation.TANH.apply(row);
            assertThat((double) row[0]).isCloseTo(Math.tanh(x), within(1e-5)).isBetween(-1.0, 1.0);
        }
    }

    @ParameterizedTest
    @EnumSource
    void gradientsMatchTheNumericalOnes(Activation activation) {
        Layers layers = Layers.random(List.of(7, 5, 3), activation, Activation.LINEAR, random);
        layers.layers().get(0).bias().value().addScaled(0.2f, Matrix.gaussian(1, 5, random));
        Parameter input = new Parameter(Matrix.gaussian(4, 7, random));
        SparseMatrix sparse = sparse(4, 7);
        Gradients.check(layers.parameters(), () -> {
            Layers.Pass pass = layers.forward(sparse);
            pass.accumulate(pass.output().copy());
            return pass.output().sumOfSquares() / 2;
        });
        Gradients.check(List.of(input), () -> {
            Layers.Pass pass = layers.forward(input.value());
            input.gradient().addScaled(1, pass.backward(pass.output().copy()));
            return pass.output().sumOfSquares() / 2;
        });
    }

    @Test
    void theGradientCheckCatchesAWrongGradient() {
        Parameter x = new Parameter(Matrix.gaussian(2, 2, random));
        assertThatThrownBy(() -> Gradients.check(List.of(x), () -> {
                    x.decay(1.05f);
                    return x.value().sumOfSquares() / 2;
                }))
                .hasMessageContaining("relative error");
    }

    @Test
    void adamLearnsExclusiveOr() {
        Matrix input = new Matrix(new float[][] {{0, 0}, {0, 1}, {1, 0}, {1, 1}}, 2);
        Matrix target = new Matrix(new float[][] {{0}, {1}, {1}, {0}}, 1);
        Layers layers = Layers.random(List.of(2, 8, 1), Activation.TANH, Activation.LINEAR, random);
        Adam adam = new Adam(layers.parameters());
        for (int step = 0; step < 500; step++) {
            Layers.Pass pass = layers.forward(input);
            pass.accumulate(pass.output().copy().addScaled(-1, target));
            adam.step(0.02);
        }
        assertThat(layers.forward(input).output().addScaled(-1, target).sumOfSquares())
                .isLessThan(1e-4);
    }

    @Test
    void adamsFirstStepIsTheRateAndMovesOnlyTheRowsNamed() {
        Parameter table = new Parameter(new Matrix(2, 1), new Matrix(new float[][] {{3}, {-5}}, 1));
        new Adam(List.of(table)).step(0.1, new int[] {1});
        assertThat(table.value().row(0)[0]).isZero();
        assertThat(table.value().row(1)[0]).isCloseTo(0.1f, within(1e-6f));
        assertThat(table.gradient().row(1)[0]).isZero();
    }

    private static float[][] product(Matrix left, Matrix right, int threads) {
        ForkJoinPool pool = new ForkJoinPool(threads);
        try {
            return pool.submit(() -> left.times(right)).join().data();
        } finally {
            pool.shutdown();
        }
    }

    private SparseMatrix sparse(int rows, int columns) {
        SparseMatrix.Builder builder = new SparseMatrix.Builder();
        for (int i = 0; i < rows; i++) {
            for (int j = 0; j < columns; j++) {
                if (random.nextInt(3) == 0) {
                    builder.add(j, (float) random.nextGaussian());
                }
            }
            builder.endRow();
        }
        return builder.build(columns);
    }
}
