package org.graphshift.contrast;

import java.util.Arrays;
import java.util.List;

/** Which way an axis points is arbitrary, and is settled by a sign of 1 or -1. */
final class Signs {
    private Signs() {}

    /** The sign that makes a component's largest entry positive. */
    static int ofLargest(double[] component) {
        return Arrays.stream(component).reduce(0, (a, b) -> Math.abs(b) > Math.abs(a) ? b : a) < 0 ? -1 : 1;
    }

    /** A zero stays 0, and does not become -0. */
    static double[] apply(int sign, double[] values) {
        return sign > 0 ? values : Arrays.stream(values).map(value -> 0 - value).toArray();
    }

    /** To each of two axes, its own sign. */
    static List<double[]> apply(int[] signs, List<double[]> axes) {
        return List.of(apply(signs[0], axes.get(0)), apply(signs[1], axes.get(1)));
    }
}
