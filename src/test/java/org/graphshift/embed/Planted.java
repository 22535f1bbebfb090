package org.graphshift.embed;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.graphshift.TestGraphs;
import org.graphshift.graph.Graph;
import org.graphshift.neural.Matrix;

/** Networks of four groups, in which node "n7" is in group 7 % 4. */
final class Planted {
    static final int GROUPS = 4;

    private Planted() {}

    static Graph graph(int nodes, double within, double between, long seed) {
        Random random = new Random(seed);
        return TestGraphs.where(
                nodes,
                false,
                false,
                (a, b) -> random.nextDouble() < (a % GROUPS == b % GROUPS ? within : between),
                () -> 1);
    }

    /** Each node has up to ten of 200 words, of which this share is from its group's own 50. */
    static Features words(int nodes, double share, long seed) {
        Random random = new Random(seed);
        Features features = new Features();
        IntStream.range(0, nodes)
                .forEach(node -> IntStream.range(0, 10)
                        .map(unused -> random.nextDouble() < share
                                ? node % GROUPS * 50 + random.nextInt(50)
                                : random.nextInt(200))
                        .distinct()
                        .forEach(word -> features.addNumber("n" + node, "w" + word, 1)));
        return features;
    }

    static Map<String, String> labels(int nodes) {
        Map<String, String> labels = new HashMap<>();
        IntStream.range(0, nodes).forEach(node -> labels.put("n" + node, "g" + node % GROUPS));
        return labels;
    }

    static EmbedSettings forLinks(EmbedSettings usual) {
        return new EmbedSettings(
                usual.recipe(), EmbedSettings.Goal.LINKS, usual.input(), usual.training(), usual.walks());
    }

    static float[][] rows(Matrix matrix) {
        return IntStream.range(0, matrix.rows()).mapToObj(matrix::row).toArray(float[][]::new);
    }
}
