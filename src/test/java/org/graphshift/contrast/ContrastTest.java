package org.graphshift.contrast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.graphshift.TestGraphs;
import org.graphshift.event.BadInputException;
import org.graphshift.feature.Feature;
import org.graphshift.feature.FeatureSettings;
import org.graphshift.feature.FeatureTable;
import org.graphshift.graph.Graph;
import org.graphshift.measure.MeasureSettings;
import org.junit.jupiter.api.Test;

class ContrastTest {
    private final Random random = new Random(11);

    @Test
    void findsTheDirectionThatVariesOnlyInTheTarget() {
        double[] shared = normal(500, 0, 1);
        FeatureTable background = table(shared, shared, normal(500, 0, 1));
        Contrast contrast = Contrast.of(
                table(normal(500, 0, 1), normal(500, 0, 1), normal(500, 0, 1)), background, ContrastSettings.DEFAULT);
        double[] first = contrast.loadings().components().get(0);
        assertThat(first[0]).isCloseTo(-first[1], within(0.05));
        assertThat(Math.abs(first[0])).isCloseTo(Math.sqrt(0.5), within(0.03));
    }

    @Test
    void aGivenAlphaOfZeroIsPlainPca() {
        double[] x = normal(200, 0, 1);
        FeatureTable target = table(x, x, normal(200, 0, 1));
        Contrast contrast = Contrast.of(target, target, new ContrastSettings(0.0, false));
        assertThat(contrast.alpha()).isZero();
        assertThat(contrast.loadings().components().get(0))
                .containsExactly(new double[] {0.707, 0.707, 0}, within(0.15));
    }

    @Test
    void onlyJointStandardisationSeesADifferenceInSpread() {
        FeatureTable target = table(normal(900, 0, 5), normal(900, 0, 1), normal(900, 0, 1));
        FeatureTable background = table(normal(900, 0, 1), normal(900, 0, 1), normal(900, 0, 1));
        Contrast joint = Contrast.of(target, background, new ContrastSettings(null, true));
        assertThat(joint.loadings().components().get(0)[0]).isGreaterThan(0.99);
        assertThat(joint.embedding().dispersionRatio()).isGreaterThan(2);
        assertThat(Contrast.of(target, background, ContrastSettings.DEFAULT)
                        .embedding()
                        .dispersionRatio())
                .isLessThan(1.2);
    }

    @Test
    void roundingNoiseInAConstantFeatureGetsNoLoading() {
        FeatureTable target = table(normal(99, 0, 1), normal(99, 3, 1e-15), normal(99, 0, 1));
        FeatureTable background = table(normal(99, 0, 1), normal(99, 3, 0), normal(99, 0, 1));
        Contrast contrast = Contrast.of(target, background, ContrastSettings.DEFAULT);
        contrast.loadings()
                .components()
                .forEach(component -> assertThat(component[1]).isCloseTo(0, within(1e-9)));
        assertThat(contrast.alpha()).isLessThan(2);
    }

    @Test
    void aFeatureThatIsConstantOnlyInTheBackgroundTakesTheLoading() {
        FeatureTable target = table(normal(99, 0, 1), normal(99, 0, 1), normal(99, 0, 1));
        FeatureTable background = table(normal(99, 0, 1), normal(99, 3, 0), normal(99, 0, 1));
        assertThat(Contrast.of(target, background, ContrastSettings.DEFAULT)
                        .loadings()
                        .components()
                        .get(0)[1])
                .isGreaterThan(0.98);
    }

    @Test
    void qualityMeasuresMatchTheirValuesForNormalDistributions() {
        Embedding embedding = new Embedding(
                List.of(normal(2000, 1, 1), normal(2000, 0, 1)), List.of(normal(2000, 0, 1), normal(2000, 0, 2)));
        assertThat(Separation.bhattacharyya(embedding)).isCloseTo(1 / 8.0 + Math.log(2.5 / 2) / 2, within(0.03));
        assertThat(Separation.klDivergence(embedding)).isCloseTo(0.5 + Math.log(2) + 1 / 8.0 - 0.5, within(0.1));
    }

    @Test
    void theShiftIgnoresFlipsAndTurnsButNotANewPlane() {
        List<Feature> features = table(new double[4][0]).features();
        Loadings before = new Loadings(features, List.of(new double[] {1, 0, 0, 0}, new double[] {0, 1, 0, 0}));
        Loadings turned =
                new Loadings(features, List.of(new double[] {-0.6, 0.8, 0, 0}, new double[] {0.8, 0.6, 0, 0}));
        Loadings half = new Loadings(features, List.of(new double[] {1, 0, 0, 0}, new double[] {0, 0, 1, 0}));
        assertThat(turned.shiftFrom(before).overall()).isCloseTo(0, within(1e-7));
        assertThat(turned.shiftFrom(before).perFeature()).allMatch(shift -> shift < 1e-9);
        assertThat(Signs.apply(turned.signsToward(before), turned.components()).get(0))
                .containsExactly(new double[] {0.6, -0.8, 0, 0}, within(0.0));
        assertThat(half.shiftFrom(before).overall()).isCloseTo(Math.sqrt(0.5), within(1e-9));
        assertThat(half.shiftFrom(before).perFeature()).containsExactly(0.0, 1.0, 1.0, 0.0);
    }

    @Test
    void aNetworkAgainstItselfShowsNothingAndChanceShowsSomething() {
        Graph graph = TestGraphs.random(120, 0.1, 1);
        Comparison same = Comparison.of(graph, graph, FeatureSettings.DEFAULT, ContrastSettings.DEFAULT);
        assertThat(same.contrast().embedding().dispersionRatio()).isCloseTo(1, within(1e-9));
        assertThat(same.contrast().bhattacharyya()).isCloseTo(0, within(1e-9));
        assertThat(ChanceLevel.of(same.target(), ContrastSettings.DEFAULT).orElseThrow())
                .isGreaterThan(1.2);
    }

    @Test
    void networksWithNothingToContrastAreRefusedWithTheReason() {
        assertThatThrownBy(() -> Comparison.of(
                        TestGraphs.random(20, 0.3, 1),
                        TestGraphs.ring(9),
                        FeatureSettings.DEFAULT,
                        ContrastSettings.DEFAULT))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("the background has the same features at every node");
    }

    private double[] normal(int count, double mean, double deviation) {
        return DoubleStream.generate(() -> mean + deviation * random.nextGaussian())
                .limit(count)
                .toArray();
    }

    private static FeatureTable table(double[]... columns) {
        List<Feature> features = IntStream.range(0, columns.length)
                .mapToObj(i -> Feature.of("x" + i))
                .toList();
        return new FeatureTable(TestGraphs.ring(3), 0.01, MeasureSettings.EXACT, features, Arrays.asList(columns));
    }
}
