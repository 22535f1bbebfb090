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
    private record Key(String network, String node, String name) {}

    private static final class Sightings {
        private final NavigableMap<Long, String> all = new TreeMap<>();
        private final String value;
        private long firstMillis = Long.MAX_VALUE;
        private boolean changes;

        Sightings(String value) {
            this.value = value;
        }
    }

    private final Map<Key, Sightings> sightings = new HashMap<>();
    private boolean isSecondPass;

    void add(EdgeEvent event, String[] cells, List<Columns.Attribute> attributes) {
        for (Columns.Attribute attribute : attributes) {
            String value = Names.composed(Row.cell(cells, attribute.column()));
            if (value.isEmpty()) {
                continue;
            }
            Limits.checkName("value of an attribute", value);
            String node = attribute.end() == Field.SOURCE ? event.source() : event.target();
            Sightings seen = sightings.computeIfAbsent(
                    new Key(event.network(), node, attribute.name()), unused -> new Sightings(value));
            seen.firstMillis = Math.min(seen.firstMillis, event.timeMillis());
            seen.changes |= !seen.value.equals(value);
            if (isSecondPass && seen.changes) {
                seen.all.merge(event.timeMillis(), value, (a, b) -> a.compareTo(b) <= 0 ? a : b);
            }
        }
    }

    /** Whether any value changes, in which case all events must be added once more. */
    boolean startsOverForChanges() {
        isSecondPass = true;
        return sightings.values().stream().anyMatch(seen -> seen.changes);
    }

    /** The values that never change, by node and name. */
    Map<String, Map<String, String>> steady() {
        Map<String, Map<String, String>> steady = new HashMap<>();
        sightings.forEach((key, seen) -> {
            if (!seen.changes) {
                steady.computeIfAbsent(key.node, unused -> new HashMap<>()).put(key.name, seen.value);
            }
        });
        return steady;
    }

    /** An update for each value and each change of it, in no order. */
    List<NodeUpdate> updates(String network) {
        List<NodeUpdate> updates = new ArrayList<>();
        sightings.forEach((key, seen) -> {
            String before = "";
            for (Map.Entry<Long, String> sighting :
                    (seen.changes ? seen.all : Map.of(seen.firstMillis, seen.value)).entrySet()) {
                if (key.network.equals(network) && !sighting.getValue().equals(before)) {
                    updates.add(new NodeUpdate(
                            network, key.node, sighting.getKey(), Map.of(key.name, sighting.getValue())));
                }
                before = sighting.getValue();
            }
        });
        return updates;
    }
}
