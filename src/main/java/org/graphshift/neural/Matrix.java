package org.graphshift.neural;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;

/** A dense, mutable matrix of floats. Each row is an array of its own, which callers read and write directly. */
public final class Matrix implements Samples {
    /** How much of a product's right factor is used at a time, so that it stays in the processor's cache. */
    private static final int FLOATS_PER_PANEL = 32_768;

    private static final int TILE = 16;

    private final float[][] data;
    private final int columns;

    /** All zeros. */
    public Matrix(int rows, int columns) {
        this.data = new float[rows][];
        this.columns = columns;
        for (int i = 0; i < rows; i++) {
            data[i] = new float[columns];
        }
    }

    /** Shares the arrays, which must all have this many columns. */
    public Matrix(float[][] rows, int columns) {
        for (float[] row : rows) {
            require(row.length == columns, "rows of different lengths");
        }
        this.data = rows;
        this.columns = columns;
    }

    /** Entries drawn evenly from {@code [-bound, bound)}. */
    public static Matrix uniform(int rows, int columns, double bound, RandomGenerator random) {
        return filled(rows, columns, column -> bound * (2 * random.nextDouble() - 1));
    }

    /** Entries drawn from the standard normal distribution. */
    public static Matrix gaussian(int rows, int columns, RandomGenerator random) {
        return filled(rows, columns, column -> random.nextGaussian());
    }

    private static Matrix filled(int rows, int columns, IntToDoubleFunction entry) {
        Matrix matrix = new Matrix(rows, columns);
        for (float[] row : matrix.data) {
            for (int j = 0; j < columns; j++) {
                row[j] = (float) entry.applyAsDouble(j);
            }
        }
        return matrix;
    }

    @Override
    public int rows() {
        return data.length;
    }

    @Override
    public int columns() {
        return columns;
    }

    /** The row itself, not a copy. */
    public float[] row(int row) {
        return data[row];
    }

    float[][] data() {
        return data;
    }

    public Matrix copy() {
        return columns(0, columns);
    }

    /** Shares the rows with this matrix, so a change to either shows in both. */
    @Override
    public Matrix select(int[] rows) {
        float[][] selected = new float[rows.length][];
        Arrays.setAll(selected, i -> data[rows[i]]);
        return new Matrix(selected, columns);
    }

    /** A copy of the columns in {@code [from, to)}. Those past the last are zero. */
    public Matrix columns(int from, int to) {
        float[][] part = new float[rows()][];
        Arrays.setAll(part, i -> Arrays.copyOfRange(data[i], from, to));
        return new Matrix(part, to - from);
    }

    /** A new matrix of these columns, followed by the other's. */
    public Matrix beside(Matrix right) {
        require(rows() == right.rows(), "different numbers of rows");
        Matrix both = columns(0, columns + right.columns);
        for (int i = 0; i < rows(); i++) {
            System.arraycopy(right.data[i], 0, both.data[i], columns, right.columns);
        }
        return both;
    }

    @Override
    public Matrix transposed() {
        Matrix flipped = new Matrix(columns, rows());
        for (int from = 0; from < rows(); from += TILE) {
            flip(from, Math.min(rows(), from + TILE), flipped.data);
        }
        return flipped;
    }

    private void flip(int from, int to, float[][] flipped) {
        for (int j = 0; j < columns; j++) {
            float[] column = flipped[j];
            for (int i = from; i < to; i++) {
                column[i] = data[i][j];
            }
        }
    }

    /** Fastest when {@code right} has 64 columns or more. */
    @Override
    public void addProduct(Matrix right, Matrix sum) {
        requireProduct(this, right, sum);
        int panel = 4 * Math.max(1, FLOATS_PER_PANEL / 4 / Math.max(1, right.columns));
        Parallel.blocks(rows(), (long) columns * right.columns, (from, to) -> {
            for (int k = 0; k < columns; k += panel) {
                for (int i = from; i < to; i++) {
                    Kernels.addRows(sum.data[i], data[i], right.data, k, Math.min(columns, k + panel));
                }
            }
        });
    }

    /** {@code this += factor * other}; returns this. */
    public Matrix addScaled(float factor, Matrix other) {
        require(rows() == other.rows() && columns == other.columns, "different shapes");
        for (int i = 0; i < rows(); i++) {
            Kernels.addScaled(data[i], factor, other.data[i]);
        }
        return this;
    }

    /** Multiplies in place, and returns this. */
    public Matrix scale(float factor) {
        for (float[] row : data) {
            Kernels.scale(row, factor);
        }
        return this;
    }

    /** Scales each row but a zero one to unit length, in place, and returns this. */
    public Matrix normaliseRows() {
        for (float[] row : data) {
            Kernels.normalise(row);
        }
        return this;
    }

    /** Subtracts each column's mean, in place, and returns this. */
    public Matrix centre() {
        float[] totals = columnSums();
        for (float[] row : data) {
            Kernels.addScaled(row, -1f / rows(), totals);
        }
        return this;
    }

    public float[] columnSums() {
        float[] sums = new float[columns];
        for (float[] row : data) {
            Kernels.addScaled(sums, 1, row);
        }
        return sums;
    }

    public double sumOfSquares() {
        double sum = 0;
        for (float[] row : data) {
            sum += Kernels.dot(row, row);
        }
        return sum;
    }

    public void clear() {
        for (float[] row : data) {
            Arrays.fill(row, 0);
        }
    }

    static void requireProduct(Samples left, Matrix right, Matrix sum) {
        require(
                left.columns() == right.rows() && left.rows() == sum.rows() && right.columns == sum.columns,
                "shapes that do not multiply");
    }

    private static void require(boolean holds, String fault) {
        if (!holds) {
            throw new IllegalArgumentException("matrices with " + fault);
        }
    }
}
