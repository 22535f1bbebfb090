package org.graphshift.embed;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.graphshift.neural.Activation;
import org.graphshift.neural.Dense;
import org.graphshift.neural.Layers;
import org.graphshift.neural.Matrix;
import org.graphshift.neural.Parameter;

/**
 * The tanh autoencoder, whose encoder the skip-gram shares. The loss is
 * {@code L_sg + alpha |(decoded - R) * B|^2 + gamma/2 |W|^2}, where B is chi at the entries of R that are not zero, and
 * 1 elsewhere.
 */
record Model(Layers encoder, Layers decoder, EmbedSettings.Training settings) {

    static Model random(int inputs, EmbedSettings.Training settings, SplittableRandom random) {
        List<Integer> sizes = new ArrayList<>(settings.layers());
        sizes.add(0, inputs);
        Layers encoder = Layers.random(sizes, Activation.TANH, Activation.TANH, random);
        Collections.reverse(sizes);
        return new Model(encoder, Layers.random(sizes, Activation.TANH, Activation.TANH, random), settings);
    }

    /** Starts each layer at the principal components of its input, which is where a linear autoencoder would end. */
    static Model principal(Matrix input, EmbedSettings.Training settings, SplittableRandom random) {
        List<Dense> encoder = new ArrayList<>();
        List<Dense> decoder = new ArrayList<>();
        Matrix rows = input;
        for (int width : settings.layers()) {
            if (!encoder.isEmpty()) {
                rows = encoder.get(encoder.size() - 1).forward(rows);
            }
            Matrix weights = Subspace.principal(rows, width, random).columns(0, width);
            decoder.add(0, Dense.of(weights.transposed(), Activation.TANH));
            encoder.add(Dense.of(weights, Activation.TANH));
        }
        return new Model(new Layers(encoder), new Layers(decoder), settings);
    }

    List<Parameter> parameters() {
        return Stream.concat(encoder.parameters().stream(), decoder.parameters().stream())
                .toList();
    }

    /**
     * Adds a batch's gradients to the parameters and to the skip-gram's table.
     *
     * @param share the batch's share of all nodes, and so of the penalty on weights
     */
    void backward(Matrix rows, SkipGram skipGram, SkipGram.Batch pairs, float share) {
        Layers.Pass encoded = encoder.forward(rows);
        Layers.Pass decoded = decoder.forward(encoded.output());
        Matrix errors = decoded.output().copy().addScaled(-1, rows).scale(2 * (float) settings.alpha());
        float stress = (float) (settings.chi() * settings.chi());
        for (int i = 0; stress != 1 && i < rows.rows(); i++) {
            stress(errors.row(i), rows.row(i), stress);
        }
        encoded.accumulate(decoded.backward(errors).addScaled(1, skipGram.backward(encoded.output(), pairs)));
        encoder.decay(share * (float) settings.gamma());
        decoder.decay(share * (float) settings.gamma());
    }

    private static void stress(float[] errors, float[] row, float factor) {
        for (int j = 0; j < errors.length; j++) {
            errors[j] *= row[j] == 0 ? 1 : factor;
        }
    }
}
