package org.graphshift.view;

import java.util.Arrays;

/** Rounds what is only drawn, which makes it a quarter of the size. */
final class Digits {
    private Digits() {}

    /** To four significant digits; whole numbers stay as they are. */
    static double round(double value) {
        if (!Double.isFinite(value) || value == Math.rint(value) || Math.abs(value) < 1e-300) {
            return value;
        }
        double scale = Math.pow(10, Math.max(0, 3 - Math.floor(Math.log10(Math.abs(value)))));
        return Math.rint(value * scale) / scale;
    }

    /** The values in some rows of a column. */
    static double[] pick(double[] column, int[] rows) {
        return Arrays.stream(rows).mapToDouble(row -> round(column[row])).toArray();
    }

    /** The same for coordinates, which need only be right to a thousandth of the furthest. */
    static double[] place(double[] axis, int[] rows) {
        double furthest = Arrays.stream(axis).map(Math::abs).reduce(1e-9, Math::max);
        double scale = Math.pow(10, Math.max(0, Math.ceil(2.5 - Math.log10(furthest))));
        return Arrays.stream(rows)
                .mapToDouble(row -> Math.rint(axis[row] * scale) / scale)
                .toArray();
    }
}
