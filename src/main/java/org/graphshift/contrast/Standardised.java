package org.graphshift.contrast;

import java.nio.DoubleBuffer;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.RealMatrix;
import org.graphshift.feature.FeatureTable;
import org.graphshift.measure.Vectors;

/** One network's feature columns on a standard scale, and their covariance over n - 1. */
record Standardised(List<double[]> columns, RealMatrix covariance) {

    /**
     * The rows of some tables, one table after another. Each table's column is scaled by itself or, if {@code joint},
     * together with that of {@code all} the tables in the contrast.
     */
    static Standardised of(List<FeatureTable> own, List<FeatureTable> all, boolean joint) {
        int rows = own.stream().mapToInt(table -> table.columns().get(0).length).sum();
        List<double[]> columns = new ArrayList<>();
        for (int i = 0; i < own.get(0).columns().size(); i++) {
            DoubleBuffer stacked = DoubleBuffer.allocate(rows);
            for (double[] part : column(own, i)) {
                stacked.put((joint ? Scale.of(column(all, i)) : Scale.of(part)).apply(part));
            }
            columns.add(stacked.array());
        }
        return new Standardised(columns, covariance(columns));
    }

    private static double[][] column(List<FeatureTable> tables, int feature) {
        return tables.stream().map(table -> table.columns().get(feature)).toArray(double[][]::new);
    }

    /** Commons Math's Covariance gives the same, but finds each column's mean again for every pair. */
    static RealMatrix covariance(List<double[]> columns) {
        int n = columns.get(0).length;
        double[] means =
                columns.stream().mapToDouble(column -> Scale.of(column).mean()).toArray();
        double[][] covariance = new double[means.length][means.length];
        for (int i = 0; i < means.length; i++) {
            for (int j = 0; j <= i; j++) {
                covariance[i][j] = (Vectors.dot(columns.get(i), columns.get(j)) - n * means[i] * means[j]) / (n - 1);
                covariance[j][i] = covariance[i][j];
            }
        }
        return new Array2DRowRealMatrix(covariance, false);
    }

    /** Each node's coordinate along a direction in feature space. */
    double[] along(double[] direction) {
        double[] coordinates = new double[columns.get(0).length];
        for (int i = 0; i < direction.length; i++) {
            Vectors.addScaled(coordinates, direction[i], columns.get(i));
        }
        return coordinates;
    }
}
