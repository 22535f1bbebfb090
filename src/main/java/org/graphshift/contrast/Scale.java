package org.graphshift.contrast;

import java.util.ArrayList;
import java.util.List;
import org.graphshift.feature.Moments;

/** The mean and population deviation of some values. A deviation that is only rounding noise is 0. */
record Scale(double mean, double deviation) {
    private static final double NOISE = 1e-9;

    static Scale of(double[]... columns) {
        List<Moments> parts = new ArrayList<>();
        for (double[] column : columns) {
            parts.add(Moments.of(List.of(column)));
        }
        return of(parts, 0);
    }

    /** Of one column over several tables. */
    static Scale of(List<Moments> tables, int column) {
        double sum = 0;
        long count = 0;
        for (Moments table : tables) {
            count += table.count();
            sum += table.count() * table.means()[column];
        }
        double mean = sum / count;
        double squares = 0;
        for (Moments table : tables) {
            double gap = table.means()[column] - mean;
            squares += table.product(column, column) + table.count() * gap * gap;
        }
        double deviation = Math.sqrt(squares / count);
        return new Scale(mean, deviation <= NOISE * Math.abs(mean) ? 0 : deviation);
    }

    /** What turns a distance from the mean into deviations; 0 on a constant scale. */
    double factor() {
        return deviation == 0 ? 0 : 1 / deviation;
    }

    /** Values in deviations from the mean. */
    double[] apply(double[] column) {
        double[] scaled = new double[column.length];
        addTo(scaled, 0, 1, column);
        return scaled;
    }

    /** Adds a multiple of those to an array, from some place on. */
    void addTo(double[] sums, int first, double multiple, double[] column) {
        double factor = multiple * factor();
        for (int i = 0; i < column.length; i++) {
            sums[first + i] += factor * (column[i] - mean);
        }
    }
}
