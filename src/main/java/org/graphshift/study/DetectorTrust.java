package org.graphshift.study;

import java.util.List;
import org.graphshift.detect.Alert;
import org.graphshift.detect.AlertKind;
import org.graphshift.detect.Assessment;
import org.jspecify.annotations.Nullable;

/**
 * How far the detector is believed where observation is missing, which to it looks like any change at all.
 *
 * @param outage its open alert of silence or collapse, if it has one
 */
record DetectorTrust(@Nullable String outage) {
    static final DetectorTrust FULL = new DetectorTrust(null);

    /** Gaps that take less of the usual observation disturb no more than a few absences do. */
    private static final double SLIGHT = 0.03;

    /** Silent groups that take more explain a collapse. */
    private static final double VAST = 0.25;

    /** Missing records cannot make up contacts that took place. */
    private static final List<AlertKind> OF_MORE_CONTACT =
            List.of(AlertKind.GATHERING, AlertKind.HUBS, AlertKind.MERGE);

    /** The detector's outcome as it is published; null if the detector must pass over the window. */
    @Nullable
    Outcome<DetectorTrust> judge(Assessment assessment, StudiedWindow studied, SilenceWatch silences) {
        Alert alert = assessment.alert();
        if (studied.partial() && !silences.irregular()) {
            return survivesGaps(alert, studied.observed())
                    ? accept(assessment, alert == null ? null : studied.qualified(alert))
                    : null;
        }
        // After a few days a silence is the usual hours. It still explains much, and so does its end.
        double away = silences.shareAway(studied);
        boolean explained = alert == null
                ? away >= VAST
                : away > 0 && !is(alert, OF_MORE_CONTACT) && (away >= VAST || !is(alert, List.of(AlertKind.COLLAPSE)));
        return explained ? null : accept(assessment, alert == null ? null : studied.qualified(alert));
    }

    Outcome<DetectorTrust> accept(Assessment assessment, @Nullable Alert alert) {
        boolean over =
                assessment.updates().stream().anyMatch(update -> update.id().equals(outage));
        String open = alert != null && is(alert, List.of(AlertKind.SILENCE, AlertKind.COLLAPSE))
                ? alert.id()
                : over ? null : outage;
        return new Outcome<>(new DetectorTrust(open), alert, assessment.updates());
    }

    private static boolean survivesGaps(@Nullable Alert alert, Observed observed) {
        List<Silence> gaps = observed.gaps();
        boolean ofAll = gaps.get(0).who().isEveryone();
        double missed = gaps.stream().mapToDouble(observed::share).sum();
        if (alert == null) {
            return !ofAll && missed < SLIGHT;
        }
        if (is(alert, List.of(AlertKind.COLLAPSE))) {
            return ofAll || missed < VAST;
        }
        long unobserved = alert.nodes().stream()
                .filter(person -> gaps.stream().anyMatch(gap -> gap.who().holds(person.groups())))
                .count();
        return !ofAll && 3 * unobserved <= alert.nodes().size() && (missed < SLIGHT || is(alert, OF_MORE_CONTACT));
    }

    private static boolean is(Alert alert, List<AlertKind> kinds) {
        return kinds.stream().anyMatch(kind -> kind.label().equals(alert.kind()));
    }
}
