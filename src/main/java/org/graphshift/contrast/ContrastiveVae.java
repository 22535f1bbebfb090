package org.graphshift.contrast;

import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.graphshift.neural.Activation;
import org.graphshift.neural.Adam;
import org.graphshift.neural.Columns;
import org.graphshift.neural.Layers;
import org.graphshift.neural.Matrix;
import org.graphshift.neural.Parameter;

/**
 * The contrastive variational autoencoder of Abid and Zou (2019), without its optional total-correlation term. One
 * decoder rebuilds a target node from two salient and two shared variables, and a background node from the shared ones
 * alone, which leaves to the salient ones what only the target has. Training costs O(features) for each of a bounded
 * number of batches.
 */
final class ContrastiveVae {
    private static final int LATENT = 2;
    private static final int HIDDEN = 12;
    private static final int BATCH = 64;
    private static final int EPOCHS = 500;
    private static final int MAX_STEPS = 2000;
    private static final double RATE = 0.001;

    /** A hub lies dozens of deviations out, and its variance would overflow a float before the first step. */
    private static final double MAX_LOG_VARIANCE = 10;

    private final Layers salient;
    private final Layers shared;
    private final Layers decoder;

    ContrastiveVae(int features, int hidden, Activation activation, RandomGenerator random) {
        salient = Layers.random(List.of(features, hidden, 2 * LATENT), activation, Activation.LINEAR, random);
        shared = Layers.random(List.of(features, hidden, 2 * LATENT), activation, Activation.LINEAR, random);
        decoder = Layers.random(List.of(2 * LATENT, hidden, features), activation, Activation.LINEAR, random);
    }

    /** Trains on standardised columns, and places both networks' nodes by the means of their salient variables.
     * The one that varies more in the target comes first. */
    static Embedding embed(List<double[]> targetColumns, List<double[]> backgroundColumns, long seed) {
        RandomGenerator random = new SplittableRandom(seed);
        Matrix target = Columns.toMatrix(targetColumns);
        Matrix background = Columns.toMatrix(backgroundColumns);
        ContrastiveVae model = new ContrastiveVae(target.columns(), HIDDEN, Activation.RELU, random);
        Adam adam = new Adam(model.parameters());
        int steps = Math.min(MAX_STEPS, EPOCHS * ((target.rows() + BATCH - 1) / BATCH));
        for (int step = 0; step < steps; step++) {
            model.learn(batch(target, random), batch(background, random), random);
            adam.step(RATE);
        }
        List<double[]> own = model.place(target);
        List<double[]> other = model.place(background);
        int first = Scale.of(own.get(0)).deviation() >= Scale.of(own.get(1)).deviation() ? 0 : 1;
        return new Embedding(
                List.of(own.get(first), own.get(1 - first)), List.of(other.get(first), other.get(1 - first)));
    }

    List<Parameter> parameters() {
        return Stream.of(salient, shared, decoder)
                .flatMap(layers -> layers.parameters().stream())
                .toList();
    }

    /** Returns the negative evidence bound of two batches of one size, per row, and adds its gradient. */
    double learn(Matrix target, Matrix background, RandomGenerator random) {
        Draw own = new Draw(salient, target, random);
        Draw common = new Draw(shared, target, random);
        Draw other = new Draw(shared, background, random);
        Layers.Pass rebuiltTarget = decoder.forward(own.sample.beside(common.sample));
        Layers.Pass rebuiltBackground = decoder.forward(new Matrix(background.rows(), LATENT).beside(other.sample));
        Matrix targetError = rebuiltTarget.output().copy().addScaled(-1, target);
        Matrix backgroundError = rebuiltBackground.output().copy().addScaled(-1, background);
        double loss = targetError.sumOfSquares() + backgroundError.sumOfSquares();
        Matrix byTarget = rebuiltTarget.backward(targetError.scale(2f / target.rows()));
        Matrix byBackground = rebuiltBackground.backward(backgroundError.scale(2f / target.rows()));
        loss += own.backward(byTarget, 0) + common.backward(byTarget, LATENT) + other.backward(byBackground, LATENT);
        return loss / target.rows();
    }

    private List<double[]> place(Matrix rows) {
        return Columns.of(salient.forward(rows).output().columns(0, LATENT));
    }

    private static Matrix batch(Matrix rows, RandomGenerator random) {
        return rows.select(
                IntStream.range(0, BATCH).map(i -> random.nextInt(rows.rows())).toArray());
    }

    /** An encoder's means and log variances for a batch, and one draw of {@code mean + deviation * noise}. */
    private static final class Draw {
        private final Layers.Pass pass;
        private final Matrix deviations;
        private final Matrix sample;

        Draw(Layers encoder, Matrix rows, RandomGenerator random) {
            pass = encoder.forward(rows);
            deviations = new Matrix(rows.rows(), LATENT);
            sample = Matrix.gaussian(rows.rows(), LATENT, random);
            for (int i = 0; i < rows.rows(); i++) {
                float[] encoded = pass.output().row(i);
                for (int j = 0; j < LATENT; j++) {
                    deviations.row(i)[j] = (float) StrictMath.exp(Math.min(MAX_LOG_VARIANCE, encoded[LATENT + j]) / 2);
                    sample.row(i)[j] = encoded[j] + deviations.row(i)[j] * sample.row(i)[j];
                }
            }
        }

        /**
         * Returns the batch's KL divergence from the standard normal, {@code (mean² + variance - log variance - 1) / 2}.
         * Its gradient goes to the encoder, with that by the sample, which starts at a column of {@code byLatent}.
         */
        double backward(Matrix byLatent, int column) {
            int rows = sample.rows();
            Matrix gradient = new Matrix(rows, 2 * LATENT);
            double divergence = 0;
            for (int i = 0; i < rows; i++) {
                for (int j = 0; j < LATENT; j++) {
                    float mean = pass.output().row(i)[j];
                    float variance = deviations.row(i)[j] * deviations.row(i)[j];
                    float bySample = byLatent.row(i)[column + j];
                    divergence += (mean * mean + variance - pass.output().row(i)[LATENT + j] - 1) / 2;
                    gradient.row(i)[j] = bySample + mean / rows;
                    gradient.row(i)[LATENT + j] = (bySample * (sample.row(i)[j] - mean) + (variance - 1) / rows) / 2;
                }
            }
            pass.accumulate(gradient);
            return divergence;
        }
    }
}
