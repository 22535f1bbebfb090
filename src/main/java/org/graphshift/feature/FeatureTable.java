package org.graphshift.feature;

import java.util.List;
import org.graphshift.graph.Graph;
import org.graphshift.measure.MeasureSettings;

/**
 * Features of a graph's nodes, with the parameters under which they were computed. Nobody writes to the columns.
 *
 * @param ownAttenuation the Katz attenuation that suits this graph by itself
 * @param columns one per feature, in the graph's node order
 * @param moments those of the columns
 */
public record FeatureTable(
        Graph graph,
        double ownAttenuation,
        MeasureSettings settings,
        List<Feature> features,
        List<double[]> columns,
        Moments moments) {

    public FeatureTable(
            Graph graph,
            double ownAttenuation,
            MeasureSettings settings,
            List<Feature> features,
            List<double[]> columns) {
        this(graph, ownAttenuation, settings, features, columns, Moments.of(columns));
    }
}
