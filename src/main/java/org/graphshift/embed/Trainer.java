package org.graphshift.embed;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.graphshift.graph.Adjacency;
import org.graphshift.neural.Adam;
import org.graphshift.neural.Matrix;

/**
 * Trains the autoencoder and the skip-gram together, on batches of nodes.
 *
 * @param input gives the autoencoder's rows for some nodes
 */
record Trainer(Adjacency links, Function<int[], Matrix> input, Model model, EmbedSettings.Walks walks) {
    private static final int BATCH = 256;

    /** A context is stepped only by the batches that touch it, so it takes longer steps. */
    private static final int CONTEXT_PACE = 3;

    /** Trains from these context vectors, and returns the encoder's output. */
    Matrix train(Matrix contexts, int epochs, SplittableRandom random, Consumer<String> progress) {
        int nodes = links.nodeCount();
        SkipGram skipGram = new SkipGram(links, contexts, walks.negatives());
        Adam adam = new Adam(model.parameters());
        for (int epoch = 0; epoch < epochs; epoch++) {
            progress.accept("Training, epoch " + (epoch + 1) + " of " + epochs);
            Corpus corpus = new Corpus(links, walks, epoch, epochs, random);
            int[] order = Draws.order(nodes, random);
            for (int from = 0; from < nodes; from += BATCH) {
                int[] batch = Arrays.copyOfRange(order, from, Math.min(nodes, from + BATCH));
                SkipGram.Batch pairs = skipGram.batch(corpus.contexts(batch, nodes), random);
                model.backward(input.apply(batch), skipGram, pairs, (float) batch.length / nodes);
                double rate = model.settings().rate() * (1 - (epoch + (double) from / nodes) / epochs);
                adam.step(rate);
                skipGram.step(pairs, CONTEXT_PACE * rate);
            }
        }
        return encode();
    }

    Matrix encode() {
        float[][] vectors = new float[links.nodeCount()][];
        for (int from = 0; from < vectors.length; from += BATCH) {
            int[] batch = IntStream.range(from, Math.min(vectors.length, from + BATCH))
                    .toArray();
            Matrix output = model.encoder().forward(input.apply(batch)).output();
            for (int i = 0; i < batch.length; i++) {
                vectors[batch[i]] = output.row(i);
            }
        }
        return new Matrix(vectors, model.settings().dimensions());
    }
}
