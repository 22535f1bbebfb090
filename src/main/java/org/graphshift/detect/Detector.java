package org.graphshift.detect;

import java.util.List;
import java.util.function.UnaryOperator;
import org.graphshift.graph.Graph;
import org.graphshift.window.Windowing;

/** Decides of each window of one network whether it is a change. It holds no state, and uses no chance. */
public record Detector(String network, Windowing windowing, DetectionSettings settings) {

    /** The outcome of one window. */
    public record Step(DetectorState state, Assessment assessment) {}

    /** Takes in the next window, which may be empty, and may be a long gap. */
    public Step step(DetectorState state, Observation now) {
        TimeScales scales = new TimeScales(windowing.length().toMillis());
        long time = windowing.localMillis(now.window().startMillis());
        long until = Math.max(time + 1, windowing.localMillis(now.window().endMillis()));
        double threshold = state.parts()
                .recentAlerts()
                .at(time, scales)
                .raise(
                        settings.threshold(windowing.length()),
                        scales,
                        state.parts().change() != null);
        List<Grouping> groupings = Grouping.of(now.graph(), settings.groupBy());
        Verdicts judged = Verdicts.of(now, groupings, state.parts(), scales, time, until);
        double score = judged.score(settings.minEffect());

        AlertTracker tracker = new AlertTracker(state.parts(), now, judged, scales, time);
        tracker.followUp();
        Alert alert = tracker.cause(threshold, settings.minEffect())
                .map(cause -> {
                    Alert raised = Explanation.of(network, now, groupings, cause, score >= 2 * threshold);
                    tracker.raise(raised.id(), cause);
                    return raised;
                })
                .orElse(null);
        return new Step(
                tracker.finish(until),
                new Assessment(
                        state.parts().history().readings().size() < 2 ? null : score,
                        threshold,
                        judged.learning(),
                        judged.evidence(),
                        groupings.stream()
                                .map(grouping -> GroupMixing.of(now.graph(), grouping))
                                .toList(),
                        alert,
                        tracker.updates()));
    }

    /**
     * The state after a window that is not to be judged, nor to count as usual. Who came meanwhile is remembered all the
     * same, or a ward would be full of strangers afterwards.
     *
     * @param typical whether its contacts are of the usual sort, if fewer, and so may form habits
     */
    public DetectorState pass(DetectorState state, Graph graph, boolean typical) {
        DetectorState.Parts past = state.parts();
        if (graph.edgeCount() == 0) {
            return state;
        }
        TimeScales scales = new TimeScales(windowing.length().toMillis());
        UnaryOperator<Memory> learn = memory -> typical ? memory.plus(graph, scales) : memory.acquainted(graph, scales);
        return new DetectorState(new DetectorState.Parts(
                learn.apply(past.memory()),
                past.history(),
                past.drifts(),
                past.recentAlerts(),
                past.change() == null ? null : past.change().remembering(learn),
                past.outage()));
    }
}
