package org.graphshift.insight;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.graphshift.insight.Insight.Change;
import org.graphshift.insight.Insight.Kind;

/** Collects what happened to the communities in one window, and puts it in words. */
final class Changes {
    private final List<String> ids;
    private final List<Change> changes = new ArrayList<>();

    /** Takes the window's ids, by number. */
    Changes(List<String> ids) {
        this.ids = ids;
    }

    void add(Kind kind, List<Integer> from, List<Integer> to, int[] people) {
        String count = people.length + (people.length == 1 ? " person" : " people");
        String summary = switch (kind) {
            case BORN -> "Community " + to.get(0) + " formed, of " + count + ".";
            case MERGED -> "Community " + from.get(1) + " (" + count + ") merged into " + to.get(0) + ".";
            case SPLIT -> "Community " + from.get(0) + " split: " + count + " now form " + to.get(1) + ".";
            case ENDED -> "Community " + from.get(0) + " ended.";
            case MOVED -> count + " moved from community " + from.get(0) + " to " + to.get(0) + ".";
        };

        changes.add(new Change(
                kind, summary, from, to, IntStream.of(people).mapToObj(ids::get).toList()));
    }

    boolean anyFrom(int community) {
        return changes.stream().anyMatch(change -> change.from().contains(community));
    }

    List<Change> byKind() {
        return changes.stream().sorted(Comparator.comparing(Change::kind)).toList();
    }
}
