package org.graphshift.neural;

/**
 * Arithmetic on rows of floats.
 *
 * <p>The JIT vectorises a loop only if its body is short and every array in it has the same index. So products are sums
 * of whole rows, four at a pass; with eight, or with two outputs, the loop stays scalar and is four times slower.
 * {@code Math.fma} is avoided, because it is very slow on a processor that lacks the instruction.
 */
public final class Kernels {
    private Kernels() {}

    /** {@code x += factor * y}. */
    public static void addScaled(float[] x, float factor, float[] y) {
        for (int j = 0; j < x.length; j++) {
            x[j] += factor * y[j];
        }
    }

    public static void scale(float[] row, float factor) {
        for (int j = 0; j < row.length; j++) {
            row[j] *= factor;
        }
    }

    public static float dot(float[] a, float[] b) {
        // Four running sums, because one would wait on its own last addition.
        float s0 = 0;
        float s1 = 0;
        float s2 = 0;
        float s3 = 0;
        int j = 0;
        for (; j + 3 < a.length; j += 4) {
            s0 += a[j] * b[j];
            s1 += a[j + 1] * b[j + 1];
            s2 += a[j + 2] * b[j + 2];
            s3 += a[j + 3] * b[j + 3];
        }
        for (; j < a.length; j++) {
            s0 += a[j] * b[j];
        }
        return (s0 + s1) + (s2 + s3);
    }

    /** Scales to unit length, unless the row is zero, and returns the length that it had. */
    public static float normalise(float[] row) {
        float length = (float) Math.sqrt(dot(row, row));
        if (length > 0) {
            scale(row, 1 / length);
        }
        return length;
    }

    /** {@code sum += factors[k] * rows[k]} for each k in {@code [from, to)}. */
    static void addRows(float[] sum, float[] factors, float[][] rows, int from, int to) {
        int k = from;
        for (; k + 3 < to; k += 4) {
            addFour(sum, factors, k, rows[k], rows[k + 1], rows[k + 2], rows[k + 3]);
        }
        for (; k < to; k++) {
            addScaled(sum, factors[k], rows[k]);
        }
    }

    /** {@code sum += factors[k] * rows[picks[k]]} for each k in {@code [from, to)}. */
    public static void addPickedRows(float[] sum, float[] factors, Matrix matrix, int[] picks, int from, int to) {
        float[][] rows = matrix.data();
        int k = from;
        for (; k + 3 < to; k += 4) {
            addFour(sum, factors, k, rows[picks[k]], rows[picks[k + 1]], rows[picks[k + 2]], rows[picks[k + 3]]);
        }
        for (; k < to; k++) {
            addScaled(sum, factors[k], rows[picks[k]]);
        }
    }

    private static void addFour(float[] sum, float[] factors, int k, float[] a, float[] b, float[] c, float[] d) {
        float fa = factors[k];
        float fb = factors[k + 1];
        float fc = factors[k + 2];
        float fd = factors[k + 3];
        for (int j = 0; j < sum.length; j++) {
            sum[j] += (fa * a[j] + fb * b[j]) + (fc * c[j] + fd * d[j]);
        }
    }
}
