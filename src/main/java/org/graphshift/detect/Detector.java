package org.graphshift.detect;

import java.util.List;
import org.graphshift.window.Windowing;

/** Decides of each window of one network whether it is a change. It holds no state, and uses no chance. */
public record Detector(String network, Windowing windowing, DetectionSettings settings) {

    /** The outcome of one window. */
    public record Step(DetectorState state, Assessment assessment) {}

    /** Takes in the next window, which may be empty, and may be a long gap. */
    public Step step(DetectorState state, Observation now) {
        Pace pace = new Pace(windowing.length().toMillis());
        long time = local(now.window().startMillis());
        long until = Math.max(time + 1, local(now.window().endMillis()));
        double threshold = state.parts()
                .unrest()
                .at(time, pace)
                .raise(
                        settings.threshold(windowing.length()),
                        pace,
                        state.parts().change() != null);
        List<Grouping> groupings = Grouping.of(now.graph(), settings.groupBy());
        Hearing hearing = Hearing.of(now, groupings, state.parts(), pace, time, until);
        double score = hearing.score(settings.minEffect());

        Turn turn = new Turn(state.parts(), now, hearing, pace, time);
        turn.followUp();
        Alert alert = turn.cause(threshold, settings.minEffect())
                .map(cause -> {
                    Alert raised = Explanation.of(network, now, groupings, cause, score >= 2 * threshold);
                    turn.raise(raised.id(), cause);
                    return raised;
                })
                .orElse(null);
        return new Step(
                turn.finish(until),
                new Assessment(
                        state.parts().history().readings().size() < 2 ? null : score,
                        threshold,
                        hearing.learning(),
                        hearing.evidence(),
                        groupings.stream()
                                .map(grouping -> GroupMixing.of(now.graph(), grouping))
                                .toList(),
                        alert,
                        turn.updates()));
    }

    private long local(long timeMillis) {
        return timeMillis + 1000L * windowing.local(timeMillis).getOffset().getTotalSeconds();
    }
}
