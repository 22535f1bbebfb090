package org.graphshift.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.graphshift.TestGraphs;
import org.graphshift.graph.Adjacency;
import org.graphshift.graph.Graph;
import org.graphshift.graph.GraphBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class MeasuresTest {
    @ParameterizedTest
    @EnumSource
    void anEmptyGraphHasEmptyColumns(BaseFeature feature) {
        assertThat(feature.of(new Measures(TestGraphs.of()), MeasureSettings.EXACT))
                .isEmpty();
    }

    @Test
    void pathMeasuresAreTheSameToTheBitOnAnyNumberOfThreads() throws Exception {
        Graph graph = TestGraphs.random(1200, 0.02, 1);
        PathMeasures alone = inPool(1, graph);
        PathMeasures several = inPool(5, graph);
        assertThat(several.betweenness()).isEqualTo(alone.betweenness());
        assertThat(several.closeness()).isEqualTo(alone.closeness());
    }

    @Test
    void sampledPathsEstimateTheExactOnes() {
        Graph graph = TestGraphs.random(1200, 0.006, 2);
        PathMeasures exact = PathMeasures.of(graph, 1, skipped -> false);
        PathMeasures sampled = PathMeasures.of(graph, 4, skipped -> false);
        assertThat(sampled.betweenness()).isNotEqualTo(exact.betweenness());
        assertThat(new PearsonsCorrelation().correlation(exact.betweenness(), sampled.betweenness()))
                .isGreaterThan(0.8);
        assertThat(sampled.closeness()).containsExactly(exact.closeness(), within(0.015));
        assertThat(Arrays.stream(sampled.betweenness()).sum()
                        / Arrays.stream(exact.betweenness()).sum())
                .isCloseTo(1, within(0.03));
    }

    @ParameterizedTest
    @CsvSource({"false, false, 0.9", "true, false, 0.85", "false, true, 0.9", "true, true, 0.85"})
    void aSmallSampleOfSourcesStillRanksNodesByBetweenness(boolean directed, boolean weighted, double least) {
        Random random = new Random(5);
        Graph graph = TestGraphs.where(
                1500, directed, weighted, (a, b) -> random.nextDouble() < 0.005, () -> 1 + random.nextInt(4));
        double[] exact = PathMeasures.of(graph, 1, skipped -> false).betweenness();
        double[] sampled = PathMeasures.of(graph, 16, skipped -> false).betweenness();
        assertThat(new PearsonsCorrelation().correlation(exact, sampled)).isGreaterThan(least);
        assertThat(Vectors.sum(sampled) / Vectors.sum(exact)).isCloseTo(1, within(0.05));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 1000})
    void creditForTheFarEndAddsUpToBetweennessOverAllSources(int reach) {
        // In a tree the choice of a parent is no matter of chance. A short reach makes long paths.
        Random random = new Random(6);
        GraphBuilder builder = new GraphBuilder(false, true);
        for (int node = 1; node < 90; node++) {
            builder.addEdge(
                    "n" + node, "n" + (node - 1 - random.nextInt(Math.min(node, reach))), 1 + random.nextInt(3));
        }
        Adjacency tree = builder.build().in();
        int[] all = IntStream.range(0, 90).toArray();
        double[] exact = new BatchedSweep(tree).from(all).dependency;
        assertThat(new TreeSweep(tree, tree).from(all).dependency).containsExactly(exact, within(0.01));
        assertThat(new WeightedSweep(tree, true).from(all).dependency).containsExactly(exact, within(1e-9));
    }

    @Test
    void pathsAreSampledOnlyAboveTheBudgetAndNeverFromTooFewSources() {
        Graph graph = TestGraphs.ring(2100);
        double work = 2100.0 * 4200;
        assertThat(MeasureSettings.of(graph, 0.01, work).pathSourceStep()).isEqualTo(1);
        assertThat(MeasureSettings.of(graph, 0.01, work - 1).pathSourceStep()).isEqualTo(16);
        assertThat(MeasureSettings.of(graph, 0.01, 0).pathSourceStep()).isEqualTo(16);
    }

    @Test
    void weightedPathsThatDifferOnlyByRoundingTie() {
        GraphBuilder builder = new GraphBuilder(false, true).addEdge("n00", "n10", 1);
        for (int i = 0; i < 10; i++) {
            builder.addEdge("n0" + i, i == 9 ? "n10" : "n0" + (i + 1), 10);
        }
        // Of the pairs across the middle node, only the two ends have a second route, which takes half.
        assertThat(PathMeasures.of(builder.build(), 1, skipped -> false).betweenness()[5] * 10 * 9 / 2)
                .isCloseTo(24.5, within(1e-9));
    }

    @Test
    void equalComponentsShareTheEigenvectorAndSmallerOnesGetNone() {
        Graph graph = TestGraphs.of("a-b", "b-c", "c-a", "d-e", "e-f", "f-d", "g-h");
        double share = 1 / Math.sqrt(6);
        assertThat(Perron.of(graph, null).vector())
                .containsExactly(new double[] {share, share, share, share, share, share, 0, 0}, within(1e-12));
    }

    @Test
    void katzIsAttenuatedFurtherForBothGraphsWhenOneIsTooDense() {
        Graph dense = TestGraphs.random(150, 0.9, 3);
        Graph sparse = TestGraphs.random(150, 0.1, 3);
        MeasureSettings forSparse =
                MeasureSettings.of(sparse, new Measures(sparse).attenuation(), MeasureSettings.PATH_BUDGET);
        MeasureSettings both = forSparse.and(
                MeasureSettings.of(dense, new Measures(dense).attenuation(), MeasureSettings.PATH_BUDGET));
        assertThat(forSparse.katzAttenuation()).isEqualTo(0.01);
        assertThat(both.katzAttenuation()).isEqualTo(0.005);
        assertThat(Arrays.stream(BaseFeature.KATZ.of(new Measures(dense), both))
                        .max()
                        .orElseThrow())
                .isBetween(2.0, 4.0);
    }

    private static PathMeasures inPool(int threads, Graph graph) throws Exception {
        ForkJoinPool pool = new ForkJoinPool(threads);
        try {
            return pool.submit(() -> PathMeasures.of(graph, 1, skipped -> false))
                    .get();
        } finally {
            pool.shutdown();
        }
    }
}
