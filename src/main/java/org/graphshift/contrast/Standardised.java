package org.graphshift.contrast;

import java.nio.DoubleBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.graphshift.feature.Moments;
import org.graphshift.measure.Vectors;

/**
 * One network's features on a standard scale, and their covariance over n - 1. The covariance follows from the tables'
 * moments, so a stored background's columns are read only to place its nodes.
 *
 * @param parts the tables whose rows, one table after another, are the network's
 */
record Standardised(List<Part> parts, DMatrixRMaj covariance) {

    /** A table, and the scale of each of its columns. */
    record Part(Rows table, List<Scale> scales) {}

    /** Each table's column is scaled by itself or, if {@code joint}, together with that of {@code all} the tables. */
    static Standardised of(List<Rows> own, List<Rows> all, boolean joint) {
        List<Part> parts = own.stream()
                .map(table -> new Part(table, scales(joint ? all : List.of(table))))
                .toList();
        return new Standardised(parts, covariance(parts));
    }

    /** The scale of each column, over the rows of some tables together. */
    static List<Scale> scales(List<Rows> tables) {
        List<Moments> moments = tables.stream().map(Rows::moments).toList();
        return IntStream.range(0, moments.get(0).means().length)
                .mapToObj(column -> Scale.of(moments, column))
                .toList();
    }

    /** The standardised values, a column for each feature. */
    List<double[]> columns() {
        return IntStream.range(0, covariance.numRows).mapToObj(this::column).toList();
    }

    /** The correlation of each feature with some coordinates of the nodes; 0 where either is constant. */
    double[] correlations(double[] coordinates) {
        double[] axis = Scale.of(coordinates).apply(coordinates);
        return IntStream.range(0, covariance.numRows)
                .mapToObj(this::column)
                .mapToDouble(column -> Vectors.dot(axis, Scale.of(column).apply(column)) / axis.length)
                .toArray();
    }

    private double[] column(int feature) {
        DoubleBuffer stacked = DoubleBuffer.allocate(rows(parts));
        parts.forEach(part ->
                stacked.put(part.scales.get(feature).apply(part.table.columns().get(feature))));
        return stacked.array();
    }

    /** Each node's coordinate along a direction in feature space. */
    double[] along(double[] direction) {
        double[] coordinates = new double[rows(parts)];
        int first = 0;
        for (Part part : parts) {
            for (int i = 0; i < direction.length; i++) {
                part.scales
                        .get(i)
                        .addTo(
                                coordinates,
                                first,
                                direction[i],
                                part.table.columns().get(i));
            }
            first += part.table.moments().count();
        }
        return coordinates;
    }

    private static DMatrixRMaj covariance(List<Part> parts) {
        int width = parts.get(0).scales.size();
        int rows = rows(parts);
        double[] sums = new double[width];
        double[][] products = new double[width][width];
        for (Part part : parts) {
            Moments moments = part.table.moments();
            double[] factors = new double[width];
            double[] means = new double[width];
            for (int i = 0; i < width; i++) {
                factors[i] = part.scales.get(i).factor();
                means[i] = factors[i] * (moments.means()[i] - part.scales.get(i).mean());
                sums[i] += moments.count() * means[i];
                for (int j = 0; j <= i; j++) {
                    products[i][j] +=
                            moments.product(i, j) * factors[i] * factors[j] + moments.count() * means[i] * means[j];
                }
            }
        }
        for (int i = 0; i < width; i++) {
            for (int j = 0; j <= i; j++) {
                products[i][j] = (products[i][j] - sums[i] * sums[j] / rows) / (rows - 1);
                products[j][i] = products[i][j];
            }
        }
        return new DMatrixRMaj(products);
    }

    private static int rows(List<Part> parts) {
        return parts.stream().mapToInt(part -> part.table.moments().count()).sum();
    }
}
