package org.graphshift.monitor;

import java.util.List;
import org.graphshift.contrast.Contrast;
import org.graphshift.detect.Assessment;
import org.graphshift.detect.Detector;
import org.graphshift.detect.Observation;
import org.graphshift.feature.FeatureTable;
import org.graphshift.graph.Snapshot;
import org.graphshift.study.Findings;
import org.graphshift.study.Study;
import org.graphshift.study.Survey;
import org.jspecify.annotations.Nullable;

/** Watches one network. It holds no state: the same state and snapshot always give the same step. */
public record Monitor(String network, MonitorSettings settings) {

    /**
     * The outcome of one window.
     *
     * @param table the window's graph and the features of its nodes
     * @param contrast null where the report has none
     */
    public record Step(
            MonitorState state,
            WindowReport report,
            FeatureTable table,
            @Nullable Contrast contrast) {}

    /** Takes in the next window, which may be empty. */
    public Step step(MonitorState state, Snapshot snapshot) {
        ContrastStep contrasted = ContrastStep.of(
                state.contrast(), snapshot, settings, state.detector().epoch());
        Survey survey =
                new Survey(snapshot, settings.study(), settings.detection().groupBy());
        Observation observation = new Observation(
                snapshot.window(),
                contrasted.table(),
                contrasted.contrast(),
                contrasted.report() == null ? List.of() : contrasted.report().moved(),
                survey.timeSpent());
        Detector detector = new Detector(network, settings.windowing(), settings.detection());
        Detector.Step detected = detector.step(state.detector(), observation);
        Study.Step studied = new Study(network, settings.windowing(), settings.study())
                .step(state.study(), survey, detected.assessment());
        boolean excluded = studied.findings().excluded() != null;
        return new Step(
                new MonitorState(
                        excluded ? state.contrast() : contrasted.state(),
                        studied.teaches()
                                ? detected.state()
                                : detector.pass(state.detector(), snapshot.graph(), !excluded),
                        studied.state()),
                report(snapshot, contrasted, detected.assessment(), studied.findings()),
                contrasted.table(),
                contrasted.contrast());
    }

    private WindowReport report(Snapshot snapshot, ContrastStep contrasted, Assessment assessment, Findings findings) {
        return new WindowReport(
                network,
                settings.windowing().local(snapshot.window().startMillis()),
                settings.windowing().local(snapshot.window().endMillis()),
                0,
                snapshot.events(),
                snapshot.selfLoops(),
                snapshot.filtered(),
                snapshot.unassigned(),
                snapshot.graph().nodeCount(),
                snapshot.graph().edgeCount(),
                findings.coverage(),
                findings.exposure(),
                findings.changesSince(),
                findings.changes(),
                findings.limits(),
                findings.excluded(),
                contrasted.report(),
                contrasted.noContrastReason(),
                assessment.score(),
                assessment.threshold(),
                assessment.learning(),
                assessment.evidence(),
                assessment.groups(),
                findings.alerts().stream().findFirst().orElse(null),
                findings.alerts().stream().skip(1).toList(),
                findings.updates());
    }
}
