package org.graphshift.neural;

/** Sparse matrices written out, to be checked entry by entry. */
public final class Matrices {
    private Matrices() {}

    public static Matrix dense(SparseMatrix sparse) {
        Matrix dense = new Matrix(sparse.rows(), sparse.columns());
        for (int i = 0; i < sparse.rows(); i++) {
            for (int entry = sparse.offsets()[i]; entry < sparse.offsets()[i + 1]; entry++) {
                dense.row(i)[sparse.indices()[entry]] += sparse.values()[entry];
            }
        }
        return dense;
    }
}
