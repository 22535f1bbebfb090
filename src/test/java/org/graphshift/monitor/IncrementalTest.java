package org.graphshift.monitor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.graphshift.TestGraphs;
import org.graphshift.contrast.Comparison;
import org.graphshift.contrast.ContrastSettings;
import org.graphshift.feature.Feature;
import org.graphshift.feature.FeatureSettings;
import org.graphshift.feature.FeatureTable;
import org.graphshift.feature.NodeFeatures;
import org.graphshift.graph.ContactRules;
import org.graphshift.graph.Graph;
import org.graphshift.graph.GraphBuilder;
import org.graphshift.graph.Overlap;
import org.graphshift.measure.BaseFeature;
import org.graphshift.measure.MeasureSettings;
import org.graphshift.measure.Vectors;
import org.graphshift.window.Windowing;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever a window takes over from the one before, its results are those of a run from scratch. */
class IncrementalTest {
    private static final List<Feature> ALL_BASES = Arrays.stream(BaseFeature.values())
            .map(base -> Feature.of(base.label()))
            .toList();

    /** Groups that mostly keep apart, in which some edges come, go or change their weight from day to day. */
    private static final class Drifting {
        private final Map<List<Integer>, Double> edges = new HashMap<>();
        private final Random random;
        private final boolean directed;
        private final boolean weighted;
        private final int groupSize;

        Drifting(long seed, boolean directed, boolean weighted, int groupSize) {
            random = new Random(seed);
            this.directed = directed;
            this.weighted = weighted;
            this.groupSize = groupSize;
            next(groupSize * 20);
        }

        Graph next(int changes) {
            for (int i = 0; i < changes; i++) {
                int first = random.nextInt(6) * groupSize;
                int reach = random.nextInt(100) == 0 ? 2 * groupSize : groupSize;
                List<Integer> pair = List.of(first + random.nextInt(groupSize), first + random.nextInt(reach));
                if (changes < groupSize && random.nextBoolean()) {
                    edges.keySet().removeIf(edge -> edge.contains(pair.get(0)) && random.nextInt(3) > 0);
                } else {
                    edges.put(pair, 1.0 + random.nextInt(3));
                }
            }
            GraphBuilder builder = new GraphBuilder(directed, weighted);
            edges.forEach((pair, weight) -> builder.addEdge("n" + pair.get(0), "n" + pair.get(1), weight));
            return builder.build();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "false, false, 1",
        "true, false, 1",
        "false, true, 1",
        "true, true, 1",
        "false, false, 2",
        "true, true, 2"
    })
    void featuresAreThoseOfARunFromScratch(boolean directed, boolean weighted, int sourceStep) {
        MeasureSettings measures = new MeasureSettings(0.01, sourceStep);
        for (int seed = 0; seed < 3; seed++) {
            Drifting network = new Drifting(seed, directed, weighted, 40);
            NodeFeatures first = new NodeFeatures(network.next(0));
            List<Feature> features =
                    new FeatureSettings(ALL_BASES, List.of(), 0.75, 0).revise(List.of(), first, List.of(), measures);
            FeatureTable before = first.table(features, measures);
            for (int changes : new int[] {0, 1, 1, 2, 5, 1, 200, 1}) {
                Graph graph = network.next(changes);
                FeatureTable scratch = new NodeFeatures(graph).table(features, measures);
                before = new NodeFeatures(graph, before, Overlap.of(graph, before.graph())).table(features, measures);
                for (int i = 0; i < features.size(); i++) {
                    double[] expected = scratch.columns().get(i);
                    double[] error = before.columns().get(i).clone();
                    Vectors.addScaled(error, -1, expected);
                    assertThat(Math.sqrt(Vectors.dot(error, error)))
                            .as(features.get(i).formula())
                            .isLessThanOrEqualTo(1e-8 * Vectors.largest(expected));
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"false, false", "true, false", "false, true"})
    void theMonitorsContrastIsThatOfCompareOnTheSameFormulas(boolean directed, boolean weighted) {
        Drifting network = new Drifting(7, directed, weighted, 50);
        List<Monitor.Step> steps = run(
                MonitorSettings.DEFAULT,
                Arrays.stream(new int[] {0, 30, 3, 3, 20, 3})
                        .mapToObj(network::next)
                        .toList());
        for (int day = 2; day < steps.size(); day++) {
            Monitor.Step step = steps.get(day);
            Comparison scratch = Comparison.of(
                    step.table().graph(),
                    steps.get(day - 1).table().graph(),
                    new FeatureSettings(List.of(), step.table().features(), null, FeatureSettings.EXACT),
                    ContrastSettings.DEFAULT);
            assertThat(step.contrast().alpha() / scratch.contrast().alpha()).isCloseTo(1, within(1e-6));
            assertThat(step.contrast()
                            .loadings()
                            .shiftFrom(scratch.contrast().loadings())
                            .overall())
                    .isLessThan(1e-4);
        }
    }

    @Test
    void aWarmStartFindsAComponentThatHasBecomeDominant() {
        Graph before = TestGraphs.of("a-b", "b-c", "c-a", "p-q", "q-r", "r-s");
        Graph after = TestGraphs.of("a-b", "b-c", "c-a", "p-q", "q-r", "r-s", "p-r", "p-s", "q-s");
        List<Feature> eigenvector = List.of(Feature.of("eigenvector"));
        FeatureTable earlier = new NodeFeatures(before).table(eigenvector, MeasureSettings.EXACT);
        assertThat(new NodeFeatures(after, earlier, Overlap.of(after, before))
                        .columns(List.of(eigenvector.get(0)), MeasureSettings.EXACT)
                        .get(0))
                .containsExactly(new double[] {0, 0, 0, 0.5, 0.5, 0.5, 0.5}, within(1e-12));
    }

    @Test
    void theOverlapNamesTheNodesWhoseContactsChanged() {
        Overlap overlap =
                Overlap.of(TestGraphs.of("a-b", "c-d", "d-f", "g-h"), TestGraphs.of("a-b", "c-d", "d-e", "g-h"));
        assertThat(overlap.before()).containsExactly(0, 1, 2, 3, -1, 5, 6);
        assertThat(overlap.touched().stream()).containsExactly(3, 4);
        assertThat(overlap.turnover()).isEqualTo(0.25);
    }

    @Test
    void formulasInUseChangeLessThanLearningAfreshWouldChangeThem() {
        int fresh = 0;
        int revised = 0;
        for (int seed = 0; seed < 8; seed++) {
            NodeFeatures first = new NodeFeatures(TestGraphs.random(200, 0.04, seed));
            NodeFeatures second = new NodeFeatures(TestGraphs.random(200, 0.04, 100 + seed));
            List<Feature> inUse = FeatureSettings.DEFAULT.revise(List.of(), first, List.of(), MeasureSettings.EXACT);
            assertThat(FeatureSettings.DEFAULT.revise(inUse, first, List.of(), MeasureSettings.EXACT))
                    .isEqualTo(inUse);
            fresh += differing(
                    inUse, FeatureSettings.DEFAULT.revise(List.of(), second, List.of(), MeasureSettings.EXACT));
            revised +=
                    differing(inUse, FeatureSettings.DEFAULT.revise(inUse, second, List.of(), MeasureSettings.EXACT));
        }
        assertThat(revised).isLessThan(fresh / 2);
    }

    @Test
    void aNetworkThatGrowsAcrossThePathBudgetRaisesNoAlert() {
        Random random = new Random(8);
        List<Graph> days = new ArrayList<>();
        for (int day = 0; day < 36; day++) {
            days.add(TestGraphs.where(
                    520 + day / 2,
                    false,
                    false,
                    (a, b) -> random.nextDouble() < (a / 20 == b / 20 ? 0.3 : 0.003),
                    () -> 1));
        }
        double budget = 531.0 * 2 * days.get(22).edgeCount();
        List<WindowReport> reports = run(
                        new MonitorSettings(
                                Windowing.UTC_DAYS,
                                ContactRules.DEFAULT,
                                new FeatureSettings(List.of(), List.of(), null, budget),
                                ContrastSettings.DEFAULT),
                        days)
                .stream()
                .map(Monitor.Step::report)
                .toList();
        assertThat(reports.get(5).contrast().sampled()).isEmpty();
        assertThat(reports.subList(6, 36))
                .anyMatch(report -> report.contrast().sampled().contains("betweenness"))
                .allMatch(report -> report.alert() == null);
    }

    private static int differing(List<Feature> a, List<Feature> b) {
        return a.size() + b.size() - 2 * (int) a.stream().filter(b::contains).count();
    }

    private static List<Monitor.Step> run(MonitorSettings settings, List<Graph> days) {
        Monitor monitor = new Monitor("ward", settings);
        List<Monitor.Step> steps = new ArrayList<>();
        for (Graph graph : days) {
            steps.add(monitor.step(
                    steps.isEmpty()
                            ? MonitorState.INITIAL
                            : steps.get(steps.size() - 1).state(),
                    TestGraphs.snapshot(steps.size(), graph)));
        }
        return steps;
    }
}
