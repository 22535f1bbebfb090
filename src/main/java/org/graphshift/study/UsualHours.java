package org.graphshift.study;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * How many people to expect in each period of a window: the median of the last like windows, but no more than on the
 * same weekday, so that a half day every Wednesday is no gap.
 *
 * @param like the last windows with contacts that cover the same hours
 * @param weekdays those that were one and two weeks before, if they had contacts
 * @param knowsWeekday whether the network was watched a week before
 */
record UsualHours(List<Presence> like, List<Presence> weekdays, boolean knowsWeekday) {
    private static final int LIKE = 5;
    private static final long KEPT_MILLIS = 2 * Periods.WEEK;

    /** What one window alone leads to expect. */
    static UsualHours from(Presence other) {
        return new UsualHours(List.of(other), List.of(), false);
    }

    /** Takes past windows, newest first, and when on the clock the first of all began. */
    static UsualHours of(List<Presence> past, long sinceLocal, Periods periods) {
        long start = periods.localStart();
        long cycle = periods.cycleMillis();
        List<Presence> alike = past.stream()
                .filter(each -> cycle > 0 && each.localStart() < start && (start - each.localStart()) % cycle == 0)
                .toList();
        return new UsualHours(
                alike.stream().limit(LIKE).toList(),
                alike.stream()
                        .filter(each -> (start - each.localStart()) % Periods.WEEK == 0)
                        .toList(),
                start - sinceLocal >= Periods.WEEK);
    }

    /** What to keep of the past, now that it has a latest window. A long holiday leaves the days before it. */
    static List<Presence> keep(Presence latest, List<Presence> past, Periods periods) {
        if (periods.cycleMillis() == 0) {
            return List.of();
        }
        long most = Math.max(LIKE, KEPT_MILLIS / periods.windowing().length().toMillis());
        return Stream.concat(Stream.of(latest), past.stream()).limit(most).toList();
    }

    boolean known() {
        return !like.isEmpty();
    }

    /** The groups that the like windows had. */
    Stream<GroupKey> groups() {
        return like.stream()
                .flatMap(each -> each.rows().stream().skip(1))
                .filter(row -> row.people() > 0)
                .map(Presence.Row::who);
    }

    int people(GroupKey who) {
        return usual(rows(like, who), rows(weekdays, who), Presence.Row::people);
    }

    /** By period, given each period's place on the clock. */
    int[] seen(GroupKey who, int[] clock) {
        List<Presence.Row> recent = rows(like, who);
        List<Presence.Row> weekly = rows(weekdays, who);
        return Arrays.stream(clock)
                .map(place -> usual(recent, weekly, row -> row.at(place)))
                .toArray();
    }

    private int usual(List<Presence.Row> recent, List<Presence.Row> weekly, ToIntFunction<Presence.Row> value) {
        // A window that lacks the group counts as 0.
        int[] values = new int[Math.max(1, like.size())];
        for (int i = 0; i < recent.size(); i++) {
            values[i] = value.applyAsInt(recent.get(i));
        }
        Arrays.sort(values);
        int most = knowsWeekday ? 0 : Integer.MAX_VALUE;
        for (Presence.Row row : weekly) {
            most = Math.max(most, value.applyAsInt(row));
        }
        return Math.min(most, values[values.length / 2]);
    }

    private static List<Presence.Row> rows(List<Presence> windows, GroupKey who) {
        return windows.stream()
                .map(each -> each.find(who))
                .filter(Objects::nonNull)
                .toList();
    }
}
