package org.graphshift.embed;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.graphshift.graph.Adjacency;
import org.graphshift.measure.Sums;
import org.graphshift.neural.Activation;
import org.graphshift.neural.Adam;
import org.graphshift.neural.Kernels;
import org.graphshift.neural.Matrix;
import org.graphshift.neural.Parallel;
import org.graphshift.neural.Parameter;
import org.graphshift.neural.SparseMatrix;

/**
 * Skip-gram with negative sampling on the encoder's output. A pair of a node with vector y and a context j costs
 * {@code -ln s(h_j . y + b_j) - sum ln s(-h_v . y - b_v)} over negatives v, drawn by degree to the power 0.75. A batch
 * shares its negatives, which makes their part three matrix products.
 */
final class SkipGram {
    private static final int SHARED_NEGATIVES = 64;

    /** A row for each node: h, and then b. */
    final Parameter table;

    private final Adam adam;
    private final double[] noise;
    private final int negatives;
    private final int[] slots;
    private final Sums touched;

    /**
     * A batch's pairs, among the rows of the table that it touches.
     *
     * @param rows the touched nodes, of which the first are the negatives
     * @param positives the weight of each pair, with a column for each of {@code rows}
     * @param negatives how many times each negative counts for one pair
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Batch(int[] rows, SparseMatrix positives, float[] negatives) {}

    SkipGram(Adjacency links, Matrix contexts, int negatives) {
        int nodes = links.nodeCount();
        Matrix start = contexts.columns(0, contexts.columns() + 1);
        this.noise = new double[nodes];
        for (int node = 0; node < nodes; node++) {
            start.row(node)[contexts.columns()] = (float) -Math.log(negatives);
            noise[node] = (node == 0 ? 0 : noise[node - 1]) + Math.pow(links.strength(node), 0.75);
        }
        this.table = new Parameter(start);
        this.adam = new Adam(List.of(table));
        this.negatives = negatives;
        this.touched = new Sums(nodes);
        this.slots = new int[nodes];
    }

    /** Draws negatives for the contexts of some nodes. */
    Batch batch(SparseMatrix contexts, SplittableRandom random) {
        for (int i = 0; i < SHARED_NEGATIVES; i++) {
            touched.add(Corpus.draw(noise, 0, noise.length, random), (double) negatives / SHARED_NEGATIVES);
        }
        float[] weights = new float[touched.size()];
        for (int i = 0; i < weights.length; i++) {
            weights[i] = (float) touched.of(touched.key(i));
        }
        for (int node : contexts.indices()) {
            touched.add(node, 0);
        }
        int[] rows = new int[touched.size()];
        for (int slot = 0; slot < rows.length; slot++) {
            rows[slot] = touched.key(slot);
            slots[rows[slot]] = slot;
        }
        touched.clear();
        int[] columns = new int[contexts.indices().length];
        Arrays.setAll(columns, entry -> slots[contexts.indices()[entry]]);
        return new Batch(rows, new SparseMatrix(rows.length, contexts.offsets(), columns, contexts.values()), weights);
    }

    /** Adds to the table's gradient, and returns the gradient by the vectors. */
    Matrix backward(Matrix vectors, Batch batch) {
        int width = vectors.columns();
        Matrix extended = vectors.columns(0, width + 1);
        for (int i = 0; i < extended.rows(); i++) {
            extended.row(i)[width] = 1;
        }
        SparseMatrix pairs = batch.positives;
        Matrix contexts = table.value().select(batch.rows);
        float[] pulls = new float[pairs.values().length];
        Parallel.each(pairs.rows(), 8L * width * pulls.length / pairs.rows(), i -> {
            for (int pair = pairs.offsets()[i]; pair < pairs.offsets()[i + 1]; pair++) {
                pulls[pair] = Kernels.dot(extended.row(i), contexts.row(pairs.indices()[pair]));
            }
        });
        Activation.SIGMOID.apply(pulls);
        for (int pair = 0; pair < pulls.length; pair++) {
            pulls[pair] = (pulls[pair] - 1) * pairs.values()[pair];
        }
        SparseMatrix pull = new SparseMatrix(pairs.columns(), pairs.offsets(), pairs.indices(), pulls);
        Matrix gradient = pull.times(contexts);
        pull.transposed().addProduct(extended, table.gradient().select(batch.rows));

        int[] others = Arrays.copyOf(batch.rows, batch.negatives.length);
        Matrix push = extended.times(table.value().select(others).transposed());
        for (int i = 0; i < push.rows(); i++) {
            weigh(push.row(i), pairs.sum(i), batch.negatives);
        }
        push.addProduct(table.value().select(others), gradient);
        push.transposed().addProduct(extended, table.gradient().select(others));
        return gradient.columns(0, width);
    }

    void step(Batch batch, double rate) {
        adam.step(rate, batch.rows);
    }

    private static void weigh(float[] scores, float pairs, float[] negatives) {
        Activation.SIGMOID.apply(scores);
        for (int j = 0; j < scores.length; j++) {
            scores[j] *= pairs * negatives[j];
        }
    }
}
