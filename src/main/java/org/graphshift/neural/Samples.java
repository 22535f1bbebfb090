package org.graphshift.neural;

/** What a layer takes in: a matrix with a row for each sample, dense or sparse. */
public sealed interface Samples permits Matrix, SparseMatrix {
    int rows();

    int columns();

    /** {@code sum += this * right}. */
    void addProduct(Matrix right, Matrix sum);

    Samples transposed();

    /** The given rows, in that order. They may repeat. */
    Samples select(int[] rows);

    default Matrix times(Matrix right) {
        Matrix product = new Matrix(rows(), right.columns());
        addProduct(right, product);
        return product;
    }
}
