package org.graphshift.feature;

import java.util.List;
import org.graphshift.graph.Graph;
import org.graphshift.measure.MeasureSettings;

/**
 * Features of a graph's nodes, with the parameters under which they were computed. Nobody writes to the columns.
 *
 * @param columns one per feature, in the graph's node order
 */
public record FeatureTable(
        Graph graph, double spectralRadius, MeasureSettings settings, List<Feature> features, List<double[]> columns) {}
