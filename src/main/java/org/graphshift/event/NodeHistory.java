package org.graphshift.event;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** The dated attributes of one network's nodes, and who wore its badges. */
public final class NodeHistory {
    private final Map<String, NavigableMap<Long, Map<String, String>>> updates = new HashMap<>();
    private final NavigableSet<Long> dates = new TreeSet<>();
    private final Badges badges = new Badges();

    /** Replaces any update with the same node and date, as compaction of the nodes topic would. */
    public void add(NodeUpdate update) {
        Map<String, String> attributes = update.attributes();
        Assignment assignment = Assignment.of(update);
        if (assignment != null) {
            badges.add(assignment);
            attributes = new HashMap<>(attributes);
            attributes.keySet().removeIf(Assignment::isReserved);
        }
        if (assignment == null || !attributes.isEmpty()) {
            updates.computeIfAbsent(update.node(), node -> new TreeMap<>()).put(update.validFromMillis(), attributes);
            dates.add(update.validFromMillis());
        }
    }

    public boolean isEmpty() {
        return updates.isEmpty();
    }

    public Badges badges() {
        return badges;
    }

    /** The attributes that hold just before an instant. */
    public Map<String, String> before(String node, long timeMillis) {
        NavigableMap<Long, Map<String, String>> dated = updates.get(node);
        if (dated == null) {
            return Map.of();
        }
        Map<String, String> merged = new HashMap<>();
        dated.headMap(timeMillis, false).values().forEach(merged::putAll);
        merged.values().removeIf(String::isEmpty);
        return merged;
    }

    /** Whether any node's attributes change strictly between two instants. */
    public boolean changesBetween(long fromMillis, long untilMillis) {
        return !dates.subSet(fromMillis, false, untilMillis, false).isEmpty();
    }

    /** When a node's attributes change. */
    public NavigableSet<Long> changes(String node) {
        return updates.getOrDefault(node, Collections.emptyNavigableMap()).navigableKeySet();
    }
}
