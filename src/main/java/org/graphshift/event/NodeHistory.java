package org.graphshift.event;

import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The dated attributes of one network's nodes. */
public final class NodeHistory {
    private final Map<String, NavigableMap<Long, Map<String, String>>> updates = new HashMap<>();

    /** Replaces any update with the same node and date, as compaction of the nodes topic would. */
    public void add(NodeUpdate update) {
        updates.computeIfAbsent(update.node(), node -> new TreeMap<>())
                .put(update.validFromMillis(), update.attributes());
    }

    public boolean isEmpty() {
        return updates.isEmpty();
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
}
