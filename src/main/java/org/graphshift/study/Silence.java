package org.graphshift.study;

import java.util.ArrayList;
import java.util.List;
import org.graphshift.study.Coverage.Gap;
import org.graphshift.window.Windowing;

/**
 * A stretch in which a group, or the whole network, was all but unseen, though a good part of it usually is seen.
 *
 * @param fromPeriod its first period in this window, and {@code untilPeriod} the one after its last
 * @param open whether it lasts to the end of the window
 * @param expectedMillis for how much of it people were expected
 * @param seenHours the hours for which someone was seen, added up over the people, and {@code dueHours} those expected
 * @param members how many of the group a whole window usually has
 */
record Silence(
        GroupKey who,
        int fromPeriod,
        int untilPeriod,
        boolean open,
        long fromMillis,
        long untilMillis,
        long expectedMillis,
        double seenHours,
        double dueHours,
        int members) {

    /** Anything shorter, or of fewer people, may be a lesson in which nobody turns round. */
    private static final double LEAST_HOURS = 1;

    private static final double LEAST_DUE_HOURS = 10;

    /** Whether it is long enough to be a gap, or, for {@code times} above 1, that many times so. */
    boolean lasts(double times) {
        return hours() >= times * LEAST_HOURS && dueHours >= times * LEAST_DUE_HOURS;
    }

    double hours() {
        return (double) expectedMillis / Periods.HOUR;
    }

    /** How many people are usually seen at a time. */
    double usualPeople() {
        return dueHours / hours();
    }

    /** This silence as the continuation of one in the window before. */
    Silence after(Silence before) {
        return new Silence(
                who,
                fromPeriod,
                untilPeriod,
                open,
                before.fromMillis,
                untilMillis,
                expectedMillis + before.expectedMillis,
                seenHours + before.seenHours,
                dueHours + before.dueHours,
                members);
    }

    Gap gap(Windowing windowing) {
        return new Gap(
                who.isEveryone() ? null : who.attribute(),
                who.isEveryone() ? null : who.group(),
                windowing.local(fromMillis),
                windowing.local(untilMillis),
                Figures.rounded(seenHours / hours()),
                Figures.rounded(usualPeople()));
    }

    /** "class 4A was silent from 14:21 to 17:15 and class 4B from 14:18 to 17:15". */
    static String words(List<Silence> silences, Periods periods) {
        int named = 3;
        List<String> clauses = new ArrayList<>();
        boolean strays = silences.stream().limit(named).anyMatch(each -> each.seenHours > each.dueHours / 50);
        for (Silence each : silences.subList(0, Math.min(named, silences.size()))) {
            Gap gap = each.gap(periods.windowing());
            clauses.add(each.who.words() + (!clauses.isEmpty() ? "" : strays ? " was all but silent" : " was silent")
                    + " from " + periods.words(gap.from()) + " to " + periods.words(gap.until()));
        }
        int more = silences.size() - clauses.size();
        return Figures.list(clauses) + (more == 0 ? "" : ", with " + more + " more " + (more == 1 ? "gap" : "gaps"));
    }
}
