package org.graphshift.monitor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.graphshift.TestGraphs.snapshot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.graphshift.TestGraphs;
import org.graphshift.contrast.Comparison;
import org.graphshift.contrast.ContrastSettings;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.EventBatch;
import org.graphshift.event.NodeHistory;
import org.graphshift.feature.FeatureSettings;
import org.graphshift.graph.ContactRules;
import org.graphshift.graph.Graph;
import org.graphshift.graph.Snapshot;
import org.graphshift.graph.SnapshotBuilder;
import org.graphshift.measure.Vectors;
import org.graphshift.window.Window;
import org.graphshift.window.Windowing;
import org.junit.jupiter.api.Test;

class MonitorTest {
    private static final Monitor MONITOR = new Monitor("ward", MonitorSettings.DEFAULT);

    @Test
    void theFirstContrastIsTheOneThatCompareGives() {
        Graph monday = TestGraphs.random(80, 0.1, 1);
        Graph tuesday = TestGraphs.random(80, 0.1, 2);
        Comparison direct = Comparison.of(tuesday, monday, FeatureSettings.DEFAULT, ContrastSettings.DEFAULT);
        ContrastReport contrast = run(monday, tuesday).get(1).report().contrast();
        assertThat(contrast.alpha()).isEqualTo(direct.contrast().alpha());
        assertThat(contrast.loadingShift()).isNull();
    }

    @Test
    void anEmptyWindowIsSkippedAsBackground() {
        List<Monitor.Step> steps = run(TestGraphs.random(40, 0.2, 1), TestGraphs.of(), TestGraphs.random(40, 0.2, 2));
        assertThat(steps.get(1).report().noContrastReason()).isEqualTo("This window has no contacts.");
        assertThat(steps.get(2).report().contrast().backgroundStart())
                .isEqualTo(steps.get(0).report().windowStart());
    }

    @Test
    void windowsWithNothingToContrastSayWhy() {
        Graph usual = TestGraphs.random(40, 0.2, 1);
        assertThat(run(usual, TestGraphs.of("a-b"), usual, TestGraphs.ring(12), usual))
                .extracting(step -> step.report().noContrastReason())
                .containsExactly(
                        "This is the first window with contacts.",
                        "This window has only one pair of nodes.",
                        "The previous window with contacts has only one pair of nodes.",
                        "This window has the same features at every node.",
                        "The previous window with contacts has the same features at every node.");
    }

    @Test
    void formulasPersistAndLoadingsKeepTheirSigns() {
        List<Monitor.Step> steps = run(IntStream.range(0, 8)
                .mapToObj(day -> TestGraphs.random(70, 0.1, day))
                .toArray(Graph[]::new));
        for (int day = 2; day < steps.size(); day++) {
            assertThat(steps.get(day).table().features())
                    .isEqualTo(steps.get(1).table().features());
            assertThat(steps.get(day).report().contrast().loadingShift()).isBetween(0.0, 1.0);
            for (int c = 0; c < 2; c++) {
                assertThat(Vectors.dot(
                                steps.get(day)
                                        .contrast()
                                        .loadings()
                                        .components()
                                        .get(c),
                                steps.get(day - 1)
                                        .contrast()
                                        .loadings()
                                        .components()
                                        .get(c)))
                        .isNotNegative();
            }
        }
    }

    @Test
    void formulasLearnedOnATinyStartAreReplacedOnceTheNetworkHasGrown() {
        Graph tiny = TestGraphs.of("a-b", "b-c", "c-d");
        ContrastReport grown =
                run(tiny, tiny, TestGraphs.random(90, 0.08, 1)).get(2).report().contrast();
        assertThat(grown.featuresRemoved()).isNotEmpty();
        assertThat(grown.loadings())
                .extracting(ContrastReport.Loading::feature)
                .containsAll(grown.featuresAdded())
                .doesNotContainAnyElementsOf(grown.featuresRemoved());
    }

    @Test
    void storedFeaturesGiveWhatAFreshComputationGivesWhenKatzMustBeLowered() {
        Graph sparse = TestGraphs.random(130, 0.2, 1);
        Graph dense = TestGraphs.random(130, 0.85, 2);
        List<Monitor.Step> steps = run(TestGraphs.random(130, 0.2, 3), sparse, dense);
        FeatureSettings same =
                new FeatureSettings(List.of(), steps.get(2).table().features(), null, FeatureSettings.EXACT);
        ContrastReport contrast = steps.get(2).report().contrast();
        assertThat(contrast.katzAttenuation()).isEqualTo(0.005);
        assertThat(contrast.alpha())
                .isCloseTo(
                        Comparison.of(dense, sparse, same, ContrastSettings.DEFAULT)
                                .contrast()
                                .alpha(),
                        within(1e-9));
    }

    @Test
    void anySequenceOfSmallGraphsGivesFiniteReportsThatSurviveStorage() {
        Random random = new Random(3);
        for (int trial = 0; trial < 16; trial++) {
            MonitorState state = MonitorState.INITIAL;
            MonitorState stored = state;
            for (int day = 0; day < 20; day++) {
                double density = random.nextDouble();
                Graph graph = TestGraphs.where(
                        random.nextInt(9),
                        trial % 2 == 0,
                        trial % 4 < 2,
                        (a, b) -> random.nextDouble() < density,
                        () -> Math.pow(10, random.nextInt(13) - 6));
                Monitor.Step step = MONITOR.step(state, snapshot(day, graph));
                Monitor.Step restored = MONITOR.step(stored, snapshot(day, graph));
                assertThat(Json.text(step.report()))
                        .doesNotContain("NaN", "Infinity")
                        .isEqualTo(Json.text(restored.report()));
                assertThat(step.report().contrast() == null)
                        .isEqualTo(step.report().noContrastReason() != null);
                state = step.state();
                stored = MonitorState.FORMAT.read(MonitorState.FORMAT.write(restored.state()));
            }
        }
    }

    @Test
    void theOrderOfEventsDoesNotChangeOneDigit() {
        Random random = new Random(4);
        List<EdgeEvent> events = new ArrayList<>();
        for (int i = 0; i < 3000; i++) {
            events.add(new EdgeEvent(
                    "ward", i, 0, "p" + random.nextInt(40), "p" + random.nextInt(1 + i % 40), random.nextDouble()));
        }
        MonitorState state = run(TestGraphs.where(40, false, true, (a, b) -> random.nextBoolean(), () -> 1))
                .get(0)
                .state();
        List<String> reports = new ArrayList<>();
        for (int shuffle = 0; shuffle < 3; shuffle++) {
            Collections.shuffle(events, random);
            EventBatch.Builder batch = new EventBatch.Builder();
            events.forEach(batch::add);
            Snapshot snapshot = new SnapshotBuilder(day(1), day(1), new ContactRules(false, true), new NodeHistory())
                    .add(batch.build())
                    .build();
            reports.add(Json.text(MONITOR.step(state, snapshot).report()));
        }
        assertThat(reports).containsOnly(reports.get(0)).allMatch(report -> report.contains("strength"));
    }

    private static List<Monitor.Step> run(Graph... days) {
        List<Monitor.Step> steps = new ArrayList<>();
        for (int day = 0; day < days.length; day++) {
            steps.add(MONITOR.step(
                    day == 0 ? MonitorState.INITIAL : steps.get(day - 1).state(), snapshot(day, days[day])));
        }
        return steps;
    }

    private static Window day(int day) {
        return Windowing.UTC_DAYS.windowOf(day * 86_400_000L);
    }
}
