package org.graphshift.study;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.graphshift.detect.Grouping;
import org.graphshift.detect.Words;
import org.graphshift.measure.Highest;
import org.graphshift.study.Difference.Kind;
import org.graphshift.study.Difference.Person;
import org.graphshift.study.SharedHours.Cut;

/** Who came, who left, and whose contact time moved most from one window to the next. */
final class PeopleComparison {
    private static final int MOST_LISTED = 50;
    private static final int MOST_MOVED = 5;
    private static final int MOST_GROUPS = 3;
    private static final double LEAST_MINUTES = 5;

    private final Cut before;
    private final Cut now;
    private final List<Grouping> groupings;
    private final boolean calibrated;

    /** Each node's number in the other window, or -1. */
    private final int[] numbersBefore;

    private final int[] numbersNow;

    PeopleComparison(Cut before, Cut now, List<Grouping> groupings, boolean calibrated) {
        this.before = before;
        this.now = now;
        this.groupings = groupings;
        this.calibrated = calibrated;
        List<String> old = before.met().nodes();
        List<String> nodes = now.met().nodes();
        numbersBefore = new int[nodes.size()];
        numbersNow = new int[old.size()];
        Arrays.fill(numbersBefore, -1);
        Arrays.fill(numbersNow, -1);
        for (int i = 0, j = 0; i < old.size() && j < nodes.size(); ) {
            int order = old.get(i).compareTo(nodes.get(j));
            if (order == 0) {
                numbersNow[i] = j;
                numbersBefore[j] = i;
            }
            i += order <= 0 ? 1 : 0;
            j += order >= 0 ? 1 : 0;
        }
    }

    List<Difference> cameAndLeft() {
        List<Difference> both = new ArrayList<>(onlyIn(Kind.CAME, now.met(), numbersBefore));
        both.addAll(onlyIn(Kind.LEFT, before.met(), numbersNow));
        return both;
    }

    /** Among those present both times, over the hours that both windows observed. */
    List<Difference> movedMost() {
        double[] old = before.met().minutesByNode(before.seconds());
        double[] minutes = now.met().minutesByNode(now.seconds());
        List<Person> moved = Highest.of(
                        minutes.length,
                        MOST_MOVED,
                        node -> numbersBefore[node] < 0
                                ? 0
                                : Math.abs(minutes[node] - old[numbersBefore[node]]) - LEAST_MINUTES)
                .stream()
                .map(node -> person(now.met(), node, minutes[node], old[numbersBefore[node]]))
                .toList();
        if (moved.isEmpty()) {
            return List.of();
        }
        Person first = moved.get(0);
        String words = "the largest change in one person's contact time was from " + Words.number(first.minutesBefore())
                + " to " + Figures.amount(first.minutes(), "minutes");
        return List.of(new Difference(Kind.PEOPLE, Words.sentence(words), calibrated, moved));
    }

    private List<Difference> onlyIn(Kind kind, Encounters met, int[] inOther) {
        int[] only = IntStream.range(0, inOther.length)
                .filter(node -> inOther[node] < 0)
                .toArray();
        if (only.length == 0) {
            return List.of();
        }
        double[] minutes = met.minutesByNode(met.seconds());
        IntFunction<Person> person =
                node -> kind == Kind.CAME ? person(met, node, minutes[node], 0) : person(met, node, 0, minutes[node]);
        String words = Words.people(only.length) + (kind == Kind.CAME ? " came" : " left") + whence(met, only);
        return List.of(new Difference(
                kind,
                Words.sentence(words),
                calibrated,
                Highest.of(only.length, MOST_LISTED, i -> 1 + minutes[only[i]]).stream()
                        .map(i -> person.apply(only[i]))
                        .toList()));
    }

    /** ", of whom 12 in class 4A and 3 in class 1B". Fewer than three could be told from their group. */
    private String whence(Encounters met, int[] nodes) {
        if (groupings.isEmpty()) {
            return "";
        }
        String attribute = groupings.get(0).attribute();
        List<String> column = met.column(attribute);
        Map<String, Integer> counts = new TreeMap<>();
        IntStream.of(nodes).forEach(node -> counts.merge(column.get(node), 1, Integer::sum));
        List<String> largest = counts.entrySet().stream()
                .filter(group -> !group.getKey().isEmpty() && group.getValue() >= Grouping.MIN_PEOPLE)
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .limit(MOST_GROUPS)
                .map(group -> group.getValue() + " in " + attribute + " " + group.getKey())
                .toList();
        return largest.isEmpty() ? "" : ", of whom " + Figures.list(largest);
    }

    private Person person(Encounters met, int node, double minutes, double minutesBefore) {
        return new Person(
                met.nodes().get(node),
                Figures.rounded(minutes),
                Figures.rounded(minutesBefore),
                met.groupsOf(node, groupings));
    }
}
