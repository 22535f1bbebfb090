package org.graphshift.detect;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.graphshift.graph.Attributes;
import org.graphshift.graph.Graph;

/**
 * The groups into which an attribute, such as class or ward, divides a window's nodes.
 *
 * @param labels each node's place in {@code names}, or -1 if it has no value
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Grouping(String attribute, List<String> names, int[] labels) {
    public static final int MAX_ATTRIBUTES = 4;
    public static final int MAX_GROUPS = 40;

    /** The groups beyond the largest, taken together. */
    public static final String OTHERS = "(others)";

    /** An attribute with fewer people per value names persons, not groups, and a smaller group may do so too. */
    public static final int MIN_PEOPLE = 3;

    /** By the chosen attributes or, if there are none, by the categorical ones that divide the nodes most finely. */
    public static List<Grouping> of(Graph graph, List<String> chosen) {
        List<String> wanted = chosen.isEmpty() ? graph.attributes().categoricalNames() : chosen;
        return graph.attributes().columns().entrySet().stream()
                .filter(column -> wanted.contains(column.getKey()))
                .filter(column -> !chosen.isEmpty() || namesGroups(column.getValue()))
                .map(column -> by(column.getKey(), column.getValue()))
                .sorted(Comparator.comparingInt(grouping -> -grouping.names.size()))
                .limit(MAX_ATTRIBUTES)
                .toList();
    }

    int[] sizes() {
        int[] sizes = new int[names.size()];
        IntStream.of(labels).filter(label -> label >= 0).forEach(label -> sizes[label]++);
        return sizes;
    }

    private static boolean namesGroups(List<String> column) {
        Map<String, Long> sizes = Attributes.sizes(column);
        return sizes.values().stream().mapToLong(size -> size).average().orElse(0) >= MIN_PEOPLE;
    }

    private static Grouping by(String attribute, List<String> column) {
        Map<String, Long> sizes = Attributes.sizes(column);
        List<String> names = new ArrayList<>(sizes.keySet().stream()
                .sorted(Comparator.<String, Long>comparing(sizes::get)
                        .reversed()
                        .thenComparing(name -> name))
                .limit(sizes.size() > MAX_GROUPS ? MAX_GROUPS - 1 : MAX_GROUPS)
                .sorted()
                .toList());
        Map<String, Integer> places =
                IntStream.range(0, names.size()).boxed().collect(Collectors.toMap(names::get, i -> i));
        if (sizes.size() > names.size()) {
            names.add(OTHERS);
        }
        int[] labels = column.stream()
                .mapToInt(name -> name.isEmpty() ? -1 : places.getOrDefault(name, places.size()))
                .toArray();
        return new Grouping(attribute, List.copyOf(names), labels);
    }
}
