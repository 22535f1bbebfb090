package org.graphshift.view;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Neutral labels in place of whatever names a person. {@link Census} decides what does.
 *
 * @param labels gives the label of an id
 * @param hidden the attributes that are left out
 * @param groups by attribute, the values that have a label
 */
record Disguise(UnaryOperator<String> labels, Set<String> hidden, Map<String, Map<String, String>> groups) {
    static final Disguise NONE = new Disguise(id -> id, Set.of(), Map.of());

    /** The fields of a report in which the name of a group may stand. */
    private static final Set<String> WORDED = Set.of("summary", "why", "measure", "limit", "group", "groups");

    String label(String id) {
        return labels.apply(id);
    }

    boolean shows(String attribute) {
        return !hidden.contains(attribute);
    }

    String group(String attribute, String value) {
        return groups.getOrDefault(attribute, Map.of()).getOrDefault(value, value);
    }

    /** Changes a window report in place. It holds ids only in arrays named {@code nodes}. */
    ObjectNode report(ObjectNode report) {
        if (this.equals(NONE)) {
            return report;
        }
        Map<String, String> renamed = new HashMap<>();
        // A limit may name someone who was never seen, and so has no label.
        if (report.path("limits") instanceof ArrayNode readings) {
            readings.removeIf(reading -> !reading.path("applies").asBoolean());
        }
        List<String> attributes = report.findValuesAsText("attribute");
        String limits = String.join(" ", report.findValuesAsText("limit"));
        groups.forEach((attribute, own) -> {
            if (attributes.contains(attribute) || limits.contains(attribute)) {
                renamed.putAll(own);
            }
        });
        if (report.path("excluded") instanceof ObjectNode exclusion) {
            exclusion.put("note", "");
        }
        rewrite(report, "", rewording(renamed));
        return report;
    }

    private JsonNode rewrite(JsonNode json, String field, UnaryOperator<String> reword) {
        if (json instanceof ObjectNode object) {
            // A person's groups are an object whose fields are attributes.
            boolean ofPerson = field.equals("groups") && !object.has("attribute");
            if (ofPerson) {
                object.remove(hidden);
            }
            object.properties()
                    .forEach(entry ->
                            entry.setValue(rewrite(entry.getValue(), ofPerson ? "group" : entry.getKey(), reword)));
        } else if (json instanceof ArrayNode array) {
            List<JsonNode> items = new ArrayList<>();
            array.valueStream()
                    .filter(item -> shows(item.path("attribute").asText()))
                    .forEach(item -> items.add(rewrite(item, field, reword)));
            if (field.equals("nodes")) {
                orderTies(items);
            }
            array.removeAll().addAll(items);
        } else if (json.isTextual() && (field.equals("node") || field.equals("nodes"))) {
            return TextNode.valueOf(label(json.asText()));
        } else if (json.isTextual() && WORDED.contains(field)) {
            return TextNode.valueOf(reword.apply(json.asText()));
        }
        return json;
    }

    /** People with equal figures come in the order of their ids, and must come in that of their labels. */
    private static void orderTies(List<JsonNode> people) {
        for (int from = 0, until = 0; from < people.size(); from = until) {
            while (until < people.size() && figure(people.get(until)).equals(figure(people.get(from)))) {
                until++;
            }
            people.subList(from, until)
                    .sort(Comparator.comparing(person -> person.path("node").asText()));
        }
    }

    private static Optional<JsonNode> figure(JsonNode person) {
        return person.valueStream()
                .filter(value -> value.isNumber() && value.asDouble() != 0)
                .findFirst();
    }

    private static UnaryOperator<String> rewording(Map<String, String> renamed) {
        if (renamed.isEmpty()) {
            return text -> text;
        }
        Pattern names = Pattern.compile(renamed.keySet().stream()
                .sorted(Comparator.comparingInt(name -> -name.length()))
                .map(Pattern::quote)
                .collect(Collectors.joining("|", "(?<![\\p{L}\\p{N}])(", ")(?![\\p{L}\\p{N}])")));
        return text -> names.matcher(text)
                .replaceAll(name -> Matcher.quoteReplacement(Objects.requireNonNull(renamed.get(name.group()))));
    }
}
