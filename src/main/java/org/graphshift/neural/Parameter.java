package org.graphshift.neural;

/** Something learned. Backward passes add to its gradient, and a step of {@link Adam} clears it. */
public record Parameter(Matrix value, Matrix gradient) {
    public Parameter(Matrix value) {
        this(value, new Matrix(value.rows(), value.columns()));
    }

    /** Adds the gradient of the penalty {@code strength / 2 * |value|^2}. */
    public void decay(float strength) {
        gradient.addScaled(strength, value);
    }
}
