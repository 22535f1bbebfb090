package org.graphshift.measure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * Approximate eigenpairs of a symmetric operator from some steps of Lanczos iteration (1950), fully reorthogonalised.
 * Those at the two ends of the spectrum converge first. Takes O(steps) products and O(steps² n) other work.
 */
public final class Lanczos {
    /** A new direction this small, relative to the operator, is rounding: the basis spans an invariant subspace. */
    private static final double BREAKDOWN = 1e-13;

    private final List<double[]> basis = new ArrayList<>();
    private final SymmetricEigen tridiagonal;
    private final double lastCoupling;

    /** The operator writes the product of the matrix and its first argument to its second. */
    public Lanczos(BiConsumer<double[], double[]> operator, double[] start, int maxSteps) {
        double[] diagonal = new double[maxSteps];
        double[] couplings = new double[maxSteps];
        double[] next = start.clone();
        Vectors.normalise(next);
        double scale = 0;
        int steps = 0;
        do {
            double[] current = next;
            basis.add(current);
            next = new double[start.length];
            operator.accept(current, next);
            diagonal[steps] = Vectors.dot(next, current);
            // The recurrence first, then a pass over the whole basis for what rounding left.
            Vectors.addScaled(next, -diagonal[steps], current);
            if (steps > 0) {
                Vectors.addScaled(next, -couplings[steps - 1], basis.get(steps - 1));
            }
            for (double[] earlier : basis) {
                Vectors.addScaled(next, -Vectors.dot(next, earlier), earlier);
            }
            couplings[steps] = Vectors.normalise(next);
            scale = Math.max(scale, Math.abs(diagonal[steps]) + couplings[steps]);
            steps++;
        } while (steps < Math.min(maxSteps, start.length) && couplings[steps - 1] > BREAKDOWN * scale);
        lastCoupling = couplings[steps - 1];
        tridiagonal = SymmetricEigen.ofTridiagonal(Arrays.copyOf(diagonal, steps), Arrays.copyOf(couplings, steps - 1));
    }

    /** How many eigenpairs there are. They are numbered from the largest value down. */
    public int size() {
        return basis.size();
    }

    public double value(int pair) {
        return tridiagonal.value(pair);
    }

    /** Of unit length and either sign. */
    public double[] vector(int pair) {
        double[] mix = tridiagonal.vector(pair);
        double[] vector = new double[basis.get(0).length];
        for (int i = 0; i < mix.length; i++) {
            Vectors.addScaled(vector, mix[i], basis.get(i));
        }
        return vector;
    }

    /** The length of {@code A x - value x}. */
    public double residual(int pair) {
        return Math.abs(lastCoupling * tridiagonal.vector(pair)[size() - 1]);
    }
}
