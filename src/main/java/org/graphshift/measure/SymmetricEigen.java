package org.graphshift.measure;

import java.util.Arrays;
import org.apache.commons.math3.linear.EigenDecomposition;
import org.apache.commons.math3.linear.RealMatrix;

/**
 * The eigenpairs of a small symmetric matrix, from the largest value down.
 *
 * <p>Commons Math judges convergence relative to the diagonal, and gives up on a matrix with several eigenvalues near
 * zero. So the matrix is solved with its whole spectrum shifted away from zero, which leaves the vectors as they are.
 */
public final class SymmetricEigen {
    private final EigenDecomposition shifted;
    private final double shift;

    private SymmetricEigen(EigenDecomposition shifted, double shift) {
        this.shifted = shifted;
        this.shift = shift;
    }

    /** Reads the lower triangle only, so rounding cannot make the matrix unsymmetric. */
    public static SymmetricEigen of(RealMatrix matrix) {
        double shift = 2 * matrix.getFrobeniusNorm();
        RealMatrix symmetric = matrix.copy();
        for (int i = 0; i < matrix.getRowDimension(); i++) {
            symmetric.addToEntry(i, i, shift);
            for (int j = 0; j < i; j++) {
                symmetric.setEntry(j, i, matrix.getEntry(i, j));
            }
        }
        return new SymmetricEigen(new EigenDecomposition(symmetric), shift);
    }

    static SymmetricEigen ofTridiagonal(double[] diagonal, double[] beside) {
        double shift = 2 * Math.sqrt(Vectors.dot(diagonal, diagonal) + 2 * Vectors.dot(beside, beside));
        double[] raised = Arrays.stream(diagonal).map(value -> value + shift).toArray();
        return new SymmetricEigen(new EigenDecomposition(raised, beside), shift);
    }

    public double value(int pair) {
        return shifted.getRealEigenvalue(pair) - shift;
    }

    public double[] vector(int pair) {
        return shifted.getEigenvector(pair).toArray();
    }
}
