package org.graphshift.event;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/** Who wore which badge when, in one network. Once it has any assignment, the ids in its events are all badges. */
public final class Badges {
    /**
     * Events between people.
     *
     * @param unassigned how many were left out, because nobody wore one of the two badges
     */
    public record Worn(EventBatch events, int unassigned) {}

    private final Map<String, NavigableMap<Long, Assignment>> byBadge = new HashMap<>();

    /** Replaces any assignment of the same badge from the same time. */
    public void add(Assignment assignment) {
        byBadge.computeIfAbsent(assignment.badge(), badge -> new TreeMap<>()).put(assignment.fromMillis(), assignment);
    }

    public boolean isEmpty() {
        return byBadge.isEmpty();
    }

    public boolean isBadge(String id) {
        return byBadge.containsKey(id);
    }

    /** Empty if nobody wore it then. */
    public String wearer(String badge, long timeMillis) {
        return at(assignments(badge), badge, timeMillis).person();
    }

    /** All assignments, each ending no later than the badge's next begins. */
    public List<Assignment> all() {
        return byBadge.values().stream()
                .flatMap(dated -> dated.values().stream().map(each -> at(dated, each.badge(), each.fromMillis())))
                .toList();
    }

    /** Turns badges into people. A contact that lasts past a handover is cut there, as at the border of a window. */
    public Worn resolve(EventBatch batch) {
        if (isEmpty()) {
            return new Worn(batch, 0);
        }
        Assignment[] latest = new Assignment[batch.nodes().size()];
        EventBatch.Builder people = new EventBatch.Builder();
        int unassigned = 0;
        for (int event = 0; event < batch.size(); event++) {
            long whole = batch.durationMillis(event);
            long start = batch.timeMillis(event);
            long end = start + whole;
            do {
                Assignment source = cached(latest, batch, batch.sources()[event], start);
                Assignment target = cached(latest, batch, batch.targets()[event], start);
                long part = Math.min(end, Math.min(source.untilMillis(), target.untilMillis())) - start;
                if (source.person().isEmpty() || target.person().isEmpty()) {
                    unassigned++;
                } else {
                    double share = part == whole ? 1 : (double) part / whole;
                    people.add(start, part, source.person(), target.person(), share * batch.weight(event));
                    if (batch.continues(event) && source.overlaps(start - 1, 0) && target.overlaps(start - 1, 0)) {
                        people.markContinued();
                    }
                }
                start += part;
            } while (start < end);
        }
        return new Worn(people.build(), unassigned);
    }

    private Assignment cached(Assignment[] latest, EventBatch batch, int node, long timeMillis) {
        if (latest[node] == null || !latest[node].overlaps(timeMillis, 0)) {
            String badge = batch.nodes().get(node);
            latest[node] = at(assignments(badge), badge, timeMillis);
        }
        return latest[node];
    }

    private NavigableMap<Long, Assignment> assignments(String badge) {
        return byBadge.getOrDefault(badge, Collections.emptyNavigableMap());
    }

    /** The assignment that holds at a time, which may be nobody's, until it stops holding. */
    private static Assignment at(NavigableMap<Long, Assignment> dated, String badge, long timeMillis) {
        long next = Objects.requireNonNullElse(dated.higherKey(timeMillis), Assignment.OPEN);
        Map.Entry<Long, Assignment> last = dated.floorEntry(timeMillis);
        return last != null && timeMillis < last.getValue().untilMillis()
                ? last.getValue().endingBy(next)
                : new Assignment(badge, "", timeMillis, next);
    }
}
