package org.graphshift.feature;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.graphshift.graph.Graph;
import org.graphshift.measure.MeasureSettings;
import org.graphshift.measure.Measures;

/** Evaluates formulas on one graph, each once for as long as the settings that it depends on hold. Not thread-safe. */
public final class NodeFeatures {
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Column(MeasureSettings settings, double[] values) {}

    private final Measures measures;
    private final double spectralRadius;
    private final Map<Feature, Column> known = new HashMap<>();

    public NodeFeatures(Graph graph) {
        measures = new Measures(graph);
        spectralRadius = measures.spectralRadius();
    }

    /** Starts from values that were computed before. */
    public NodeFeatures(FeatureTable table) {
        measures = new Measures(table.graph());
        spectralRadius = table.spectralRadius();
        for (int i = 0; i < table.features().size(); i++) {
            known.put(
                    table.features().get(i),
                    new Column(table.settings(), table.columns().get(i)));
        }
    }

    public Graph graph() {
        return measures.graph();
    }

    /** The settings that this graph needs. Combine them with those of the graph it is compared with. */
    public MeasureSettings settings(boolean exact) {
        return MeasureSettings.of(graph(), spectralRadius, exact);
    }

    public FeatureTable table(List<Feature> features, MeasureSettings settings) {
        List<double[]> columns =
                features.stream().map(feature -> values(feature, settings)).toList();
        return new FeatureTable(graph(), spectralRadius, settings, features, columns);
    }

    /** A feature's value at each node. An attribute that the graph lacks is 0 throughout. */
    public double[] values(Feature feature, MeasureSettings settings) {
        Column column = known.get(feature);
        if (column != null && holds(feature, column.settings, settings)) {
            return column.values;
        }
        double[] values = compute(feature, settings);
        known.put(feature, new Column(settings, values));
        return values;
    }

    /** Frees the values of a candidate that was not kept. */
    void forget(Feature feature) {
        known.remove(feature);
    }

    private double[] compute(Feature feature, MeasureSettings settings) {
        if (!feature.operators().isEmpty()) {
            return feature.operators().get(0).apply(graph(), values(feature.operand(), settings));
        }
        return feature.builtIn()
                .map(base -> base.of(measures, settings))
                .orElseGet(() -> Objects.requireNonNullElse(
                        graph().attributes().numbers(feature.base()), new double[graph().nodeCount()]));
    }

    private static boolean holds(Feature feature, MeasureSettings then, MeasureSettings now) {
        return then.equals(now)
                || feature.builtIn().map(base -> base.sameUnder(then, now)).orElse(true);
    }
}
