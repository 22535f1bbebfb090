package org.graphshift.feature;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.graphshift.graph.Adjacency;
import org.graphshift.neural.Activation;
import org.graphshift.neural.Adam;
import org.graphshift.neural.Columns;
import org.graphshift.neural.Kernels;
import org.graphshift.neural.Matrix;
import org.graphshift.neural.Parameter;

/**
 * Unsupervised GraphSAGE with two max-pooling layers (Hamilton, Ying and Leskovec 2017). It learns to give like unit
 * vectors to nodes that a short random walk joins, and unlike ones to nodes drawn at random. Direction and weights count
 * only through the inputs.
 *
 * <p>Training takes a fixed number of batches on sampled neighbours, so its cost is bounded whatever the graph.
 * Applying the model pools over all neighbours, in O(edges), and draws nothing.
 */
public final class GraphSage {
    private static final int FEATURES = 24;
    private static final int POOLED = 64;
    private static final int NEAR_SAMPLES = 10;
    private static final int FAR_SAMPLES = 25;
    private static final int MAX_WALK = 4;
    private static final int PAIRS = 128;
    private static final int STRANGERS = 20;
    private static final double STRANGER_POWER = 0.75;
    private static final int STEPS = 100;
    private static final double RATE = 0.01;

    private final PoolingLayer first;
    private final PoolingLayer second;

    /** Some pairs of nodes, as {@code [one, other, one, other, ...]} and then the strangers, with whom they hear. */
    record Batch(int pairs, Hop near, Hop far) {}

    GraphSage(int inputs, int pooled, int features, RandomGenerator random) {
        first = PoolingLayer.random(inputs, pooled, features, Activation.RELU, random);
        second = PoolingLayer.random(features, pooled, features, Activation.LINEAR, random);
    }

    /**
     * Trains a model.
     *
     * @param graph symmetric, and with an edge at least
     * @param inputs standardised base features, each in the graph's node order
     */
    public static GraphSage fit(Adjacency graph, List<double[]> inputs, long seed) {
        RandomGenerator random = new SplittableRandom(seed);
        GraphSage model = new GraphSage(inputs.size(), POOLED, FEATURES, random);
        Matrix rows = Columns.toMatrix(inputs);
        double[] cumulative = new double[graph.nodeCount()];
        Arrays.setAll(
                cumulative,
                node -> (node == 0 ? 0 : cumulative[node - 1]) + StrictMath.pow(graph.degree(node), STRANGER_POWER));
        int[] walkers = IntStream.range(0, graph.nodeCount())
                .filter(node -> graph.degree(node) > 0)
                .toArray();
        Adam adam = new Adam(model.parameters());
        for (int step = 0; step < STEPS; step++) {
            int[] nodes = new int[2 * PAIRS + STRANGERS];
            for (int pair = 0; pair < PAIRS; pair++) {
                nodes[2 * pair] = walkers[random.nextInt(walkers.length)];
                nodes[2 * pair + 1] = walk(graph, nodes[2 * pair], random);
            }
            for (int i = 2 * PAIRS; i < nodes.length; i++) {
                int found = Arrays.binarySearch(cumulative, random.nextDouble(cumulative[cumulative.length - 1]));
                nodes[i] = found >= 0 ? found : -found - 1;
            }
            Hop near = Hop.sampled(graph, nodes, NEAR_SAMPLES, random);
            model.learn(rows, new Batch(PAIRS, near, Hop.sampled(graph, near.nodes(), FAR_SAMPLES, random)));
            adam.step(RATE);
        }
        return model;
    }

    /** The features of any graph's nodes, as columns, from the same kind of inputs as in training. */
    public List<double[]> apply(Adjacency graph, List<double[]> inputs) {
        Hop all = Hop.whole(graph);
        Matrix hidden = first.forward(Columns.toMatrix(inputs), all).output();
        return Columns.of(second.forward(hidden, all).output().normaliseRows());
    }

    List<Parameter> parameters() {
        return Stream.concat(first.parameters().stream(), second.parameters().stream())
                .toList();
    }

    /** Returns a batch's mean loss, and adds its gradient to the parameters. */
    double learn(Matrix inputs, Batch batch) {
        PoolingLayer.Pass lower = first.forward(inputs.select(batch.far.nodes()), batch.far);
        PoolingLayer.Pass upper = second.forward(lower.output(), batch.near);
        Matrix units = upper.output();
        float[] lengths = new float[units.rows()];
        for (int i = 0; i < lengths.length; i++) {
            lengths[i] = Kernels.normalise(units.row(i));
        }
        Matrix gradient = new Matrix(units.rows(), units.columns());
        double loss = 0;
        for (int one = 0; one < 2 * batch.pairs; one += 2) {
            loss += logistic(units, gradient, one, one + 1, 1);
            for (int stranger = 2 * batch.pairs; stranger < units.rows(); stranger++) {
                loss += logistic(units, gradient, one, stranger, -1);
            }
        }
        // Through u = v / |v|: the part along u goes, and the rest is divided by |v|.
        for (int i = 0; i < lengths.length; i++) {
            Kernels.addScaled(gradient.row(i), -Kernels.dot(gradient.row(i), units.row(i)), units.row(i));
            Kernels.scale(gradient.row(i), lengths[i] == 0 ? 0 : 1 / (lengths[i] * batch.pairs));
        }
        lower.accumulate(upper.backward(gradient));
        return loss / batch.pairs;
    }

    /** Returns {@code -ln sigmoid(sign * a·b)}, and adds its gradient by both rows. */
    private static double logistic(Matrix units, Matrix gradient, int a, int b, int sign) {
        double odds = StrictMath.exp(-sign * (double) Kernels.dot(units.row(a), units.row(b)));
        float slope = (float) (-sign * odds / (1 + odds));
        Kernels.addScaled(gradient.row(a), slope, units.row(b));
        Kernels.addScaled(gradient.row(b), slope, units.row(a));
        return Math.log(1 + odds);
    }

    private static int walk(Adjacency graph, int from, RandomGenerator random) {
        int node = from;
        for (int left = 1 + random.nextInt(MAX_WALK); left > 0 || node == from; left--) {
            node = graph.neighbours()[graph.offsets()[node] + random.nextInt(graph.degree(node))];
        }
        return node;
    }
}
