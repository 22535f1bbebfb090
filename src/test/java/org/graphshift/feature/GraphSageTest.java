package org.graphshift.feature;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.graphshift.TestGraphs;
import org.graphshift.graph.Adjacency;
import org.graphshift.graph.Graph;
import org.graphshift.neural.Columns;
import org.graphshift.neural.Gradients;
import org.graphshift.neural.Kernels;
import org.graphshift.neural.Matrix;
import org.junit.jupiter.api.Test;

class GraphSageTest {
    private final Random random = new Random(1);

    @Test
    void theGradientMatchesCentralDifferences() {
        // The seed keeps every ReLU and maximum further from its kink than the step of the differences.
        Random drawn = new Random(3);
        Adjacency graph = TestGraphs.of("a-b", "a-c", "a-d", "b-c", "d-e").all();
        Matrix inputs = Matrix.gaussian(5, 3, drawn);
        GraphSage model = new GraphSage(3, 4, 6, drawn);
        // A bias of zero would sit on the kink wherever a node hears nothing.
        model.parameters()
                .forEach(each -> each.value()
                        .addScaled(
                                0.5f,
                                Matrix.gaussian(
                                        each.value().rows(), each.value().columns(), drawn)));
        Hop near = Hop.sampled(graph, new int[] {0, 1, 3, 4, 2, 0}, 2, drawn);
        GraphSage.Batch batch = new GraphSage.Batch(2, near, Hop.sampled(graph, near.nodes(), 3, drawn));
        Gradients.check(model.parameters(), () -> model.learn(inputs, batch));
    }

    @Test
    void whatIsLearnedOnOneGraphSetsAnothersGroupsApart() {
        Graph learned = twoGroups();
        Graph other = twoGroups();
        List<double[]> inputs = noisyGroups(other);
        GraphSage trained = GraphSage.fit(learned.all(), noisyGroups(learned), 1);
        double untrained = separation(other, new GraphSage(2, 64, 24, random).apply(other.all(), inputs));
        assertThat(separation(other, trained.apply(other.all(), inputs)))
                .isGreaterThan(0.5)
                .isGreaterThan(2 * untrained);
    }

    @Test
    void aSeedDecidesTwentyFourFeaturesOfUnitLength() {
        Graph graph = TestGraphs.of("a-b", "b-c", "c-d", "lone-lone");
        List<double[]> inputs = List.of(new double[] {1, 2, -1, 0.5, 3});
        List<List<double[]>> runs = IntStream.of(1, 1, 2)
                .mapToObj(seed -> GraphSage.fit(graph.all(), inputs, seed).apply(graph.all(), inputs))
                .toList();
        assertThat(runs.get(0))
                .hasSize(24)
                .containsExactlyElementsOf(runs.get(1))
                .doesNotContainAnyElementsOf(runs.get(2));
        assertThat(Columns.toMatrix(runs.get(0)).sumOfSquares()).isCloseTo(5, within(1e-4));
    }

    private Graph twoGroups() {
        return TestGraphs.where(
                80, false, false, (a, b) -> random.nextDouble() < (a % 2 == b % 2 ? 0.2 : 0.005), () -> 1);
    }

    /** One input says a little of the group, and the other nothing. */
    private List<double[]> noisyGroups(Graph graph) {
        return List.of(
                IntStream.range(0, 80)
                        .mapToDouble(node -> group(graph, node) - 0.5 + random.nextGaussian() / 2)
                        .toArray(),
                IntStream.range(0, 80)
                        .mapToDouble(node -> random.nextGaussian())
                        .toArray());
    }

    /** The mean cosine within a group, less that between the groups. */
    private static double separation(Graph graph, List<double[]> features) {
        Matrix rows = Columns.toMatrix(features);
        double sum = 0;
        for (int a = 0; a < 80; a++) {
            for (int b = 0; b < 80; b++) {
                sum += Kernels.dot(rows.row(a), rows.row(b)) * (group(graph, a) == group(graph, b) ? 1 : -1);
            }
        }
        return sum / (80 * 40);
    }

    private static int group(Graph graph, int node) {
        return Integer.parseInt(graph.nodes().get(node).substring(1)) % 2;
    }
}
