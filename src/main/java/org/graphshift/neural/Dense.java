package org.graphshift.neural;

import java.util.List;
import java.util.random.RandomGenerator;

/**
 * The layer {@code activation(input * weights + bias)}. It keeps nothing of a pass, so one layer can serve several
 * inputs before a step, and their gradients add up.
 *
 * @param weights a row for each input and a column for each output
 * @param bias one row
 */
public record Dense(Parameter weights, Parameter bias, Activation activation) {

    /** Starts from the uniform weights of Glorot and Bengio (2010), and no bias. */
    public static Dense random(int inputs, int outputs, Activation activation, RandomGenerator random) {
        return of(Matrix.uniform(inputs, outputs, Math.sqrt(6.0 / (inputs + outputs)), random), activation);
    }

    /** Starts from these weights, which training overwrites, and no bias. */
    public static Dense of(Matrix weights, Activation activation) {
        return new Dense(new Parameter(weights), new Parameter(new Matrix(1, weights.columns())), activation);
    }

    public List<Parameter> parameters() {
        return List.of(weights, bias);
    }

    public Matrix forward(Samples input) {
        Matrix output = input.times(weights.value());
        for (int i = 0; i < output.rows(); i++) {
            Kernels.addScaled(output.row(i), 1, bias.value().row(0));
            activation.apply(output.row(i));
        }
        return output;
    }

    /**
     * Adds to the gradients of the parameters, for an input whose own gradient nobody needs.
     *
     * @param output what {@link #forward} gave for this input
     * @param gradient of the loss by the output; it is overwritten
     */
    public void accumulate(Samples input, Matrix output, Matrix gradient) {
        for (int i = 0; i < output.rows(); i++) {
            activation.backward(output.row(i), gradient.row(i));
        }
        input.transposed().addProduct(gradient, weights.gradient());
        Kernels.addScaled(bias.gradient().row(0), 1, gradient.columnSums());
    }

    /** As {@link #accumulate}, and returns the gradient by the input. */
    public Matrix backward(Samples input, Matrix output, Matrix gradient) {
        accumulate(input, output, gradient);
        return gradient.times(weights.value().transposed());
    }
}
