package org.graphshift.embed;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.graphshift.measure.Highest;
import org.graphshift.neural.Matrix;

/**
 * Vectors in a plane, where similar ones lie together. As in LargeVis (Tang et al. 2016), a node is drawn to its
 * nearest neighbours and pushed from random others, under the kernel {@code 1 / (1 + distance^2)}. It starts from the
 * first two principal components. Distances between far points mean little.
 *
 * @param nodes the numbers of the nodes that are shown, in random order
 * @param places a row of x and y for each of them
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Layout(int[] nodes, Matrix places) {
    /** More would only cover each other, and finding their neighbours takes the square of their number. */
    private static final int MAX_NODES = 5000;

    private static final int NEIGHBOURS = 15;
    private static final int PUSHES = 3;
    private static final int EPOCHS = 150;
    private static final int BATCH = 256;
    private static final float START_SPREAD = 10;
    private static final float SOFTENING = 0.05f;

    /** Lays out all of the nodes, or a random sample if they are many. */
    public static Layout of(NodeVectors vectors, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int count = Math.min(MAX_NODES, vectors.nodes().size());
        int[] nodes = Arrays.copyOf(Draws.order(vectors.nodes().size(), random), count);
        Matrix rows = vectors.matrix().select(nodes);
        int[][] neighbours = neighbours(rows);
        Matrix places = rows.times(Subspace.principal(rows, 2, random))
                .columns(0, 2)
                .scale(START_SPREAD)
                .addScaled(1, Matrix.uniform(count, 2, 0.1, random));
        for (int epoch = 0; epoch < EPOCHS; epoch++) {
            float rate = 0.5f * (EPOCHS - epoch) / EPOCHS;
            for (int node = 0; node < count; node++) {
                for (int neighbour : neighbours[node]) {
                    pull(places.row(node), places.row(neighbour), rate);
                    for (int push = 0; push < PUSHES; push++) {
                        push(places.row(node), places.row(random.nextInt(count)), rate);
                    }
                }
            }
        }
        return new Layout(nodes, places);
    }

    private static int[][] neighbours(Matrix rows) {
        int count = rows.rows();
        Matrix transposed = rows.transposed();
        int[][] neighbours = new int[count][];
        for (int from = 0; from < count; from += BATCH) {
            int[] batch = IntStream.range(from, Math.min(count, from + BATCH)).toArray();
            Matrix cosines = rows.select(batch).times(transposed);
            for (int i = 0; i < batch.length; i++) {
                int node = batch[i];
                // In a small network, fifteen neighbours would reach into other groups.
                int wanted = Math.min(NEIGHBOURS, 2 + count / 20);
                float[] row = cosines.row(i);
                neighbours[node] = Highest.of(count, wanted, other -> other == node ? 0 : row[other]).stream()
                        .mapToInt(other -> other)
                        .toArray();
            }
        }
        return neighbours;
    }

    /** Down the gradient of {@code ln(1 + d^2)}. */
    private static void pull(float[] a, float[] b, float rate) {
        float x = a[0] - b[0];
        float y = a[1] - b[1];
        float step = rate / (1 + x * x + y * y);
        a[0] -= step * x;
        a[1] -= step * y;
        b[0] += step * x;
        b[1] += step * y;
    }

    /** Down the gradient of {@code ln(1 + 1 / d^2)}, which is cut off where the two nearly meet. */
    private static void push(float[] a, float[] b, float rate) {
        float x = a[0] - b[0];
        float y = a[1] - b[1];
        float square = x * x + y * y;
        float step = 2 * rate / ((SOFTENING + square) * (1 + square));
        a[0] += step * x;
        a[1] += step * y;
    }
}
