package org.graphshift.embed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import org.graphshift.TestGraphs;
import org.graphshift.embed.EmbedSettings.Goal;
import org.graphshift.embed.EmbedSettings.Recipe;
import org.graphshift.embed.EmbedSettings.Variant;
import org.graphshift.event.StoredFormat;
import org.graphshift.graph.Graph;
import org.graphshift.measure.Communities;
import org.graphshift.neural.Kernels;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DanrlCaTest {
    private static final int NODES = 240;
    private static final DanrlCa USUAL = new DanrlCa(EmbedSettings.DEFAULT, 1);

    private final Graph groups = Planted.graph(NODES, 0.2, 0.01, 1);

    @ParameterizedTest
    @EnumSource
    void everyVariantAndKindOfCommunityFindsPlantedGroups(Recipe recipe) {
        EmbedSettings usual = recipe.settings();
        for (Variant variant : Variant.values()) {
            for (Communities.Method method : Communities.Method.values()) {
                EmbedSettings settings = new EmbedSettings(
                        recipe,
                        Goal.GENERAL,
                        new EmbedSettings.Input(variant, method, null, 1, 0.1, null),
                        new EmbedSettings.Training(List.of(48, 16), 20, 0.003, 2, 1, 0.01),
                        usual.walks());
                assertThat(f1(new DanrlCa(settings, 1).embed(groups, Planted.words(NODES, 0.3, 1), null)))
                        .as("%s %s", variant, method)
                        .isGreaterThan(0.9);
            }
        }
    }

    @Test
    void attributesSurviveLinksThatSayNothingOfThem() {
        Embedded embedded = USUAL.embed(Planted.graph(NODES, 0.02, 0.02, 1), Planted.words(NODES, 0.7, 1), null);
        assertThat(embedded.tuning().attributeHops()).isZero();
        assertThat(f1(embedded)).isGreaterThan(0.9);
    }

    @Test
    void linksSurviveAttributesThatAreNoise() {
        assertThat(f1(USUAL.embed(groups, Planted.words(NODES, 0, 1), null))).isGreaterThan(0.95);
    }

    @Test
    void theSeedDecidesTheVectorsAndTheThreadsDoNot() {
        Graph graph = Planted.graph(600, 0.05, 0.005, 1);
        assertThat(vectors(graph, 1, 4)).isDeepEqualTo(vectors(graph, 1, 1));
        assertThat(vectors(graph, 2, 1)[0]).isNotEqualTo(vectors(graph, 1, 1)[0]);
    }

    @ParameterizedTest
    @EnumSource
    void theSmallestAndOddestGraphsGetFiniteVectors(Recipe recipe) {
        for (Graph graph : List.of(
                TestGraphs.of(),
                TestGraphs.of("a-a"),
                TestGraphs.of("a-a", "b-b"),
                TestGraphs.of("a-b"),
                TestGraphs.of("a-b", "a-c", "a-d", "e-e"),
                TestGraphs.random(9, 1, 1),
                TestGraphs.ring(30))) {
            Embedded embedded =
                    new DanrlCa(Planted.forLinks(recipe.settings()), 1).embed(graph, Features.of(graph), null);
            assertThat(embedded.vectors().matrix().rows()).isEqualTo(graph.nodeCount());
            assertThat(embedded.vectors().matrix().columns()).isEqualTo(128);
            for (float[] row : Planted.rows(embedded.vectors().matrix())) {
                assertThat(Kernels.dot(row, row)).isBetween(0f, 1.001f);
            }
        }
    }

    @Test
    void aNodeWithoutLinksIsPlacedByItsAttributes() {
        Graph graph =
                TestGraphs.where(NODES + 1, false, false, (a, b) -> b < NODES && b - a == Planted.GROUPS, () -> 1);
        NodeVectors vectors =
                USUAL.embed(graph, Planted.words(NODES + 1, 0.9, 1), null).vectors();
        int lone = vectors.indexOf("n" + NODES);
        assertThat(vectors.nearest(lone, 5))
                .hasSize(5)
                .isSortedAccordingTo((a, b) -> Double.compare(vectors.cosine(lone, b), vectors.cosine(lone, a)))
                .allMatch(near ->
                        Planted.labels(NODES).get(graph.nodes().get(near)).equals("g0"));
    }

    @Test
    void aStoredWarmStartKeepsPeopleInPlaceWhenOthersComeAndGo() {
        Embedded monday = USUAL.embed(groups.among(node -> node % 10 != 0), new Features(), null);
        StoredFormat<WarmStart> format = new StoredFormat<>(WarmStart.class, 1);
        WarmStart stored = format.read(format.write(monday.warmStart()));
        assertThat(meanCosine(stored.vectors(), monday.vectors())).isGreaterThan(0.999);

        Graph tuesday = Planted.graph(NODES, 0.2, 0.01, 2).among(node -> node % 10 != 1);
        DanrlCa later = new DanrlCa(EmbedSettings.DEFAULT, 2);
        assertThat(meanCosine(later.embed(tuesday, new Features(), stored).vectors(), monday.vectors()))
                .isGreaterThan(0.85);
        assertThat(meanCosine(later.embed(tuesday, new Features(), null).vectors(), monday.vectors()))
                .isLessThan(0.6);
    }

    @Test
    void aligningKeepsEveryCosineEvenWithNobodyInCommon() {
        NodeVectors vectors = USUAL.embed(groups, new Features(), null).vectors();
        for (Graph other : List.of(TestGraphs.ring(20), TestGraphs.of("a-b", "b-c"))) {
            NodeVectors turned =
                    vectors.alignedTo(USUAL.embed(other, new Features(), null).vectors());
            for (int node = 1; node < NODES; node++) {
                assertThat(turned.cosine(0, node)).isCloseTo(vectors.cosine(0, node), within(1e-4));
            }
        }
    }

    private static double meanCosine(NodeVectors now, NodeVectors before) {
        return IntStream.range(0, now.nodes().size())
                .filter(node -> before.indexOf(now.nodes().get(node)) >= 0)
                .mapToDouble(node -> Kernels.dot(
                        now.matrix().row(node),
                        before.matrix().row(before.indexOf(now.nodes().get(node)))))
                .average()
                .orElseThrow();
    }

    private static double f1(Embedded embedded) {
        return Classification.of(embedded.vectors(), Planted.labels(NODES), 1).microF1();
    }

    private static float[][] vectors(Graph graph, long seed, int threads) {
        ForkJoinPool pool = new ForkJoinPool(threads);
        try {
            DanrlCa method = new DanrlCa(Planted.forLinks(EmbedSettings.DEFAULT), seed);
            return Planted.rows(pool.submit(() -> method.embed(graph, Planted.words(600, 0.3, 1), null))
                    .join()
                    .vectors()
                    .matrix());
        } finally {
            pool.shutdown();
        }
    }
}
