package org.graphshift.neural;

import java.util.Arrays;
import java.util.List;

/** The optimiser of Kingma and Ba (2015), with their decay rates. */
public final class Adam {
    private static final float MEAN_DECAY = 0.9f;
    private static final float SQUARE_DECAY = 0.999f;
    private static final float EPSILON = 1e-8f;

    /** Keeps the moments of an idle weight above the subnormal floats, whose arithmetic is very slow. */
    private static final float FLOOR = 1e-30f;

    private record Moments(Parameter parameter, Matrix mean, Matrix square) {}

    private final List<Moments> moments;
    private double meanDecayed = 1;
    private double squareDecayed = 1;

    public Adam(List<Parameter> parameters) {
        moments = parameters.stream()
                .map(parameter -> new Moments(parameter, zerosLike(parameter), zerosLike(parameter)))
                .toList();
    }

    private static Matrix zerosLike(Parameter parameter) {
        return new Matrix(parameter.value().rows(), parameter.value().columns());
    }

    /** Moves every parameter against its gradient, and clears the gradients. */
    public void step(double rate) {
        float size = advance(rate);
        for (Moments each : moments) {
            Matrix value = each.parameter.value();
            Parallel.each(value.rows(), 16L * value.columns(), row -> update(each, row, size));
        }
    }

    /** The step for tables of which a batch touches only these distinct rows. The other rows wait. */
    public void step(double rate, int[] rows) {
        float size = advance(rate);
        for (Moments each : moments) {
            Parallel.each(rows.length, 16L * each.mean.columns(), i -> update(each, rows[i], size));
        }
    }

    /** The rate, corrected for moments that started at zero. */
    private float advance(double rate) {
        meanDecayed *= MEAN_DECAY;
        squareDecayed *= SQUARE_DECAY;
        return (float) (rate * Math.sqrt(1 - squareDecayed) / (1 - meanDecayed));
    }

    private static void update(Moments moments, int row, float size) {
        float[] value = moments.parameter.value().row(row);
        float[] gradient = moments.parameter.gradient().row(row);
        float[] mean = moments.mean.row(row);
        float[] square = moments.square.row(row);
        // Three loops, each short enough to be vectorised.
        for (int j = 0; j < value.length; j++) {
            mean[j] = MEAN_DECAY * mean[j] + (1 - MEAN_DECAY) * gradient[j] + FLOOR;
        }
        for (int j = 0; j < value.length; j++) {
            square[j] = SQUARE_DECAY * square[j] + (1 - SQUARE_DECAY) * gradient[j] * gradient[j] + FLOOR;
        }
        for (int j = 0; j < value.length; j++) {
            value[j] -= size * mean[j] / ((float) Math.sqrt(square[j]) + EPSILON);
        }
        Arrays.fill(gradient, 0);
    }
}
