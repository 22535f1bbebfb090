package org.graphshift.detect;

import java.time.Duration;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.graphshift.window.Window;
import org.graphshift.window.Windowing;

/**
 * Detection in sliding windows, by two detectors. The first judges each step once, so it is quick, and finds missing
 * data. The second, which is kept here, judges the whole windows, and so finds what is too faint in a step. One change
 * shows in both, and in many windows, so an alert mutes those that would repeat it.
 */
public record WholeWindows(String network, Windowing windowing, DetectionSettings settings) {
    /** Of the accepted false alerts, for each detector. */
    private static final double SHARE = 0.5;

    /** A change takes one window to fill the window, and the memory takes another to catch up. */
    private static final int ECHO_WINDOWS = 2;

    /**
     * What is remembered beside the first detector's state.
     *
     * @param cleanSteps how many of the latest steps, up to a window of them, were neither left out nor in an outage
     * @param echo for how many more steps the second detector is muted, and {@code stepEcho} the first
     * @param muted the open alerts that were not published
     */
    public record State(DetectorState detector, int cleanSteps, int echo, int stepEcho, List<String> muted) {
        public static final State INITIAL = new State(DetectorState.INITIAL, 0, 0, 0, List.of());

        /** After a step that is left out. So is every window that holds it. */
        public State interrupted() {
            return new State(detector, 0, Math.max(0, echo - 1), Math.max(0, stepEcho - 1), muted);
        }
    }

    /** The outcome of one window. */
    public record Step(State state, Assessment assessment) {}

    /** The settings for each of the two detectors. */
    public static DetectionSettings shared(DetectionSettings settings) {
        return new DetectionSettings(
                Math.max(DetectionSettings.FEWEST_FALSE_ALERTS, SHARE * settings.falseAlertsPerYear()),
                settings.minEffect(),
                settings.groupBy());
    }

    /** Takes in the next window, and what the first detector made of its latest step. */
    public Step step(State state, Observation window, Window latest, Detector.Step first) {
        boolean outage = first.state().parts().outage() != null;
        int clean = outage ? 0 : Math.min(windowing.span(), state.cleanSteps + 1);
        Detector.Step second = clean < windowing.span()
                ? null
                : new Detector(network + " window", windowing, shared(settings)).step(state.detector, window);
        Assessment ofStep = first.assessment();
        Assessment ofWindow = second == null ? null : second.assessment();

        // What the first detector is sure of cannot be the faint change that the second found.
        boolean sure = ofStep.score() != null && ofStep.score() >= 2 * ofStep.threshold();
        Alert quick = outage || sure || state.stepEcho == 0 ? ofStep.alert() : null;
        Alert faint = ofWindow != null && quick == null && state.echo == 0 ? ofWindow.alert() : null;
        List<Assessment> both =
                Stream.concat(Stream.of(ofStep), Stream.ofNullable(ofWindow)).toList();
        List<AlertUpdate> updates =
                both.stream().flatMap(each -> each.updates().stream()).toList();
        Stream<String> unpublished = both.stream()
                .flatMap(each -> Stream.ofNullable(each.alert()))
                .filter(alert -> !alert.equals(quick) && !alert.equals(faint))
                .map(Alert::id);
        State next = new State(
                second == null ? state.detector : withoutSums(second.state()),
                clean,
                quick != null || faint != null ? ECHO_WINDOWS * windowing.span() : Math.max(0, state.echo - 1),
                faint != null ? windowing.span() : Math.max(0, state.stepEcho - 1),
                Stream.concat(state.muted.stream(), unpublished)
                        .filter(id ->
                                updates.stream().noneMatch(update -> update.id().equals(id)))
                        .toList());
        Assessment shown =
                ofWindow != null && quick == null && (faint != null || leads(ofWindow, ofStep)) ? ofWindow : ofStep;
        return new Step(
                next,
                new Assessment(
                        shown.score(),
                        shown.threshold(),
                        shown.learning(),
                        shown.evidence(),
                        ofWindow != null ? ofWindow.groups() : groups(window),
                        quick != null ? quick.openedWith(when(latest)) : faint,
                        updates.stream()
                                .filter(update -> !state.muted.contains(update.id()))
                                .toList()));
    }

    /** A window is a sum already. Adding up overlapping ones would take one chance event for a lasting change. */
    private static DetectorState withoutSums(DetectorState state) {
        DetectorState.Parts parts = state.parts();
        return new DetectorState(new DetectorState.Parts(
                parts.memory(),
                parts.history(),
                Collections.emptySortedMap(),
                parts.recentAlerts(),
                parts.change(),
                parts.outage()));
    }

    private static boolean leads(Assessment one, Assessment other) {
        if (one.learning() != other.learning()) {
            return other.learning();
        }
        return one.score() != null
                && (other.score() == null || one.score() - one.threshold() > other.score() - other.threshold());
    }

    private List<GroupMixing> groups(Observation window) {
        return Grouping.of(window.graph(), settings.groupBy()).stream()
                .map(grouping -> GroupMixing.of(window.graph(), grouping))
                .toList();
    }

    private String when(Window step) {
        OffsetDateTime start = windowing.local(step.startMillis());
        if (!start.toLocalTime().equals(LocalTime.MIDNIGHT)
                || windowing.length().toDays() == 0) {
            return "From " + start.toLocalDate() + " " + start.toLocalTime();
        }
        return (windowing.length().equals(Duration.ofDays(1)) ? "On " : "From ") + start.toLocalDate();
    }
}
