package org.graphshift.neural;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.DoubleSupplier;

/** Checks backward passes against central differences. */
public final class Gradients {
    /** Large, because the losses are computed in floats. */
    private static final float STEP = 1f / 256;

    private Gradients() {}

    /**
     * Asserts that each parameter's gradient is not zero, and is within 1% of the numerical one in length. Keep the
     * model small, since every weight costs two passes, and the inputs of a ReLU or a maximum away from its kink.
     *
     * @param pass returns the loss and adds its gradient to the parameters, with the same random draws at each call
     */
    public static void check(List<Parameter> parameters, DoubleSupplier pass) {
        parameters.forEach(parameter -> parameter.gradient().clear());
        pass.getAsDouble();
        List<Matrix> claimed =
                parameters.stream().map(each -> each.gradient().copy()).toList();
        for (int i = 0; i < parameters.size(); i++) {
            Matrix numerical = numerical(parameters.get(i).value(), pass);
            double length = Math.sqrt(numerical.sumOfSquares());
            double error = Math.sqrt(numerical.addScaled(-1, claimed.get(i)).sumOfSquares());
            assertThat(length).as("length of the gradient of parameter %d", i).isPositive();
            assertThat(error / length)
                    .as("relative error in the gradient of parameter %d", i)
                    .isLessThan(0.01);
        }
    }

    private static Matrix numerical(Matrix value, DoubleSupplier loss) {
        Matrix slopes = new Matrix(value.rows(), value.columns());
        for (int i = 0; i < value.rows(); i++) {
            float[] row = value.row(i);
            for (int j = 0; j < row.length; j++) {
                float kept = row[j];
                row[j] = kept + STEP;
                double above = loss.getAsDouble();
                row[j] = kept - STEP;
                slopes.row(i)[j] = (float) ((above - loss.getAsDouble()) / (2 * STEP));
                row[j] = kept;
            }
        }
        return slopes;
    }
}
