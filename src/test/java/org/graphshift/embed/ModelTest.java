package org.graphshift.embed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.graphshift.TestGraphs;
import org.graphshift.embed.EmbedSettings.Variant;
import org.graphshift.graph.Adjacency;
import org.graphshift.graph.Graph;
import org.graphshift.measure.Communities;
import org.graphshift.neural.Gradients;
import org.graphshift.neural.Kernels;
import org.graphshift.neural.Matrices;
import org.graphshift.neural.Matrix;
import org.graphshift.neural.Parameter;
import org.graphshift.neural.SparseMatrix;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds the model's parts against their definitions, written out plainly. */
class ModelTest {
    private static final int NODES = 12;

    private final SplittableRandom random = new SplittableRandom(1);
    private final Graph graph = Planted.graph(NODES, 0.9, 0.15, 1);
    private final Adjacency links = Links.of(graph);
    private final Network network =
            new Network(links, Planted.words(NODES, 0.9, 1).encode(graph), Communities.of(links));

    @Test
    void theGradientIsThatOfThePapersLoss() {
        EmbedSettings.Training settings = new EmbedSettings.Training(List.of(5, 3), 1, 0.001, 2, 0.3, 0.5);
        Model model = Model.random(NODES, settings, random);
        int[] batch = {0, 3, 4, 9};
        Matrix rows = new PaperRows(network, EmbedSettings.PAPER.input(), 1).select(batch);
        SkipGram skipGram = new SkipGram(links, Matrix.gaussian(NODES, 3, random), 2);
        Corpus corpus = new Corpus(links, new EmbedSettings.Walks(2, 6, 2, 2), 0, 1, random);
        SkipGram.Batch pairs = skipGram.batch(corpus.contexts(batch, NODES), random);
        List<Parameter> parameters = new ArrayList<>(model.parameters());
        parameters.add(skipGram.table);
        Gradients.check(parameters, () -> {
            model.backward(rows, skipGram, pairs, 1);
            Matrix vectors = model.encoder().forward(rows).output();
            double penalty = Stream.concat(model.encoder().layers().stream(), model.decoder().layers().stream())
                    .mapToDouble(layer -> layer.weights().value().sumOfSquares())
                    .sum();
            return skipGramLoss(vectors, skipGram.table.value().select(pairs.rows()), pairs)
                    + settings.alpha()
                            * squaredError(model.decoder().forward(vectors).output(), rows, settings.chi())
                    + settings.gamma() / 2 * penalty;
        });
    }

    @ParameterizedTest
    @EnumSource
    void thePapersRowsAddLinksAndCosines(Variant variant) {
        EmbedSettings.Input input = new EmbedSettings.Input(variant, Communities.Method.LOUVAIN, null, 3, 0.5, null);
        Matrix rows = new PaperRows(network, input, 2)
                .select(IntStream.range(0, NODES).toArray());
        Matrix x = Matrices.dense(network.attributes());
        int[] labels = network.communities().labels();
        for (int a = 0; a < NODES; a++) {
            for (int b = 0; b < NODES; b++) {
                double together = labels[a] == labels[b] ? 1 : 0;
                double cosine = Kernels.dot(x.row(a), x.row(b));
                double similar =
                        variant == Variant.CSM ? 3 * cosine + 0.5 * together : 3 * (cosine + together / 4) / 1.25;
                assertThat((double) rows.row(a)[b]).isCloseTo((links.find(a, b) >= 0 ? 2 : 0) + similar, within(1e-5));
            }
        }
    }

    @Test
    void walksFollowWeightsAndTheMeanNodeHasOneContext() {
        double[] weights = {3, 1};
        int[] next = {0};
        Adjacency star = TestGraphs.where(3, false, true, (a, b) -> a == 0, () -> weights[next[0]++])
                .all();
        Matrix contexts = Matrices.dense(new Corpus(star, new EmbedSettings.Walks(100, 100, 1, 1), 0, 1, random)
                .contexts(new int[] {0, 1, 2}, 3));
        assertThat(contexts.row(0)).containsExactly(new float[] {0, 1.125f, 0.375f}, within(0.03f));
        assertThat(contexts.row(2)).containsExactly(new float[] {0.375f, 0, 0}, within(0.03f));
    }

    @Test
    void reducingKeepsTheDotProductsOfRowsThatHaveFewDirections() {
        Matrix rows = Matrix.gaussian(40, 5, random).times(Matrix.gaussian(5, 30, random));
        Matrix reduced = Subspace.coordinates(rows::times, rows.transposed()::times, Matrix.gaussian(40, 8, random), 2);
        assertThat(reduced.columns()).isEqualTo(5);
        Matrix dots = rows.times(rows.transposed());
        assertThat(reduced.times(reduced.transposed()).addScaled(-1, dots).sumOfSquares())
                .isLessThan(1e-6 * dots.sumOfSquares());
    }

    private static double squaredError(Matrix decoded, Matrix rows, double chi) {
        double sum = 0;
        for (int i = 0; i < rows.rows(); i++) {
            for (int j = 0; j < rows.columns(); j++) {
                sum += Math.pow((decoded.row(i)[j] - rows.row(i)[j]) * (rows.row(i)[j] == 0 ? 1 : chi), 2);
            }
        }
        return sum;
    }

    private static double skipGramLoss(Matrix vectors, Matrix table, SkipGram.Batch batch) {
        SparseMatrix pairs = batch.positives();
        double sum = 0;
        for (int i = 0; i < vectors.rows(); i++) {
            for (int pair = pairs.offsets()[i]; pair < pairs.offsets()[i + 1]; pair++) {
                double loss = softplus(-score(vectors.row(i), table.row(pairs.indices()[pair])));
                for (int v = 0; v < batch.negatives().length; v++) {
                    loss += batch.negatives()[v] * softplus(score(vectors.row(i), table.row(v)));
                }
                sum += pairs.values()[pair] * loss;
            }
        }
        return sum;
    }

    private static double score(float[] vector, float[] context) {
        return Kernels.dot(vector, context) + context[vector.length];
    }

    /** The logistic loss {@code -ln sigmoid(x)} is {@code softplus(-x)}. */
    private static double softplus(double x) {
        return Math.max(x, 0) + Math.log1p(Math.exp(-Math.abs(x)));
    }
}
