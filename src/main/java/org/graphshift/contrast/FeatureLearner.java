package org.graphshift.contrast;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.graphshift.feature.Feature;
import org.graphshift.feature.FeatureTable;
import org.graphshift.feature.GraphSage;
import org.graphshift.feature.NodeFeatures;

/** What describes the nodes in a contrast. It is fitted on the target, and applied to every network alike. */
public enum FeatureLearner {
    /** The formulas that the tables hold already. Every design needs them, if only to explain its axes. */
    DEEPGL {
        @Override
        List<Rows> describe(List<FeatureTable> tables, ContrastSettings settings) {
            return tables.stream().map(Rows::of).toList();
        }
    },
    /** Trained anew for each contrast, on the base features of the formulas. */
    GRAPHSAGE {
        @Override
        List<Rows> describe(List<FeatureTable> tables, ContrastSettings settings) {
            List<Feature> base = tables.get(0).features().stream()
                    .map(feature -> Feature.of(feature.base()))
                    .distinct()
                    .toList();
            List<Rows> raw = tables.stream()
                    .map(table -> Rows.of(new NodeFeatures(table).columns(base, table.settings())))
                    .toList();
            List<List<double[]>> inputs = raw.stream()
                    .map(own ->
                            Standardised.of(List.of(own), raw, settings.joint()).columns())
                    .toList();
            GraphSage model = GraphSage.fit(tables.get(0).graph().all(), inputs.get(0), settings.seed());
            return IntStream.range(0, tables.size())
                    .mapToObj(i -> Rows.of(model.apply(tables.get(i).graph().all(), inputs.get(i))))
                    .toList();
        }
    };

    /** The learned features of some networks, of which the first is the target. */
    abstract List<Rows> describe(List<FeatureTable> tables, ContrastSettings settings);

    /** The name in options and reports. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
