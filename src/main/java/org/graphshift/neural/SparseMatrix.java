package org.graphshift.neural;

import com.carrotsearch.hppc.FloatArrayList;
import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;

/**
 * A matrix in compressed rows: the entries of row {@code i} are at {@code [offsets[i], offsets[i + 1])}, in any order.
 * The arrays are exposed for tight loops.
 *
 * @param indices each entry's column
 */
@SuppressWarnings("ArrayRecordComponent") // Flat arrays are the point; matrices are never compared.
public record SparseMatrix(int columns, int[] offsets, int[] indices, float[] values) implements Samples {

    /** Collects a matrix row by row. */
    public static final class Builder {
        private final IntArrayList offsets = IntArrayList.from(0);
        private final IntArrayList indices = new IntArrayList();
        private final FloatArrayList values = new FloatArrayList();

        public void add(int column, float value) {
            indices.add(column);
            values.add(value);
        }

        public void endRow() {
            offsets.add(indices.size());
        }

        public SparseMatrix build(int columns) {
            return new SparseMatrix(columns, offsets.toArray(), indices.toArray(), values.toArray());
        }
    }

    @Override
    public int rows() {
        return offsets.length - 1;
    }

    /** How many entries a row has. */
    public int size(int row) {
        return offsets[row + 1] - offsets[row];
    }

    public float sum(int row) {
        float sum = 0;
        for (int entry = offsets[row]; entry < offsets[row + 1]; entry++) {
            sum += values[entry];
        }
        return sum;
    }

    /** Scales each row but a zero one to unit length, in place, and returns this. */
    public SparseMatrix normaliseRows() {
        for (int i = 0; i < rows(); i++) {
            float[] row = Arrays.copyOfRange(values, offsets[i], offsets[i + 1]);
            Kernels.normalise(row);
            System.arraycopy(row, 0, values, offsets[i], row.length);
        }
        return this;
    }

    @Override
    public void addProduct(Matrix right, Matrix sum) {
        Matrix.requireProduct(this, right, sum);
        Parallel.each(
                rows(),
                (values.length / Math.max(1, rows()) + 1L) * right.columns(),
                i -> Kernels.addPickedRows(sum.row(i), values, right, indices, offsets[i], offsets[i + 1]));
    }

    /** Its rows come out in ascending order of column. */
    @Override
    public SparseMatrix transposed() {
        int[] starts = new int[columns + 1];
        for (int column : indices) {
            starts[column + 1]++;
        }
        for (int column = 0; column < columns; column++) {
            starts[column + 1] += starts[column];
        }
        int[] next = starts.clone();
        SparseMatrix flipped = new SparseMatrix(rows(), starts, new int[indices.length], new float[indices.length]);
        for (int i = 0; i < rows(); i++) {
            for (int entry = offsets[i]; entry < offsets[i + 1]; entry++) {
                int slot = next[indices[entry]]++;
                flipped.indices[slot] = i;
                flipped.values[slot] = values[entry];
            }
        }
        return flipped;
    }

    @Override
    public SparseMatrix select(int[] rows) {
        Builder selected = new Builder();
        for (int row : rows) {
            selected.indices.add(indices, offsets[row], size(row));
            selected.values.add(values, offsets[row], size(row));
            selected.endRow();
        }
        return selected.build(columns);
    }
}
