package org.graphshift.feature;

import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.graphshift.neural.Activation;
import org.graphshift.neural.Dense;
import org.graphshift.neural.Matrix;
import org.graphshift.neural.Parameter;

/**
 * One max-pooling layer of {@link GraphSage}. A node's output is {@code own} of its input, beside {@code around} of the
 * entry-wise maximum of its neighbours' messages.
 *
 * @param message ends in a ReLU, so that a node without neighbours, whose maximum is 0, hears nothing
 */
record PoolingLayer(Dense message, Dense own, Dense around) {
    static PoolingLayer random(int inputs, int pooled, int outputs, Activation activation, RandomGenerator random) {
        return new PoolingLayer(
                Dense.random(inputs, pooled, Activation.RELU, random),
                Dense.random(inputs, outputs / 2, activation, random),
                Dense.random(pooled, outputs / 2, activation, random));
    }

    List<Parameter> parameters() {
        return Stream.of(message, own, around)
                .flatMap(dense -> dense.parameters().stream())
                .toList();
    }

    /** Takes a row for each of the hop's nodes, and gives one for each of its hearers. */
    Pass forward(Matrix input, Hop hop) {
        Matrix messages = message.forward(input);
        Matrix hearers = input.select(hop.hearers());
        Matrix highest = new Matrix(hearers.rows(), messages.columns());
        for (int i = 0; i < highest.rows(); i++) {
            for (int arc = hop.offsets()[i]; arc < hop.offsets()[i + 1]; arc++) {
                raise(highest.row(i), messages.row(hop.neighbours()[arc]));
            }
        }
        return new Pass(this, hop, input, messages, highest, own.forward(hearers), around.forward(highest));
    }

    private static void raise(float[] highest, float[] heard) {
        for (int j = 0; j < highest.length; j++) {
            highest[j] = Math.max(highest[j], heard[j]);
        }
    }

    /** One forward pass, with what its backward pass needs. */
    record Pass(PoolingLayer layer, Hop hop, Matrix input, Matrix messages, Matrix highest, Matrix own, Matrix around) {
        Matrix output() {
            return own.beside(around);
        }

        /** Adds to the parameters' gradients, given that by the output. */
        void accumulate(Matrix gradient) {
            layer.own.accumulate(input.select(hop.hearers()), own, gradient.columns(0, own.columns()));
            layer.message.accumulate(input, messages, byMessages(gradient));
        }

        /** As {@link #accumulate}, and returns the gradient by the input. */
        Matrix backward(Matrix gradient) {
            Matrix byInput = layer.message.backward(input, messages, byMessages(gradient));
            int[] hearers = hop.hearers();
            byInput.select(hearers)
                    .addScaled(1, layer.own.backward(input.select(hearers), own, gradient.columns(0, own.columns())));
            return byInput;
        }

        private Matrix byMessages(Matrix gradient) {
            Matrix owed = layer.around.backward(highest, around, gradient.columns(own.columns(), gradient.columns()));
            Matrix byMessages = new Matrix(messages.rows(), messages.columns());
            for (int i = 0; i < highest.rows(); i++) {
                for (int arc = hop.offsets()[i]; arc < hop.offsets()[i + 1]; arc++) {
                    int heard = hop.neighbours()[arc];
                    claim(highest.row(i), owed.row(i), messages.row(heard), byMessages.row(heard));
                }
            }
            return byMessages;
        }

        /** Each maximum's gradient goes to the first message that reached it. */
        private static void claim(float[] highest, float[] owed, float[] message, float[] gradient) {
            for (int j = 0; j < highest.length; j++) {
                // 1 where the two are equal and otherwise 0, without a branch, so that the loop is vectorised.
                float share = owed[j] * Math.max(0f, 1 - (highest[j] - message[j]) * Float.MAX_VALUE);
                gradient[j] += share;
                owed[j] -= share;
            }
        }
    }
}
