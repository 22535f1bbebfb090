package org.graphshift.feature;

import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.graphshift.feature.Operator.Summary;
import org.graphshift.graph.Graph;
import org.graphshift.graph.Overlap;
import org.graphshift.measure.BaseFeature;
import org.graphshift.measure.Earlier;
import org.graphshift.measure.MeasureSettings;
import org.graphshift.measure.Measures;
import org.jspecify.annotations.Nullable;

/** Evaluates formulas on one graph, each once for as long as the settings that it depends on hold. Not thread-safe. */
public final class NodeFeatures {
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Column(MeasureSettings settings, double[] values) {}

    private final Measures measures;
    private final double attenuation;
    private final Map<Feature, Column> known = new HashMap<>();
    private final Map<Feature, double[]> earlier = new HashMap<>();
    private @Nullable Overlap overlap;
    private @Nullable FeatureTable last;

    public NodeFeatures(Graph graph) {
        measures = new Measures(graph);
        attenuation = measures.attenuation();
    }

    /** Starts from values that were computed before. */
    public NodeFeatures(FeatureTable table) {
        measures = new Measures(table.graph());
        attenuation = table.ownAttenuation();
        last = table;
        for (int i = 0; i < table.features().size(); i++) {
            known.put(
                    table.features().get(i),
                    new Column(table.settings(), table.columns().get(i)));
        }
    }

    /**
     * Starts from the values of an earlier graph of the same kind. Iterations begin at them, unchanged components keep
     * their path measures, and operators are applied only within reach of a change.
     */
    public NodeFeatures(Graph graph, FeatureTable before, Overlap overlap) {
        Map<BaseFeature, double[]> bases = new EnumMap<>(BaseFeature.class);
        for (int i = 0; i < before.features().size(); i++) {
            Feature feature = before.features().get(i);
            double[] column = before.columns().get(i);
            earlier.put(feature, column);
            if (feature.operators().isEmpty()) {
                feature.builtIn().ifPresent(base -> bases.put(base, column));
            }
        }
        this.overlap = overlap;
        measures = new Measures(graph, new Earlier(overlap, before.settings(), bases));
        attenuation = measures.attenuation();
    }

    public Graph graph() {
        return measures.graph();
    }

    /** The settings that this graph needs. Combine them with those of the graph it is compared with. */
    public MeasureSettings settings(double pathBudget) {
        return MeasureSettings.of(graph(), attenuation, pathBudget);
    }

    public FeatureTable table(List<Feature> features, MeasureSettings settings) {
        if (last == null
                || !last.settings().equals(settings)
                || !last.features().equals(features)) {
            last = new FeatureTable(graph(), attenuation, settings, features, columns(features, settings));
        }
        return last;
    }

    /** Each feature's value at each node, best asked for all at once. An attribute that the graph lacks is 0. */
    public List<double[]> columns(List<Feature> features, MeasureSettings settings) {
        Set<Feature> wanted = new HashSet<>(features);
        return features.stream()
                .map(feature -> values(feature, wanted, settings))
                .toList();
    }

    /** Frees the values of a candidate that was not kept. */
    void forget(Feature feature) {
        known.remove(feature);
    }

    private double[] values(Feature feature, Set<Feature> wanted, MeasureSettings settings) {
        if (!holds(feature, settings)) {
            if (feature.operators().isEmpty()) {
                known.put(feature, new Column(settings, base(feature, settings)));
            } else {
                applyOperators(feature, wanted, settings);
            }
        }
        return Objects.requireNonNull(known.get(feature)).values;
    }

    private double[] base(Feature feature, MeasureSettings settings) {
        return feature.builtIn()
                .map(base -> base.of(measures, settings))
                .or(() -> Optional.ofNullable(graph().attributes().numbers(feature.base())))
                .or(() -> Categories.values(feature.base(), graph().attributes()))
                .orElseGet(() -> new double[graph().nodeCount()]);
    }

    /** Computes a feature, and with it the wanted ones that differ from it only in their outermost summary. */
    private void applyOperators(Feature feature, Set<Feature> wanted, MeasureSettings settings) {
        Feature operand = feature.operand();
        Operator.Side side = feature.operators().get(0).side();
        double[] x = values(operand, wanted, settings);
        double[] before = earlier.get(operand);
        Optional<BitSet> stale = overlap == null || before == null
                ? Optional.empty()
                : Neighbourhoods.withinReach(graph().all(), x, before, overlap);
        EnumMap<Summary, double[]> results = new EnumMap<>(Summary.class);
        for (Summary summary : Summary.values()) {
            Feature sibling = operand.under(new Operator(summary, side));
            if (sibling.equals(feature) || (wanted.contains(sibling) && !holds(sibling, settings))) {
                double[] old = earlier.get(sibling);
                stale = old == null ? Optional.empty() : stale;
                double[] values = stale.isEmpty() || overlap == null || old == null
                        ? new double[x.length]
                        : overlap.carry(old, 0);
                results.put(summary, values);
                known.put(sibling, new Column(settings, values));
            }
        }
        Neighbourhoods pass = new Neighbourhoods(side.of(graph()), x, results);
        stale.ifPresentOrElse(pass::summarise, pass::summariseAll);
    }

    private boolean holds(Feature feature, MeasureSettings now) {
        Column column = known.get(feature);
        return column != null
                && (column.settings.equals(now)
                        || feature.builtIn()
                                .map(base -> base.sameUnder(column.settings, now))
                                .orElse(true));
    }
}
