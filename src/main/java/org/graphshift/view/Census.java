package org.graphshift.view;

import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.graphshift.graph.Graph;

/**
 * Notes who is in some graphs, to find what would name them: their ids, attributes of which most people have a value
 * of their own, and values that very few share or that are somebody's id.
 */
final class Census {
    private static final int FEWEST_IN_GROUP = 3;

    /** So few rare values beside real groups are slips or small groups, and only get labels. */
    private static final int FEW_STRAYS = 10;

    /** Without digits a label is never taken for a badge number, and without vowels never for a name. */
    private static final String LETTERS = "BCDFGHJKLMNPQRSTVWXZ";

    private final Set<String> ids = new HashSet<>();
    private final Set<String> categorical = new HashSet<>();

    /** By attribute and value, who has it, up to {@link #FEWEST_IN_GROUP}. */
    private final Map<String, Map<String, Set<String>>> holders = new HashMap<>();

    void add(Graph graph) {
        ids.addAll(graph.nodes());
        categorical.addAll(graph.attributes().categoricalNames());
        graph.attributes().columns().forEach((attribute, column) -> {
            Map<String, Set<String>> values = holders.computeIfAbsent(attribute, name -> new HashMap<>());
            for (int node = 0; node < column.size(); node++) {
                if (!column.get(node).isEmpty()) {
                    Set<String> some = values.computeIfAbsent(column.get(node), value -> new HashSet<>());
                    if (some.size() < FEWEST_IN_GROUP) {
                        some.add(graph.nodes().get(node));
                    }
                }
            }
        });
    }

    /** The labels are drawn afresh each time, so that nobody who knows the ids can work them out. */
    Disguise disguise() {
        Random random = new SecureRandom();
        Set<String> hidden = new HashSet<>();
        Map<String, Map<String, String>> groups = new HashMap<>();
        holders.forEach((attribute, values) -> {
            boolean text = categorical.contains(attribute);
            List<String> rare = values.keySet().stream()
                    .filter(value -> values.getOrDefault(value, Set.of()).size() < FEWEST_IN_GROUP)
                    .toList();
            // Small numbers, such as grades, are ids by accident.
            List<String> named = values.keySet().stream()
                    .filter(value -> ids.contains(value) && (text || value.length() > 2))
                    .toList();
            Set<String> telling = new HashSet<>(rare);
            telling.addAll(named);
            // A number also shows as a feature, where it cannot have a label.
            boolean mostlyRare = 2 * (text ? rare : telling).size() > values.size();
            if (mostlyRare && (!text || rare.size() > FEW_STRAYS || rare.size() == values.size())) {
                hidden.add(attribute);
            }
            if (text || hidden.contains(attribute)) {
                groups.put(attribute, draw("Group ", hidden.contains(attribute) ? values.keySet() : telling, random));
            }
        });
        Map<String, String> labels = draw("Person ", ids, random);
        return new Disguise(id -> labels.getOrDefault(id, "Someone absent"), hidden, groups);
    }

    private static Map<String, String> draw(String prefix, Collection<String> names, Random random) {
        List<String> shuffled = new ArrayList<>(names);
        Collections.shuffle(shuffled, random);
        int length = Integer.toString(names.size(), LETTERS.length()).length();
        Map<String, String> labels = new HashMap<>();
        for (String name : shuffled) {
            StringBuilder label = new StringBuilder(prefix);
            for (int i = 0, rest = labels.size(); i < length; i++, rest /= LETTERS.length()) {
                label.append(LETTERS.charAt(rest % LETTERS.length()));
            }
            labels.put(name, label.toString());
        }
        return labels;
    }
}
