package org.graphshift.measure;

/** In-place arithmetic on plain arrays, which Commons Math's vectors offer only through an iterator or a copy. */
public final class Vectors {
    private Vectors() {}

    public static double dot(double[] a, double[] b) {
        // Four running sums, because one would wait on its own last addition.
        double s0 = 0;
        double s1 = 0;
        double s2 = 0;
        double s3 = 0;
        int i = 0;
        for (; i + 3 < a.length; i += 4) {
            s0 += a[i] * b[i];
            s1 += a[i + 1] * b[i + 1];
            s2 += a[i + 2] * b[i + 2];
            s3 += a[i + 3] * b[i + 3];
        }
        for (; i < a.length; i++) {
            s0 += a[i] * b[i];
        }
        return (s0 + s1) + (s2 + s3);
    }

    /** {@code x += factor * y}. */
    public static void addScaled(double[] x, double factor, double[] y) {
        for (int i = 0; i < x.length; i++) {
            x[i] += factor * y[i];
        }
    }

    public static void add(double[] x, double constant) {
        for (int i = 0; i < x.length; i++) {
            x[i] += constant;
        }
    }

    public static void scale(double[] x, double factor) {
        for (int i = 0; i < x.length; i++) {
            x[i] *= factor;
        }
    }

    /** Entry by entry. */
    public static void multiply(double[] a, double[] b, double[] product) {
        for (int i = 0; i < product.length; i++) {
            product[i] = a[i] * b[i];
        }
    }

    public static double sum(double[] x) {
        double sum = 0;
        for (double value : x) {
            sum += value;
        }
        return sum;
    }

    /** The largest magnitude; 0 if there is none. */
    public static double largest(double[] x) {
        double largest = 0;
        for (double value : x) {
            largest = Math.abs(value) > largest ? Math.abs(value) : largest;
        }
        return largest;
    }

    /** Scales to unit length, unless the vector is zero, and returns the length that it had. */
    public static double normalise(double[] x) {
        double length = Math.sqrt(dot(x, x));
        if (length > 0) {
            scale(x, 1 / length);
        }
        return length;
    }
}
