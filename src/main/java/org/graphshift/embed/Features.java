package org.graphshift.embed;

import com.carrotsearch.hppc.BitMixer;
import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.ranking.NaNStrategy;
import org.apache.commons.math3.stat.ranking.NaturalRanking;
import org.graphshift.event.NodeNumbers;
import org.graphshift.graph.Graph;
import org.graphshift.neural.SparseMatrix;

/**
 * Collects node attributes, and encodes them as rows of unit length whose cosines say how alike two nodes are. The
 * units of the columns, their names and the order of the entries make no difference to those.
 *
 * <ul>
 *   <li>A category, or a column of counts, is weighted by its rarity (TF-IDF).
 *   <li>A measurement, such as an age, becomes an angle from 0 to 180 degrees by its rank. A column is one if it has a
 *       negative value, or if it varies and most of its values are not zero.
 * </ul>
 */
public final class Features {
    /** The rarity of a category that a third of the nodes have, so that the two kinds count about the same. */
    private static final double MEASUREMENT_WEIGHT = 2;

    /** The entries of one attribute that are not zero. A value that is not known is NaN. */
    private record Column(IntArrayList nodes, DoubleArrayList values) {}

    private final NodeNumbers nodes = new NodeNumbers();
    private final Map<String, Column> columns = new HashMap<>();

    /** The attributes that a graph carries. */
    public static Features of(Graph graph) {
        Features features = new Features();
        Set<String> numeric = Set.copyOf(graph.attributes().numericNames());
        graph.attributes().columns().forEach((name, cells) -> {
            for (int node = 0; node < cells.size(); node++) {
                String cell = cells.get(node);
                if (numeric.contains(name)) {
                    features.addNumber(
                            graph.nodes().get(node), name, cell.isEmpty() ? Double.NaN : Double.parseDouble(cell));
                } else if (!cell.isEmpty()) {
                    features.addCategory(graph.nodes().get(node), name, cell);
                }
            }
        });
        return features;
    }

    /** Sets a number, once for each node and name. One that is never set is zero; NaN says that it is not known. */
    public void addNumber(String node, String name, double value) {
        int number = nodes.number(node);
        if (value != 0) {
            Column column =
                    columns.computeIfAbsent(name, unused -> new Column(new IntArrayList(), new DoubleArrayList()));
            column.nodes.add(number);
            column.values.add(value);
        }
    }

    public void addCategory(String node, String name, String value) {
        addNumber(node, name + '\0' + value, 1);
    }

    /** Takes out an attribute, and says whether there was one of that name. */
    public boolean remove(String name) {
        return columns.keySet().removeIf(key -> key.equals(name) || key.startsWith(name + '\0'));
    }

    /**
     * Takes out each attribute that is the labels over again, under whatever name and codes: most labelled nodes have
     * it, and among them its values go one to one with the labels, or say only whether a node is of one class.
     *
     * @return their names, ascending
     */
    public List<String> removeCopiesOf(Map<String, String> labels) {
        Map<String, Long> sizes = nodes.stream()
                .map(labels::get)
                .filter(Objects::nonNull)
                .collect(Collectors.groupingBy(label -> label, Collectors.counting()));
        List<String> copies =
                columns.keySet().stream()
                        .collect(Collectors.groupingBy(key -> key.split("\0", 2)[0]))
                        .entrySet()
                        .stream()
                        .filter(attribute -> isCopy(attribute.getKey(), attribute.getValue(), labels, sizes))
                        .map(Map.Entry::getKey)
                        .sorted()
                        .toList();
        copies.forEach(this::remove);
        return copies;
    }

    /** The sizes count each label among the nodes here, which tells how many of them have a number of zero. */
    private boolean isCopy(String name, List<String> keys, Map<String, String> labels, Map<String, Long> sizes) {
        record Cell(String label, String key, double value) {}
        Map<Cell, Long> counts = new HashMap<>();
        Map<String, Long> zeros = new HashMap<>(columns.containsKey(name) ? sizes : Map.of());
        for (String key : keys) {
            Column column = Objects.requireNonNull(columns.get(key));
            for (int i = 0; i < column.nodes.size(); i++) {
                String label = labels.get(nodes.id(column.nodes.get(i)));
                if (label != null) {
                    counts.merge(new Cell(label, key, column.values.get(i)), 1L, Long::sum);
                    zeros.computeIfPresent(label, (unused, left) -> left > 1 ? left - 1 : null);
                }
            }
        }
        zeros.forEach((label, count) -> counts.put(new Cell(label, name, 0), count));
        counts.keySet().removeIf(cell -> Double.isNaN(cell.value));
        long known = counts.values().stream().mapToLong(count -> count).sum();
        Collection<List<Long>> classesByValue = counts.keySet().stream()
                .collect(Collectors.groupingBy(
                        cell -> List.of(cell.key, cell.value), Collectors.mapping(counts::get, Collectors.toList())))
                .values();
        boolean followsLabel =
                counts.keySet().stream().map(Cell::label).distinct().count() == counts.size();
        boolean namesAll = classesByValue.size() > 1 && classesByValue.size() == counts.size();
        boolean marksOne = classesByValue.size() == 2
                && classesByValue.stream().anyMatch(classes -> classes.size() == 1 && classes.get(0) > 1);
        // Among few nodes to a class, values would follow the labels by chance.
        return followsLabel && (namesAll || marksOne) && known >= 2L * counts.size() && 2 * known > labels.size();
    }

    /** A row for each node of the graph. It is empty if nothing is known that the node could share with another. */
    SparseMatrix encode(Graph graph) {
        int[] places = new int[nodes.size()];
        Arrays.setAll(places, number -> graph.indexOf(nodes.id(number)));
        SparseMatrix.Builder byColumn = new SparseMatrix.Builder();
        for (Column column : inOrderOfContent(places)) {
            double[] known = Arrays.stream(column.values.buffer, 0, column.values.size())
                    .filter(value -> !Double.isNaN(value))
                    .sorted()
                    .toArray();
            int zeros = places.length - column.values.size();
            if (known.length < 2 || (known.length == graph.nodeCount() && known[0] == known[known.length - 1])) {
                // What only one node has, or every node, makes no two nodes more alike than others.
                continue;
            }
            if (known[0] < 0 || (known.length > zeros && known[0] < known[known.length - 1])) {
                addMeasurement(column, places, byColumn);
            } else {
                addCounts(column, known, places, graph.nodeCount(), byColumn);
            }
        }
        return byColumn.build(graph.nodeCount()).transposed().normaliseRows();
    }

    /** The order of the columns decides the random start, so it must not depend on their names. */
    private List<Column> inOrderOfContent(int[] places) {
        record Hashed(Column column, long hash) {}
        return columns.values().stream()
                .map(column -> new Hashed(
                        column,
                        IntStream.range(0, column.nodes.size())
                                .mapToLong(i -> BitMixer.mix64(places[column.nodes.get(i)]
                                        + BitMixer.mix64(Double.doubleToLongBits(column.values.get(i)))))
                                .sum()))
                .sorted(Comparator.comparingLong(Hashed::hash))
                .map(Hashed::column)
                .toList();
    }

    private static void addCounts(
            Column column, double[] known, int[] places, int population, SparseMatrix.Builder byColumn) {
        double rarity = 1 + Math.log((1.0 + population) / (1 + known.length));
        double mean = Arrays.stream(known).average().orElseThrow();
        for (int i = 0; i < column.nodes.size(); i++) {
            if (places[column.nodes.get(i)] >= 0 && !Double.isNaN(column.values.get(i))) {
                byColumn.add(places[column.nodes.get(i)], (float) (rarity * column.values.get(i) / mean));
            }
        }
        byColumn.endRow();
    }

    private static void addMeasurement(Column column, int[] places, SparseMatrix.Builder byColumn) {
        double[] values = new double[places.length];
        for (int i = 0; i < column.nodes.size(); i++) {
            values[column.nodes.get(i)] = column.values.get(i);
        }
        double[] ranks = new NaturalRanking(NaNStrategy.FIXED).rank(values);
        long known = Arrays.stream(values).filter(value -> !Double.isNaN(value)).count();
        for (DoubleUnaryOperator side : List.<DoubleUnaryOperator>of(Math::cos, Math::sin)) {
            for (int node = 0; node < places.length; node++) {
                if (places[node] >= 0 && !Double.isNaN(values[node])) {
                    double angle = Math.PI * (ranks[node] - 0.5) / known;
                    byColumn.add(places[node], (float) (MEASUREMENT_WEIGHT * side.applyAsDouble(angle)));
                }
            }
            byColumn.endRow();
        }
    }
}
