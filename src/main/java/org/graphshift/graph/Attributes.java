package org.graphshift.graph;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Node attributes by name, each a column of text in the graph's node order. The empty text is a missing value. An
 * attribute is numeric when every value that it has is a number, and categorical otherwise.
 */
public record Attributes(SortedMap<String, List<String>> columns) {
    /** Leading zeros mark a code, such as ward 007, rather than an amount. */
    private static final Pattern NUMBER =
            Pattern.compile("[-+]?((0|[1-9]\\d{0,29})(\\.\\d*)?|\\.\\d+)([eE][-+]?\\d\\d?)?");

    static Attributes of(List<String> nodes, Function<String, Map<String, String>> attributesOf) {
        Map<String, String[]> cells = new TreeMap<>();
        for (int node = 0; node < nodes.size(); node++) {
            for (Map.Entry<String, String> attribute :
                    attributesOf.apply(nodes.get(node)).entrySet()) {
                String[] column = cells.computeIfAbsent(
                        attribute.getKey(),
                        name -> Collections.nCopies(nodes.size(), "").toArray(String[]::new));
                column[node] = attribute.getValue();
            }
        }
        SortedMap<String, List<String>> columns = new TreeMap<>();
        cells.forEach((name, column) -> columns.put(name, List.of(column)));
        return new Attributes(Collections.unmodifiableSortedMap(columns));
    }

    /** The attributes that one node has, by name. */
    public Map<String, String> of(int node) {
        Map<String, String> values = new TreeMap<>();
        columns.forEach((name, column) -> values.put(name, column.get(node)));
        values.values().removeIf(String::isEmpty);
        return values;
    }

    /** How many nodes have each value of a column. */
    public static Map<String, Long> sizes(List<String> column) {
        return column.stream()
                .filter(cell -> !cell.isEmpty())
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
    }

    public List<String> numericNames() {
        return columns.keySet().stream().filter(this::isNumeric).toList();
    }

    public List<String> categoricalNames() {
        return columns.keySet().stream().filter(name -> !isNumeric(name)).toList();
    }

    /** A numeric attribute, with the mean in place of missing values; null if there is none of that name. */
    public double @Nullable [] numbers(String name) {
        List<String> column = columns.get(name);
        if (column == null || !isNumeric(name)) {
            return null;
        }
        double mean = column.stream()
                .filter(cell -> !cell.isEmpty())
                .mapToDouble(Double::parseDouble)
                .average()
                .orElse(0);
        return column.stream()
                .mapToDouble(cell -> cell.isEmpty() ? mean : Double.parseDouble(cell))
                .toArray();
    }

    Attributes among(int[] nodes) {
        SortedMap<String, List<String>> kept = new TreeMap<>();
        columns.forEach((name, column) ->
                kept.put(name, Arrays.stream(nodes).mapToObj(column::get).toList()));
        return new Attributes(Collections.unmodifiableSortedMap(kept));
    }

    private boolean isNumeric(String name) {
        return columns.getOrDefault(name, List.of()).stream()
                .allMatch(cell -> cell.isEmpty() || NUMBER.matcher(cell).matches());
    }
}
