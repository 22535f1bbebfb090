package org.graphshift.neural;

import java.util.List;
import java.util.stream.IntStream;

/** Between a matrix with a row for each sample and columns of doubles, in which node features are kept. */
public final class Columns {
    private Columns() {}

    public static Matrix toMatrix(List<double[]> columns) {
        Matrix matrix = new Matrix(columns.get(0).length, columns.size());
        for (int i = 0; i < matrix.rows(); i++) {
            for (int j = 0; j < columns.size(); j++) {
                matrix.row(i)[j] = (float) columns.get(j)[i];
            }
        }
        return matrix;
    }

    public static List<double[]> of(Matrix matrix) {
        return IntStream.range(0, matrix.columns())
                .mapToObj(j -> IntStream.range(0, matrix.rows())
                        .mapToDouble(i -> matrix.row(i)[j])
                        .toArray())
                .toList();
    }
}
