package org.graphshift.study;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.graphshift.detect.Grouping;
import org.graphshift.detect.Words;
import org.graphshift.study.Difference.Kind;
import org.graphshift.study.SharedHours.Cut;

/** Tells how a window with contacts differs from the last one. */
final class Comparison {
    /**
     * What is kept of a window to compare the next with.
     *
     * @param gaps as far as they were known then
     * @param first whether there was nothing to hold its hours against
     */
    record Baseline(Encounters met, Presence presence, List<Silence> gaps, boolean first, int closeContacts) {}

    private final Baseline before;
    private final Baseline now;
    private final Periods periods;
    private final Periods periodsBefore;
    private final SharedHours shared = new SharedHours();
    private final List<Silence> lacking;

    Comparison(Baseline before, Baseline now, Periods periods) {
        this.before = before;
        this.now = now;
        this.periods = periods;
        this.periodsBefore =
                new Periods(before.met.window(), before.met.timeline().periodMillis(), periods.windowing());
        boolean sameHours = periods.cycleMillis() > 0
                && !periods.withinDay()
                && !periods.windowing().slides();
        this.lacking = sameHours ? gaps(before, now, periodsBefore) : List.of();
        shared.leaveOut(lacking, periodsBefore);
        shared.leaveOut(sameHours ? gaps(now, before, periods) : List.of(), periods);
    }

    /** The gaps of the window before that only this one shows. */
    List<Silence> earlierGaps() {
        return before.first ? lacking : List.of();
    }

    List<Difference> differences(List<Grouping> groupings, boolean calibrated) {
        Cut old = shared.cut(before.met, periodsBefore);
        Cut cut = shared.cut(now.met, periods);
        List<Difference> all = new ArrayList<>();
        boolean told = periods.withinDay() || periods.windowing().slides();
        List<Silence> missed = before.first ? earlierGaps() : told ? List.of() : before.gaps;
        if (!missed.isEmpty()) {
            all.add(plain(
                    Kind.COVERAGE,
                    "the window before was partial: " + Silence.words(missed, periodsBefore),
                    calibrated));
        }
        all.add(plain(
                Kind.CONTACTS,
                "contacts "
                        + Figures.moved(
                                before.met.timeline().pairCount(),
                                now.met.timeline().pairCount()) + overSharedHours(old.contacts(), cut.contacts()),
                calibrated));
        double minutesBefore = perPerson(before.met.seconds(), before);
        double minutes = perPerson(now.met.seconds(), now);
        if (minutes + minutesBefore > 0) {
            all.add(plain(
                    Kind.MINUTES,
                    "minutes of contact per person " + Figures.moved(minutesBefore, minutes)
                            + overSharedHours(perPerson(old.seconds(), before), perPerson(cut.seconds(), now)),
                    calibrated));
        }
        if (before.closeContacts + now.closeContacts > 0) {
            all.add(plain(
                    Kind.CLOSE,
                    "close contacts " + Figures.moved(before.closeContacts, now.closeContacts)
                            + (shared.whole() ? "" : ", over unequal hours"),
                    calibrated));
        }
        PeopleComparison people = new PeopleComparison(old, cut, groupings, calibrated);
        all.addAll(people.cameAndLeft());
        Stream.concat(MixingComparison.of(old, cut, groupings, calibrated).stream(), people.movedMost().stream())
                .map(difference -> shared.whole() ? difference : difference.ending(", over the same hours"))
                .forEach(all::add);
        return all;
    }

    static Difference plain(Kind kind, String words, boolean calibrated) {
        return new Difference(kind, Words.sentence(words), calibrated, List.of());
    }

    private String overSharedHours(double old, double value) {
        return shared.whole() ? "" : "; over the hours observed in both windows they " + Figures.moved(old, value);
    }

    private static double perPerson(double[] seconds, Baseline window) {
        return 2 * Arrays.stream(seconds).sum() / 60 / window.met.nodes().size();
    }

    private static List<Silence> gaps(Baseline of, Baseline against, Periods periods) {
        return SilenceSearch.of(of.presence, UsualHours.from(against.presence), periods, List.of()).stream()
                .filter(silence -> silence.lasts(1))
                .toList();
    }
}
