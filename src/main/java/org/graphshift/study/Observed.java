package org.graphshift.study;

import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.graphshift.detect.Grouping;
import org.graphshift.graph.Snapshot;
import org.graphshift.study.Coverage.Gap;
import org.graphshift.study.Presence.Row;
import org.jspecify.annotations.Nullable;

/**
 * When a window with contacts was observed, beside when it should have been.
 *
 * @param silences also those too short to be gaps, which may go on in the next window
 */
record Observed(Periods periods, Presence presence, UsualHours usual, List<Silence> silences) {
    private static final int MOST_GAPS = 50;

    static Observed of(
            Snapshot snapshot,
            Encounters met,
            List<Grouping> groupings,
            Periods periods,
            UsualHours usual,
            List<Silence> running) {
        Stream<GroupKey> present = groupings.stream()
                .flatMap(grouping -> grouping.names().stream()
                        .filter(name -> !name.equals(Grouping.OTHERS))
                        .map(name -> new GroupKey(grouping.attribute(), name)));
        // If an attribute has gone altogether, its people have not.
        Stream<GroupKey> expected =
                usual.groups().filter(who -> met.attributes().columns().containsKey(who.attribute()));
        List<GroupKey> groups = Stream.concat(present, expected)
                .distinct()
                .limit(2L * Grouping.MAX_ATTRIBUTES * Grouping.MAX_GROUPS)
                .toList();
        Presence presence = Presence.of(snapshot, met, periods, groups);
        return new Observed(periods, presence, usual, SilenceSearch.of(presence, usual, periods, running));
    }

    List<Silence> gaps() {
        return silences.stream().filter(silence -> silence.lasts(1)).toList();
    }

    /** The silences for the next window to continue. In a day or more, a silence has room of its own. */
    List<Silence> running() {
        return silences.stream()
                .filter(silence -> silence.open() && periods.withinDay())
                .toList();
    }

    /** The share of the window's usual observation that one silence took. */
    double share(Silence silence) {
        double all =
                IntStream.of(usual.seen(GroupKey.EVERYONE, periods.clock())).sum();
        return silence.usualPeople() * (silence.untilPeriod() - silence.fromPeriod()) / Math.max(1, all);
    }

    double hours(GroupKey who) {
        Row row = presence.find(who);
        return row == null
                ? 0
                : periods.hours(IntStream.of(periods.clock())
                        .filter(place -> row.at(place) > 0)
                        .count());
    }

    double usualHours(GroupKey who) {
        return periods.hours(Arrays.stream(usual.seen(who, periods.clock()))
                .filter(people -> people > 0)
                .count());
    }

    Coverage coverage(List<Silence> earlierGaps) {
        List<Coverage.Group> rows = presence.rows().stream()
                .map(row -> new Coverage.Group(
                        row.who().attribute(),
                        row.who().group(),
                        row.people(),
                        hours(row.who()),
                        usual.known() ? usualHours(row.who()) : null,
                        time(row, row.firstMillis()),
                        time(row, row.lastMillis())))
                .toList();
        Coverage.Group all = rows.get(0);
        return new Coverage(
                !gaps().isEmpty(),
                all.hours(),
                all.usualHours(),
                all.firstSeen(),
                all.lastSeen(),
                rows.subList(1, rows.size()),
                published(gaps()),
                published(earlierGaps));
    }

    private List<Gap> published(List<Silence> gaps) {
        return gaps.stream()
                .limit(MOST_GAPS)
                .map(gap -> gap.gap(periods.windowing()))
                .toList();
    }

    private @Nullable OffsetDateTime time(Row row, long timeMillis) {
        return row.people() == 0 ? null : periods.windowing().local(timeMillis);
    }
}
