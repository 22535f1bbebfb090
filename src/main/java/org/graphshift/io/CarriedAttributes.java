package org.graphshift.io;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.Field;
import org.graphshift.event.Limits;
import org.graphshift.event.Names;
import org.graphshift.event.NodeUpdate;

/**
 * Node attributes that come in the columns of events. A value holds from the first event that shows it. Since rows come
 * in any order, and most values never change, a first pass keeps one sighting each, and only values seen to change need
 * a second.
 */
final class CarriedAttributes {

    private static final class Sightings {
        private final NavigableMap<Long, String> all = new TreeMap<>();
        private final String value;
        private long firstMillis = Long.MAX_VALUE;
        private boolean changes;

        Sightings(String value) {
            this.value = value;
        }

        /** Each value, by the time from which it holds. */
        Map<Long, String> starts() {
            if (!changes) {
                return Map.of(firstMillis, value);
            }
            NavigableMap<Long, String> starts = new TreeMap<>();
            all.forEach((timeMillis, seen) -> {
                if (starts.isEmpty() || !starts.lastEntry().getValue().equals(seen)) {
                    starts.put(timeMillis, seen);
                }
            });
            return starts;
        }
    }

    /** By network, attribute and node. */
    private final Map<String, Map<String, Map<String, Sightings>>> sightings = new HashMap<>();

    private boolean anyChanges;
    private boolean isSecondPass;

    void add(EdgeEvent event, String[] cells, List<Columns.Attribute> attributes) {
        for (Columns.Attribute attribute : attributes) {
            String value = Names.composed(Row.cell(cells, attribute.column()));
            if (value.isEmpty()) {
                continue;
            }
            Limits.checkName("value of an attribute", value);
            String node = attribute.end() == Field.SOURCE ? event.source() : event.target();
            Sightings seen = sightings
                    .computeIfAbsent(event.network(), unused -> new HashMap<>())
                    .computeIfAbsent(attribute.name(), unused -> new HashMap<>())
                    .computeIfAbsent(node, unused -> new Sightings(value));
            seen.firstMillis = Math.min(seen.firstMillis, event.timeMillis());
            seen.changes |= !seen.value.equals(value);
            anyChanges |= seen.changes;
            if (isSecondPass && seen.changes) {
                seen.all.merge(event.timeMillis(), value, (a, b) -> a.compareTo(b) <= 0 ? a : b);
            }
        }
    }

    /** Whether any value changes, in which case all events must be added once more. */
    boolean startsOverForChanges() {
        isSecondPass = true;
        return anyChanges;
    }

    /** The values that never change in a network, by node and name. */
    Map<String, Map<String, String>> steady(String network) {
        Map<String, Map<String, String>> steady = new HashMap<>();
        sightings
                .getOrDefault(network, Map.of())
                .forEach((name, byNode) -> byNode.forEach((node, seen) -> {
                    if (!seen.changes) {
                        steady.computeIfAbsent(node, unused -> new HashMap<>()).put(name, seen.value);
                    }
                }));
        return steady;
    }

    /** An update for each value and each change of it, in no order. */
    List<NodeUpdate> updates(String network) {
        List<NodeUpdate> updates = new ArrayList<>();
        sightings
                .getOrDefault(network, Map.of())
                .forEach((name, byNode) -> byNode.forEach((node, seen) -> seen.starts()
                        .forEach((from, value) ->
                                updates.add(new NodeUpdate(network, node, from, Map.of(name, value))))));
        return updates;
    }
}
