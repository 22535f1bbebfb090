package org.graphshift.embed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.graphshift.TestGraphs;
import org.graphshift.event.BadInputException;
import org.graphshift.graph.Adjacency;
import org.graphshift.graph.Graph;
import org.graphshift.graph.GraphBuilder;
import org.jgrapht.alg.connectivity.ConnectivityInspector;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;
import org.junit.jupiter.api.Test;

class EvaluationTest {
    private static final DanrlCa FOR_LINKS = new DanrlCa(Planted.forLinks(EmbedSettings.DEFAULT), 1);

    @Test
    void aSplitDisconnectsNothingAndPairsEachHeldOutLinkWithANonLink() {
        for (int seed = 0; seed < 20; seed++) {
            Adjacency all = TestGraphs.random(40, 0.04 + 0.048 * seed, seed).all();
            LinkSplit split = LinkSplit.of(all, all.neighbours().length / 4, new SplittableRandom(seed));
            assertThat(components(split.kept())).isEqualTo(components(all));
            assertThat(split.kept().neighbours()).hasSize(all.neighbours().length - 2 * split.count());
            Set<List<Integer>> seen = new HashSet<>();
            for (int pair = 0; pair < 2 * split.count(); pair++) {
                int a = split.ends()[2 * pair];
                int b = split.ends()[2 * pair + 1];
                assertThat(a < b && seen.add(List.of(a, b))).isTrue();
                assertThat(all.find(a, b) >= 0).isEqualTo(pair < split.count());
                assertThat(split.kept().find(b, a)).isNegative();
            }
        }
    }

    @Test
    void heldOutLinksChangeNeitherTheVectorsNorTheChoiceOfSettings() {
        Random random = new Random(1);
        Graph graph = TestGraphs.where(
                200, false, true, (a, b) -> random.nextDouble() < (a % 4 == b % 4 ? 0.5 : 0.05), random::nextDouble);
        LinkSplit split = LinkSplit.of(graph.all(), graph.edgeCount() / 2, new SplittableRandom(1));
        Features words = Planted.words(200, 0.3, 1);
        Embedded seen = LinkPrediction.of(graph, words, FOR_LINKS, split).embedded();

        GraphBuilder without = new GraphBuilder(false, true);
        for (int a = 0; a < 200; a++) {
            for (int b = a + 1; b < 200; b++) {
                if (split.kept().find(a, b) >= 0) {
                    double weight = graph.all().weights()[graph.all().find(a, b)];
                    without.addEdge(graph.nodes().get(a), graph.nodes().get(b), weight);
                }
            }
        }
        Embedded blind = FOR_LINKS.embed(without.build(), words, null);
        assertThat(seen.validationLinks()).isPositive();
        assertThat(seen.tuning()).isEqualTo(blind.tuning());
        assertThat(seen.linkScore()).isEqualTo(blind.linkScore());
        assertThat(seen.score(0, 1)).isEqualTo(blind.score(0, 1));
        assertThat(Planted.rows(seen.vectors().matrix()))
                .isDeepEqualTo(Planted.rows(blind.vectors().matrix()));
    }

    @Test
    void whatIsRandomCannotBePredicted() {
        Graph graph = TestGraphs.random(400, 0.05, 1);
        LinkPrediction links = LinkPrediction.of(graph, Planted.words(400, 0, 1), FOR_LINKS);
        assertThat(links.heldOut()).isEqualTo(graph.edgeCount() / 2);
        assertThat(links.auc()).isBetween(0.45, 0.55);
        assertThat(Classification.of(links.embedded().vectors(), Planted.labels(400), 1)
                        .microF1())
                .isLessThan(0.32);
    }

    @Test
    void nodesWithoutLinksMakeNothingEasier() {
        Graph linked = TestGraphs.random(400, 0.05, 1);
        GraphBuilder register = Links.undirected(linked.nodes(), linked.all(), false);
        IntStream.range(400, 1200).forEach(node -> register.addNode("n" + node));
        LinkPrediction links = LinkPrediction.of(register.build(), Planted.words(1200, 0, 1), FOR_LINKS);
        assertThat(links.auc()).isBetween(0.45, 0.55);
        assertThat(links.degreeProductAuc()).isBetween(0.45, 0.55);
    }

    @Test
    void theScoreUsesDegreeWhereLinksFollowIt() {
        Random random = new Random(1);
        Graph hubs = TestGraphs.where(
                400, false, false, (a, b) -> random.nextDouble() < 4 / Math.sqrt((a + 1.0) * (b + 1)), () -> 1);
        LinkPrediction links = LinkPrediction.of(hubs, new Features(), FOR_LINKS);
        assertThat(links.auc()).isGreaterThan(links.degreeProductAuc() - 0.02).isGreaterThan(links.cosineAuc() + 0.05);
    }

    @Test
    void aTreeHasNoLinkToSpare() {
        assertThatThrownBy(() -> LinkPrediction.of(TestGraphs.of("a-b", "b-c", "c-d"), new Features(), FOR_LINKS))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("cycle");
    }

    @Test
    void scoresAreAsWorkedOut() {
        LinkSplit twoOfEach = new LinkSplit(TestGraphs.of().all(), new int[8]);
        assertThat(twoOfEach.auc(new double[] {3, 1, 1, 2})).isEqualTo(2.5 / 4);
        Classification scored = Classification.scored(new int[] {0, 0, 0, 1}, new int[] {0, 0, 1, 1}, 3);
        assertThat(scored.microF1()).isEqualTo(0.75);
        assertThat(scored.macroF1()).isCloseTo((0.8 + 2.0 / 3) / 2, within(1e-12));
    }

    private static int components(Adjacency links) {
        SimpleGraph<Integer, DefaultEdge> graph = new SimpleGraph<>(DefaultEdge.class);
        for (int a = 0; a < links.nodeCount(); a++) {
            graph.addVertex(a);
            for (int b = 0; b < a; b++) {
                if (links.find(a, b) >= 0) {
                    graph.addEdge(a, b);
                }
            }
        }
        return new ConnectivityInspector<>(graph).connectedSets().size();
    }
}
