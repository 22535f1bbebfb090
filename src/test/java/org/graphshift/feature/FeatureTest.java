package org.graphshift.feature;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.commons.math3.stat.ranking.NaturalRanking;
import org.graphshift.TestGraphs;
import org.graphshift.event.BadInputException;
import org.graphshift.graph.Graph;
import org.graphshift.graph.GraphBuilder;
import org.graphshift.measure.MeasureSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FeatureTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "degree|a person's number of contacts",
                "mean(pagerank)|the mean PageRank of a person's contacts",
                "max_in(age (years))|the highest age (years) of a person's incoming contacts",
                "mean(max(katz))|the mean, over a person's contacts, of the highest Katz centrality of their contacts"
            })
    void aFormulaIsReadBackAndPutInWords(String formula, String words) {
        assertThat(Feature.parse(formula).formula()).isEqualTo(formula);
        assertThat(Feature.parse(formula).words()).isEqualTo(words);
    }

    @ParameterizedTest
    @CsvSource({
        "mean(x), -0.5, 1, 1, 0",
        "sum(x), -1, 1, 1, 0",
        "max_in(x), 0, 1, 1, 0",
        "l2_out(x), 5, 1, 0, 0",
        "mean_in(x), -4, 1, 1, 0",
        "sum(sum_out(x)), 1, -1, -1, 0"
    })
    void operatorsSummariseEachNeighbourOnce(String formula, double a, double b, double c, double alone) {
        Map<String, String> x = Map.of("a", "1", "b", "-4", "c", "3", "d", "9");
        Graph graph = new GraphBuilder(true, true)
                .addEdge("a", "b", 5)
                .addEdge("b", "a", 1)
                .addEdge("a", "c", 1)
                .addNode("d")
                .build(node -> Map.of("x", x.get(node)));
        assertThat(new NodeFeatures(graph)
                        .columns(List.of(Feature.parse(formula)), MeasureSettings.EXACT)
                        .get(0))
                .containsExactly(new double[] {a, b, c, alone}, within(1e-12));
    }

    @Test
    void binsFollowAverageRanksWhateverTheRounding() {
        Random random = new Random(5);
        for (int trial = 0; trial < 300; trial++) {
            double[] values = random.ints(1 + random.nextInt(60), 0, 1 + random.nextInt(30))
                    .asDoubleStream()
                    .toArray();
            double[] ranks = new NaturalRanking().rank(values);
            byte[] expected = new byte[values.length];
            for (int node = 0; node < values.length; node++) {
                int width = (values.length + 1) / 2;
                for (int edge = width; edge <= ranks[node] - 1; edge += width) {
                    expected[node]++;
                    width = (width + 1) / 2;
                }
                values[node] *= 1 + 1e-14 * random.nextGaussian();
            }
            assertThat(LogBins.of(values)).isEqualTo(expected);
        }
    }

    @Test
    void theLearnedFormulasDoNotDependOnHowNodesAreNamed() {
        for (int seed = 0; seed < 10; seed++) {
            Graph graph = TestGraphs.random(60, 0.06, seed);
            GraphBuilder renamed = new GraphBuilder(false, false);
            for (int node = 0; node < graph.nodeCount(); node++) {
                renamed.addNode("m" + node * 37 % 61);
                for (int arc = graph.out().offsets()[node]; arc < graph.out().offsets()[node + 1]; arc++) {
                    renamed.addEdge("m" + node * 37 % 61, "m" + graph.out().neighbours()[arc] * 37 % 61, 1);
                }
            }
            assertThat(learn(renamed.build())).hasSizeGreaterThan(6).isEqualTo(learn(graph));
        }
    }

    @Test
    void storedValuesAreReusedUnlessASettingThatTheyDependOnChanged() {
        List<Feature> features = List.of(Feature.parse("mean(betweenness)"), Feature.parse("mean(katz)"));
        Graph graph = TestGraphs.random(30, 0.2, 1);
        FeatureTable stored = new NodeFeatures(graph).table(features, MeasureSettings.EXACT);
        MeasureSettings lower = new MeasureSettings(0.005, 1);
        FeatureTable again = new NodeFeatures(stored).table(features, lower);
        assertThat(again.columns().get(0)).isSameAs(stored.columns().get(0));
        assertThat(again.columns().get(1))
                .isNotEqualTo(stored.columns().get(1))
                .isEqualTo(new NodeFeatures(graph)
                        .columns(List.of(features.get(1)), lower)
                        .get(0));
    }

    @Test
    void anUnknownBaseIsRefusedWithTheChoices() {
        FeatureSettings settings =
                new FeatureSettings(List.of(Feature.of("degre")), List.of(), null, FeatureSettings.EXACT);
        assertThatThrownBy(() -> settings.checkNames(List.of("age")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("'degre'", "degree", "age");
    }

    private static List<Feature> learn(Graph graph) {
        return FeatureSettings.DEFAULT.revise(List.of(), new NodeFeatures(graph), List.of(), MeasureSettings.EXACT);
    }
}
