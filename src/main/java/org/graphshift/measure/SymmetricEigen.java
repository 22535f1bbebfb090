package org.graphshift.measure;

import java.util.Arrays;
import java.util.Comparator;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;

/**
 * The eigenpairs of a small symmetric matrix, from the largest value down.
 *
 * <p>Convergence is judged relative to the diagonal, which is slow where several eigenvalues lie near zero. So the
 * matrix is solved with its whole spectrum shifted away from zero, which leaves the vectors as they are.
 */
public final class SymmetricEigen {
    private final EigenDecomposition_F64<DMatrixRMaj> shifted;
    private final double shift;
    private final Integer[] descending;

    /** Takes the matrix over. */
    private SymmetricEigen(DMatrixRMaj matrix) {
        shift = 2 * Math.sqrt(Vectors.dot(matrix.data, matrix.data));
        for (int i = 0; i < matrix.numRows; i++) {
            matrix.add(i, i, shift);
        }
        shifted = DecompositionFactory_DDRM.eig(matrix.numRows, true, true);
        if (!shifted.decompose(matrix)) {
            throw new ArithmeticException("the eigenvalues of a symmetric matrix did not converge");
        }
        descending = new Integer[matrix.numRows];
        Arrays.setAll(descending, pair -> pair);
        Arrays.sort(descending, Comparator.comparingDouble(pair -> -shifted.getEigenvalue(pair).real));
    }

    /** The matrix is taken to be symmetric up to rounding, and is left as it is. */
    public static SymmetricEigen of(DMatrixRMaj matrix) {
        return new SymmetricEigen(matrix.copy());
    }

    static SymmetricEigen ofTridiagonal(double[] diagonal, double[] beside) {
        DMatrixRMaj matrix = new DMatrixRMaj(diagonal.length, diagonal.length);
        for (int i = 0; i < diagonal.length; i++) {
            matrix.set(i, i, diagonal[i]);
            if (i > 0) {
                matrix.set(i, i - 1, beside[i - 1]);
                matrix.set(i - 1, i, beside[i - 1]);
            }
        }
        return new SymmetricEigen(matrix);
    }

    public double value(int pair) {
        return shifted.getEigenvalue(descending[pair]).real - shift;
    }

    public double[] vector(int pair) {
        return shifted.getEigenVector(descending[pair]).data.clone();
    }
}
