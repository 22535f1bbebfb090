package org.graphshift.study;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.graphshift.detect.Grouping;
import org.graphshift.detect.Words;
import org.graphshift.study.Difference.Kind;
import org.graphshift.study.SharedHours.Cut;

/** Which pairs of groups mix more, or less, than in the window before. */
final class MixingComparison {
    private static final int MOST_EACH_WAY = 2;
    private static final double LEAST_RATIO = 1.5;
    private static final double LEAST_MINUTES = 10;

    /** The minutes per person of the smaller group, which has {@code people}, with the other. */
    private record Shift(String attribute, String smaller, String larger, int people, double before, double now) {
        /** On the scale of square roots, on which sums of many contacts vary about equally. */
        double size() {
            return Math.abs(Math.sqrt(now * people) - Math.sqrt(before * people));
        }

        boolean matters() {
            return Math.abs(now - before) * people >= LEAST_MINUTES
                    && Math.max(now, before) >= LEAST_RATIO * Math.min(now, before);
        }

        String words() {
            return "people in " + attribute + " " + smaller + " spent " + (now > before ? "more" : "less")
                    + " time with " + larger + ": " + Figures.amount(now, "minutes") + " each, against "
                    + Words.number(before);
        }
    }

    private MixingComparison() {}

    static List<Difference> of(Cut before, Cut now, List<Grouping> groupings, boolean calibrated) {
        List<Shift> shifts = new ArrayList<>();
        for (Grouping grouping : groupings) {
            addShifts(
                    GroupMinutes.of(before.met(), before.seconds(), grouping),
                    GroupMinutes.of(now.met(), now.seconds(), grouping),
                    shifts);
        }
        shifts.sort(Comparator.comparingDouble(shift -> -shift.size()));
        return Stream.of(true, false)
                .flatMap(more -> shifts.stream()
                        .filter(shift -> (shift.now > shift.before) == more)
                        .limit(MOST_EACH_WAY))
                .map(shift -> Comparison.plain(Kind.MIXING, shift.words(), calibrated))
                .toList();
    }

    private static void addShifts(GroupMinutes before, GroupMinutes now, List<Shift> shifts) {
        List<Integer> bySize = new ArrayList<>();
        for (int group = 0; group < now.groups().size(); group++) {
            if (Math.min(before.people().get(group), now.people().get(group)) >= Grouping.MIN_PEOPLE) {
                bySize.add(group);
            }
        }
        bySize.sort(Comparator.comparing(now.people()::get));
        for (int i = 0; i < bySize.size(); i++) {
            int smaller = bySize.get(i);
            for (int larger : bySize.subList(i + 1, bySize.size())) {
                Shift shift = new Shift(
                        now.attribute(),
                        now.groups().get(smaller),
                        now.groups().get(larger),
                        now.people().get(smaller),
                        before.minutesPerPerson().get(smaller).get(larger),
                        now.minutesPerPerson().get(smaller).get(larger));
                if (shift.matters()) {
                    shifts.add(shift);
                }
            }
        }
    }
}
