package org.graphshift.monitor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.graphshift.TestGraphs.snapshot;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.graphshift.TestGraphs;
import org.graphshift.contrast.ContrastLearner;
import org.graphshift.contrast.ContrastSettings;
import org.graphshift.contrast.FeatureLearner;
import org.graphshift.feature.Feature;
import org.graphshift.feature.FeatureSettings;
import org.graphshift.graph.ContactRules;
import org.graphshift.graph.Graph;
import org.graphshift.graph.GraphBuilder;
import org.graphshift.ledger.Topic;
import org.graphshift.stream.Schemas;
import org.graphshift.window.Windowing;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The monitor under learners and features other than the default ones. */
class DesignsTest {
    private static final ContrastSettings GRAPHSAGE =
            new ContrastSettings(FeatureLearner.GRAPHSAGE, ContrastLearner.CPCA, null, false, null, 1);
    private static final ContrastSettings CVAE =
            new ContrastSettings(FeatureLearner.DEEPGL, ContrastLearner.CVAE, null, false, null, 1);
    private static final ContrastSettings SPARSE =
            new ContrastSettings(FeatureLearner.DEEPGL, ContrastLearner.CPCA, null, false, 3, 1);

    static Stream<ContrastSettings> designs() {
        return Stream.of(GRAPHSAGE, CVAE, SPARSE);
    }

    static Stream<ContrastSettings> withoutLoadings() {
        return Stream.of(GRAPHSAGE, CVAE);
    }

    @ParameterizedTest
    @MethodSource("designs")
    void aStoredStateGivesTheSameValidReport(ContrastSettings design) {
        Monitor monitor = monitor(FeatureSettings.DEFAULT, design);
        MonitorState state = after(monitor, random(0), random(1)).state();
        WindowReport report = monitor.step(state, snapshot(2, random(2))).report();
        MonitorState stored = MonitorState.FORMAT.read(MonitorState.FORMAT.write(state));
        assertThat(Schemas.valid(
                        Topic.SHIFTS,
                        Json.bytes(monitor.step(stored, snapshot(2, random(2))).report())))
                .hasToString(Schemas.valid(Topic.SHIFTS, Json.bytes(report)).toString());
        assertThat(report.contrast().loadingShift()).isPositive().isLessThanOrEqualTo(1.0);
        assertThat(report.contrast().correlations()).isEqualTo(design != SPARSE);
        assertThat(report.contrast().alpha() == null).isEqualTo(design == CVAE);
    }

    @ParameterizedTest
    @MethodSource("withoutLoadings")
    void axesAreExplainedByTheirCorrelationWithTheDeepGlFeatures(ContrastSettings design) {
        Monitor.Step step = after(monitor(FeatureSettings.DEFAULT, design), random(0), random(1));
        for (int feature = 0; feature < step.table().features().size(); feature++) {
            for (int axis = 0; axis < 2; axis++) {
                double expected = new PearsonsCorrelation()
                        .correlation(
                                step.table().columns().get(feature),
                                step.contrast().embedding().target().get(axis));
                assertThat(step.report()
                                .contrast()
                                .loadings()
                                .get(feature)
                                .cpc()
                                .get(axis))
                        .isCloseTo(Double.isNaN(expected) ? 0 : expected, within(1e-9));
            }
        }
        assertThat(step.contrast()
                        .loadings()
                        .shiftFrom(step.contrast().loadings())
                        .overall())
                .isCloseTo(0, within(1e-6));
    }

    @Test
    void aChangeOfDesignStartsShiftsAndChanceLevelsAfresh() {
        MonitorState state = after(monitor(FeatureSettings.DEFAULT, ContrastSettings.DEFAULT), random(0), random(1))
                .state();
        Monitor sparse = monitor(FeatureSettings.DEFAULT, SPARSE);
        Monitor.Step changed = sparse.step(state, snapshot(2, random(2)));
        ContrastReport fresh = ContrastReport.of(changed.contrast(), changed.table(), SPARSE);
        assertThat(changed.report().contrast().loadingShift()).isNull();
        assertThat(changed.report().contrast().chanceDispersionRatio()).isEqualTo(fresh.chanceDispersionRatio());
        assertThat(sparse.step(changed.state(), snapshot(3, random(3)))
                        .report()
                        .contrast()
                        .loadingShift())
                .isNotNull();
    }

    @Test
    void aCategoryJoinsWhenItAppearsAndStaysWhileItIsAbsent() {
        FeatureSettings features = new FeatureSettings(
                List.of(Feature.of("degree"), Feature.of("role")), List.of(), null, FeatureSettings.EXACT);
        Monitor.Step step = after(
                monitor(features, ContrastSettings.DEFAULT),
                staffedBy("nurse"),
                staffedBy("nurse"),
                staffedBy("doctor"),
                random(1),
                staffedBy("porter"));
        assertThat(step.table().features().stream()
                        .filter(feature -> feature.operators().isEmpty())
                        .map(Feature::formula))
                .containsExactly("degree", "role=doctor", "role=nurse", "role=patient", "role=porter");
    }

    private static Graph staffedBy(String role) {
        GraphBuilder ward = new GraphBuilder(false, false);
        for (int bed = 0; bed < 20; bed++) {
            ward.addEdge("bed" + bed, "staff" + bed * bed % 7, 1).addEdge("bed" + bed, "bed" + bed / 3, 1);
        }
        return ward.build(node -> Map.of("role", node.startsWith("bed") ? "patient" : role));
    }

    private static Graph random(int seed) {
        return TestGraphs.random(30, 0.2, seed);
    }

    private static Monitor monitor(FeatureSettings features, ContrastSettings design) {
        return new Monitor("ward", new MonitorSettings(Windowing.UTC_DAYS, ContactRules.DEFAULT, features, design));
    }

    private static Monitor.Step after(Monitor monitor, Graph... days) {
        Monitor.Step step = monitor.step(MonitorState.INITIAL, snapshot(0, days[0]));
        for (int day = 1; day < days.length; day++) {
            step = monitor.step(step.state(), snapshot(day, days[day]));
        }
        return step;
    }
}
