package org.graphshift.stream;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import org.graphshift.insight.Insight;
import org.graphshift.monitor.Json;

/** An insight as records of under 1 MB. Each has all its other fields, and a stretch of its lists. */
final class InsightParts {
    private static final int MAX_BYTES = 900_000;
    private static final List<String> LISTS =
            List.of("nodes", "predictedContacts", "predictedGroups", "communityChanges");

    private InsightParts() {}

    /** Empty if one item of a list is too large by itself, which takes thousands of very long ids. */
    static List<byte[]> cut(Insight insight) {
        ObjectNode whole = Json.tree(insight);
        ObjectNode bare = Json.tree(insight.with(insight.model(), List.of(), List.of(), List.of(), List.of()));
        List<ObjectNode> parts = new ArrayList<>(List.of(bare.deepCopy()));
        int used = 0;
        for (String list : LISTS) {
            for (JsonNode item : whole.path(list)) {
                int bytes = Json.bytes(item).length + 1;
                if (bytes > MAX_BYTES) {
                    return List.of();
                }
                used += bytes;
                if (used > MAX_BYTES) {
                    parts.add(bare.deepCopy());
                    used = bytes;
                }
                parts.get(parts.size() - 1).withArrayProperty(list).add(item);
            }
        }
        List<byte[]> records = new ArrayList<>();
        for (ObjectNode part : parts) {
            records.add(Json.bytes(part.put("part", records.size()).put("parts", parts.size())));
        }
        return records;
    }

    static Insight join(List<byte[]> records) {
        List<Insight> parts =
                records.stream().map(json -> Json.read(json, Insight.class)).toList();
        return parts.get(0)
                .with(
                        parts.get(0).model(),
                        parts.stream().flatMap(part -> part.nodes().stream()).toList(),
                        parts.stream()
                                .flatMap(part -> part.predictedContacts().stream())
                                .toList(),
                        parts.stream()
                                .flatMap(part -> part.predictedGroups().stream())
                                .toList(),
                        parts.stream()
                                .flatMap(part -> part.communityChanges().stream())
                                .toList());
    }
}
