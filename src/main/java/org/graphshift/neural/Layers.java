package org.graphshift.neural;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** One or more dense layers, each feeding the next. */
public record Layers(List<Dense> layers) {

    /** Layers with random weights. The sizes are the width of the input, and then of each layer. */
    public static Layers random(List<Integer> sizes, Activation hidden, Activation last, RandomGenerator random) {
        List<Dense> layers = new ArrayList<>();
        for (int i = 1; i < sizes.size(); i++) {
            layers.add(Dense.random(sizes.get(i - 1), sizes.get(i), i + 1 < sizes.size() ? hidden : last, random));
        }
        return new Layers(List.copyOf(layers));
    }

    public List<Parameter> parameters() {
        return layers.stream().flatMap(layer -> layer.parameters().stream()).toList();
    }

    /** Adds the gradient of the penalty {@code strength / 2 * |weights|^2}. Biases go free. */
    public void decay(float strength) {
        layers.forEach(layer -> layer.weights().decay(strength));
    }

    public Pass forward(Samples input) {
        List<Matrix> outputs = new ArrayList<>();
        for (Dense layer : layers) {
            outputs.add(layer.forward(outputs.isEmpty() ? input : outputs.get(outputs.size() - 1)));
        }
        return new Pass(layers, input, outputs);
    }

    /** One forward pass, with what its backward pass needs. */
    public static final class Pass {
        private final List<Dense> layers;
        private final Samples input;
        private final List<Matrix> outputs;

        private Pass(List<Dense> layers, Samples input, List<Matrix> outputs) {
            this.layers = layers;
            this.input = input;
            this.outputs = outputs;
        }

        /** Must stay unchanged until the backward pass. */
        public Matrix output() {
            return outputs.get(outputs.size() - 1);
        }

        /** Adds to the parameters' gradients, given the loss's gradient by the output, which is overwritten. */
        public void accumulate(Matrix gradient) {
            layers.get(0).accumulate(input, outputs.get(0), downToFirst(gradient));
        }

        /** As {@link #accumulate}, and returns the gradient by the input. */
        public Matrix backward(Matrix gradient) {
            return layers.get(0).backward(input, outputs.get(0), downToFirst(gradient));
        }

        private Matrix downToFirst(Matrix gradient) {
            Matrix flowing = gradient;
            for (int i = layers.size() - 1; i > 0; i--) {
                flowing = layers.get(i).backward(outputs.get(i - 1), outputs.get(i), flowing);
            }
            return flowing;
        }
    }
}
