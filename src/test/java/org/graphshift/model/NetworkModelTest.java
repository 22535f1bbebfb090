package org.graphshift.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.graphshift.measure.BaseFeature;
import org.graphshift.measure.MeasureSettings;
import org.graphshift.measure.Measures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class NetworkModelTest {
    static Stream<NetworkModel> models() {
        return Stream.of(
                Blocks.gilbert(60, 0.2, false),
                Blocks.gilbert(60, 0.2, true),
                new Blocks(List.of(1, 20, 35), 0.5, 0.1, false),
                new Blocks(List.of(1, 20, 35), 0.5, 0.1, true),
                Price.withLinks(60, 20),
                new Price(60, Price.ENHANCED_SHARES));
    }

    @ParameterizedTest
    @MethodSource("models")
    void aSeedDecidesTheNetwork(NetworkModel model) {
        assertThat(edges(model, 1)).isEqualTo(edges(model, 1)).isNotEqualTo(edges(model, 2));
    }

    @ParameterizedTest
    @MethodSource("models")
    void noEdgeIsALoopOrARepeat(NetworkModel model) {
        assertThat(edges(model, 3)).hasSize(model.graph(3).edgeCount());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyPairIsLinkedWithTheChanceOfItsBlocks(boolean directed) {
        Blocks model = new Blocks(List.of(3, 1, 4), 0.7, 0.2, directed);
        int draws = 2000;
        double[][] share = new double[8][8];
        for (int seed = 0; seed < draws; seed++) {
            model.draw(seed, (source, target) -> {
                share[source][target] += 1.0 / draws;
                share[target][source] += directed ? 0 : 1.0 / draws;
            });
        }
        int[] blocks = model.blocks();
        for (int a = 0; a < 8; a++) {
            for (int b = 0; b < 8; b++) {
                assertThat(share[a][b]).isCloseTo(a == b ? 0 : blocks[a] == blocks[b] ? 0.7 : 0.2, within(0.04));
            }
        }
    }

    @Test
    void theNumberOfGilbertsEdgesIsBinomial() {
        double[] counts = LongStream.range(0, 1000)
                .mapToDouble(seed -> edges(Blocks.gilbert(21, 0.3, false), seed).size())
                .toArray();
        assertThat(StatUtils.mean(counts)).isCloseTo(210 * 0.3, within(0.7));
        assertThat(StatUtils.variance(counts)).isCloseTo(210 * 0.3 * 0.7, within(6.0));
    }

    @Test
    void certainEdgesAreAllThereAndImpossibleOnesNever() {
        assertThat(edges(new Blocks(List.of(5, 6), 1, 0, false), 1)).hasSize(10 + 15);
        assertThat(edges(new Blocks(List.of(5, 6), 0, 1, true), 1)).hasSize(60);
    }

    @Test
    void pricesNetworksHaveThePapersSizesAndOneCoreNumber() {
        assertThat(edges(Price.withLinks(100, 3), 1)).hasSize(294);
        assertThat(edges(Price.withLinks(6301, 3), 1)).hasSize(18_897);
        assertThat(cores(Price.withLinks(500, 3))).containsExactly(3);
    }

    @Test
    void theShareOfUncitedNodesIsThatOfPricesLaw() {
        int[] cited = new int[30_000];
        Price.withLinks(cited.length, 3).draw(1, (source, target) -> cited[target]++);
        // (1 + a/m) / (1 + a + a/m), with m = 3 links and an offset of a = 1.
        assertThat(IntStream.of(cited).filter(count -> count == 0).count() / (double) cited.length)
                .isCloseTo(4.0 / 7, within(0.015));
    }

    @Test
    void theEnhancedModelDrawsItsLinksByTheSharesAndVariesTheCores() {
        Price model = new Price(20_000, Price.ENHANCED_SHARES);
        int[] links = new int[model.nodeCount()];
        model.draw(1, (source, target) -> links[source]++);
        for (int count = 1; count <= 10; count++) {
            int wanted = count;
            assertThat(IntStream.of(links).filter(made -> made == wanted).count() / 20_000.0)
                    .isCloseTo(Price.ENHANCED_SHARES.get(count - 1), within(0.012));
        }
        assertThat(cores(new Price(1000, Price.ENHANCED_SHARES))).hasSizeGreaterThan(4);
    }

    private static double[] cores(NetworkModel model) {
        return DoubleStream.of(BaseFeature.KCORE.of(new Measures(model.graph(1)), MeasureSettings.EXACT))
                .distinct()
                .toArray();
    }

    private static List<List<Integer>> edges(NetworkModel model, long seed) {
        List<List<Integer>> edges = new ArrayList<>();
        model.draw(seed, (source, target) -> edges.add(List.of(source, target)));
        return edges;
    }
}
