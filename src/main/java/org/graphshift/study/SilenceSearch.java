package org.graphshift.study;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.graphshift.study.Presence.Row;

/**
 * Finds the silences of one window. People are expected in a period only where like windows reliably had many, so a
 * sparse stream such as e-mail has none. A group is held against how busy the rest of the network is at the time, so
 * that it is not blamed for a silence of all.
 */
final class SilenceSearch {
    private static final double FEWEST_PEOPLE = 3;

    /** People are expected from this share of the group on or, given several like windows, from this many. */
    private static final double EXPECTED_SHARE = 0.15;

    private static final double EXPECTED_ANYWAY = 100;
    private static final int SEVERAL = 3;

    /** One burst of messages must not make a rhythm. */
    private static final int FEWEST_PERIODS = 4;

    /** A few badges may be left on a desk. */
    private static final double STRAYS = 0.1;

    private final Presence presence;
    private final UsualHours usual;
    private final Periods periods;
    private final int[] clock;
    private final int[] usualOfAll;

    private SilenceSearch(Presence presence, UsualHours usual, Periods periods) {
        this.presence = presence;
        this.usual = usual;
        this.periods = periods;
        this.clock = periods.clock();
        this.usualOfAll = usual.seen(GroupKey.EVERYONE, clock);
    }

    /**
     * Every silence, however short: the network's first, then the heaviest.
     *
     * @param running those that lasted to the end of the window before, to be continued
     */
    static List<Silence> of(Presence presence, UsualHours usual, Periods periods, List<Silence> running) {
        List<Silence> found = new ArrayList<>();
        if (usual.known()) {
            SilenceSearch search = new SilenceSearch(presence, usual, periods);
            presence.rows().forEach(row -> search.search(row, running, found));
        }
        found.sort(Comparator.comparing((Silence each) -> !each.who().isEveryone())
                .thenComparingDouble(each -> -each.dueHours()));
        return found;
    }

    private void search(Row row, List<Silence> running, List<Silence> found) {
        double[] due = row.who().isEveryone() ? dueOfAll() : dueOfGroup(row);
        int members = usual.people(row.who());
        // More people are seen in an hour than in a quarter of one.
        double share = periods.periodMillis() < Periods.HOUR ? EXPECTED_SHARE : 2 * EXPECTED_SHARE;
        double least = Math.max(
                FEWEST_PEOPLE, Math.min(share * members, usual.like().size() >= SEVERAL ? EXPECTED_ANYWAY : members));
        for (int from = 0; from < due.length; from++) {
            int until = from;
            while (until < due.length && row.at(clock[until]) <= STRAYS * due[until]) {
                until++;
            }
            List<Integer> expected = new ArrayList<>();
            for (int period = from; period < until; period++) {
                if (due[period] >= least) {
                    expected.add(period);
                }
            }
            if (expected.size() >= (periods.withinDay() ? 1 : FEWEST_PERIODS)) {
                Silence silence = silence(row, expected, due, until == due.length, members);
                for (Silence before : from == 0 ? running : List.<Silence>of()) {
                    silence = before.who().equals(row.who()) ? silence.after(before) : silence;
                }
                found.add(silence);
            }
            from = until;
        }
    }

    private Silence silence(Row row, List<Integer> expected, double[] due, boolean open, int members) {
        int from = expected.get(0);
        int until = expected.get(expected.size() - 1) + 1;
        double hours = (double) periods.periodMillis() / Periods.HOUR;
        return new Silence(
                row.who(),
                from,
                until,
                open,
                sharpened(periods.startOf(from), row.lastMillis()),
                sharpened(periods.startOf(until), row.firstMillis()),
                expected.size() * periods.periodMillis(),
                hours
                        * expected.stream()
                                .mapToInt(period -> row.at(clock[period]))
                                .sum(),
                hours * expected.stream().mapToDouble(period -> due[period]).sum(),
                members);
    }

    /** A group's very last or first record, if it is that at which a silence begins or ends. */
    private long sharpened(long borderMillis, long recordMillis) {
        boolean near = recordMillis > borderMillis - periods.periodMillis()
                && recordMillis < borderMillis + periods.periodMillis();
        return near ? recordMillis : borderMillis;
    }

    /** The usual people, scaled down on a day that is thin all through. */
    private double[] dueOfAll() {
        double seen = 0;
        double expected = 0;
        for (int period = 0; period < clock.length; period++) {
            int people = presence.everyone().at(clock[period]);
            seen += people;
            expected += people > 0 ? usualOfAll[period] : 0;
        }
        double[] due = new double[clock.length];
        for (int period = 0; period < due.length; period++) {
            due[period] = usualOfAll[period] * Math.min(1, seen / Math.max(1, expected));
        }
        return due;
    }

    private double[] dueOfGroup(Row row) {
        int[] own = usual.seen(row.who(), clock);
        double[] due = new double[own.length];
        for (int period = 0; period < due.length; period++) {
            double rest = presence.everyone().at(clock[period]) - row.at(clock[period]);
            double usualRest = usualOfAll[period] - own[period];
            due[period] = usualRest < FEWEST_PEOPLE ? 0 : own[period] * Math.min(1, rest / usualRest);
        }
        return due;
    }
}
