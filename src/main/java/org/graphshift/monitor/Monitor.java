package org.graphshift.monitor;

import java.util.List;
import org.graphshift.contrast.Contrast;
import org.graphshift.detect.Assessment;
import org.graphshift.detect.Detector;
import org.graphshift.detect.Observation;
import org.graphshift.feature.FeatureTable;
import org.graphshift.graph.CloseContacts;
import org.graphshift.graph.Snapshot;
import org.graphshift.study.Findings;
import org.graphshift.study.Study;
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
        ContrastStep contrasted = ContrastStep.of(state.contrast(), snapshot, settings);
        Observation observation = new Observation(
                snapshot.window(),
                contrasted.table(),
                contrasted.contrast(),
                contrasted.report() == null ? List.of() : contrasted.report().moved());
        Detector.Step detected =
                new Detector(network, settings.windowing(), settings.detection()).step(state.detector(), observation);
        CloseContacts close = CloseContacts.of(snapshot, settings.study().close());
        Study.Step studied = new Study(
                        network,
                        settings.windowing(),
                        settings.study(),
                        settings.detection().groupBy())
                .step(state.study(), snapshot, close, detected.assessment());
        return new Step(
                new MonitorState(contrasted.state(), detected.state(), studied.state()),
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
                assessment.alert(),
                assessment.updates());
    }
}
