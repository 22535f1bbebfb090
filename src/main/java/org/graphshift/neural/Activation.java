package org.graphshift.neural;

/** A layer's non-linearity. Each one's slope follows from its output, so a layer need keep nothing else. */
public enum Activation {
    LINEAR {
        @Override
        public void apply(float[] row) {}

        @Override
        public void backward(float[] output, float[] gradient) {}
    },
    RELU {
        @Override
        public void apply(float[] row) {
            for (int j = 0; j < row.length; j++) {
                row[j] = Math.max(row[j], 0f);
            }
        }

        @Override
        public void backward(float[] output, float[] gradient) {
            for (int j = 0; j < output.length; j++) {
                // A step without a branch, which would be mispredicted half of the time.
                gradient[j] *= Math.min(output[j] * Float.MAX_VALUE, 1f);
            }
        }
    },
    /** By nine terms of Lambert's continued fraction, within 1e-5. {@code Math.tanh} is not vectorised. */
    TANH {
        /** Where the fraction comes closest to 1 from below. */
        private static final float SATURATED = 6.29f;

        @Override
        public void apply(float[] row) {
            for (int j = 0; j < row.length; j++) {
                row[j] = Math.max(-SATURATED, Math.min(SATURATED, row[j]));
            }
            for (int j = 0; j < row.length; j++) {
                float x = row[j];
                float s = x * x;
                row[j] = x
                        * (34459424f + s * (4729725f + s * (135135f + s * (990f + s))))
                        / (34459424f + s * (16216200f + s * (945945f + s * (13860f + s * 45f))));
            }
        }

        @Override
        public void backward(float[] output, float[] gradient) {
            for (int j = 0; j < output.length; j++) {
                gradient[j] *= 1 - output[j] * output[j];
            }
        }
    },
    SIGMOID {
        @Override
        public void apply(float[] row) {
            Kernels.scale(row, 0.5f);
            TANH.apply(row);
            for (int j = 0; j < row.length; j++) {
                row[j] = 0.5f + 0.5f * row[j];
            }
        }

        @Override
        public void backward(float[] output, float[] gradient) {
            for (int j = 0; j < output.length; j++) {
                gradient[j] *= output[j] * (1 - output[j]);
            }
        }
    };

    /** Replaces each entry with its activation. */
    public abstract void apply(float[] row);

    /** Turns the gradient by the output into the gradient by the input, in place. */
    public abstract void backward(float[] output, float[] gradient);
}
