package org.graphshift.contrast;

import java.util.List;
import java.util.stream.IntStream;
import org.graphshift.feature.FeatureTable;
import org.graphshift.feature.Moments;

/** The features of one network's nodes, whichever learner they came from. */
record Rows(List<double[]> columns, Moments moments) {
    static Rows of(FeatureTable table) {
        return new Rows(table.columns(), table.moments());
    }

    static Rows of(List<double[]> columns) {
        return new Rows(columns, Moments.of(columns));
    }

    /** The rows of some nodes, which may repeat. */
    Rows picked(int[] nodes) {
        return of(columns.stream()
                .map(column ->
                        IntStream.of(nodes).mapToDouble(node -> column[node]).toArray())
                .toList());
    }
}
