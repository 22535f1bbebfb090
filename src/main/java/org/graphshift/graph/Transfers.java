package org.graphshift.graph;

import com.carrotsearch.hppc.LongArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.graphshift.event.NodeHistory;
import org.graphshift.window.Window;

/** Collects the {@link EarlierContact}s of a window. An event costs two comparisons unless it is one. */
final class Transfers {
    /** Two nodes, the lower id first, until the next change of either or the end of the window. */
    private record Stretch(String first, String other, long untilMillis) {}

    private final Window window;
    private final NodeHistory history;
    private final IntFunction<String> ids;
    private final boolean possible;
    private final LongArrayList lastChanges = new LongArrayList();
    private final Map<Stretch, Long> millis = new TreeMap<>(
            Comparator.comparing(Stretch::first).thenComparing(Stretch::other).thenComparingLong(Stretch::untilMillis));

    Transfers(Window window, NodeHistory history, IntFunction<String> ids) {
        this.window = window;
        this.history = history;
        this.ids = ids;
        this.possible = history.changesBetween(window.startMillis(), window.endMillis());
    }

    /** An event without a duration counts for {@code slotMillis} at its instant. */
    void add(int source, int target, long timeMillis, long durationMillis, long slotMillis) {
        if (!possible) {
            return;
        }
        long settled = Math.max(lastChange(source), lastChange(target));
        long end = timeMillis + Math.max(1, durationMillis);
        for (long start = timeMillis; start < Math.min(end, settled); ) {
            String a = ids.apply(source);
            String b = ids.apply(target);
            long until = Math.min(nextChange(a, start), nextChange(b, start));
            millis.merge(
                    a.compareTo(b) < 0 ? new Stretch(a, b, until) : new Stretch(b, a, until),
                    durationMillis == 0 ? slotMillis : Math.min(end, until) - start,
                    Long::sum);
            start = until;
        }
    }

    /** Those of the pairs that a graph has. */
    List<EarlierContact> in(Graph graph) {
        return millis.entrySet().stream()
                .map(each -> new EarlierContact(
                        graph.indexOf(each.getKey().first),
                        graph.indexOf(each.getKey().other),
                        each.getValue() / 1000.0,
                        new TreeMap<>(history.before(each.getKey().first, each.getKey().untilMillis)),
                        new TreeMap<>(history.before(each.getKey().other, each.getKey().untilMillis))))
                .filter(contact -> contact.first() >= 0 && graph.all().find(contact.first(), contact.other()) >= 0)
                .toList();
    }

    private long lastChange(int node) {
        while (lastChanges.size() <= node) {
            Long last = history.changes(ids.apply(lastChanges.size())).lower(window.endMillis());
            lastChanges.add(Objects.requireNonNullElse(last, Long.MIN_VALUE));
        }
        return lastChanges.buffer[node];
    }

    private long nextChange(String node, long timeMillis) {
        return Objects.requireNonNullElse(history.changes(node).higher(timeMillis), Long.MAX_VALUE);
    }
}
