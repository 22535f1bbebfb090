package org.graphshift.graph;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.graphshift.event.BadInputException;

/**
 * Base features that a library user computes, by name. They join a graph as numeric attributes, so that their values
 * are stored with it and the code need not be.
 */
public record SuppliedMeasures(Map<String, Function<Graph, double[]>> measures) {
    public static final SuppliedMeasures NONE = new SuppliedMeasures(Map.of());

    /** Numeric attributes have at most two digits of exponent. */
    private static final double SMALLEST = 1e-99;

    private static final double LARGEST = 1e99;

    /** The graph with a column for each measure, in place of any attribute of its name. */
    public Graph addTo(Graph graph) {
        if (measures.isEmpty() || graph.edgeCount() == 0) {
            return graph;
        }
        SortedMap<String, List<String>> columns =
                new TreeMap<>(graph.attributes().columns());
        measures.forEach((name, measure) -> columns.put(
                name,
                Arrays.stream(measure.apply(graph))
                        .mapToObj(value -> cell(name, value))
                        .toList()));
        return new Graph(new Graph.Stored(
                graph.nodes(),
                graph.directed(),
                graph.weighted(),
                graph.out(),
                new Attributes(Collections.unmodifiableSortedMap(columns))));
    }

    private static String cell(String name, double value) {
        if (!(Math.abs(value) <= LARGEST)) {
            throw new BadInputException("the measure '" + name + "' must give every node a number from -1e99 to 1e99");
        }
        return Double.toString(Math.abs(value) < SMALLEST ? 0 : value);
    }
}
