package org.graphshift.contrast;

/** The mean and population deviation of some values. A deviation that is only rounding noise is 0. */
record Scale(double mean, double deviation) {
    private static final double NOISE = 1e-9;

    static Scale of(double[]... columns) {
        double sum = 0;
        long count = 0;
        for (double[] column : columns) {
            count += column.length;
            for (double value : column) {
                sum += value;
            }
        }
        double mean = sum / count;
        double squares = 0;
        for (double[] column : columns) {
            for (double value : column) {
                squares += (value - mean) * (value - mean);
            }
        }
        double deviation = Math.sqrt(squares / count);
        return new Scale(mean, deviation <= NOISE * Math.abs(mean) ? 0 : deviation);
    }

    /** Values in deviations from the mean; all 0 on a constant scale. */
    double[] apply(double[] column) {
        double[] scaled = new double[column.length];
        for (int i = 0; deviation != 0 && i < column.length; i++) {
            scaled[i] = (column[i] - mean) / deviation;
        }
        return scaled;
    }
}
