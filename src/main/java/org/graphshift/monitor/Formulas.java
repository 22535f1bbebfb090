package org.graphshift.monitor;

import java.util.List;
import org.graphshift.contrast.ContrastSettings;
import org.graphshift.feature.Feature;
import org.graphshift.feature.FeatureSettings;
import org.graphshift.feature.NodeFeatures;
import org.graphshift.graph.Graph;
import org.graphshift.measure.MeasureSettings;
import org.jspecify.annotations.Nullable;

/**
 * Learned features, which are kept from window to window so that loadings stay comparable.
 *
 * @param contrast how they were last contrasted
 * @param nodeCount the size of the graph on which they were last checked
 * @param epoch the detector's epoch then
 */
public record Formulas(
        List<Feature> features, FeatureSettings settings, ContrastSettings contrast, int nodeCount, long epoch) {

    /** Extends and prunes those in use, if they were learned under the same settings, and else learns afresh. */
    static Formulas learn(
            @Nullable Formulas inUse,
            NodeFeatures target,
            List<NodeFeatures> background,
            MonitorSettings all,
            MeasureSettings measures,
            long epoch) {
        FeatureSettings settings = all.features().storable();
        List<Feature> features = inUse == null || !inUse.settings.equals(settings) ? List.of() : inUse.features;
        return new Formulas(
                settings.revise(features, target, background, measures),
                settings,
                all.contrast(),
                target.graph().nodeCount(),
                epoch);
    }

    /** They may stop fitting when the settings change, an attribute appears, the network doubles, or a change stays. */
    boolean fit(Graph graph, MonitorSettings now, long epochNow) {
        return settings.equals(now.features().storable())
                && contrast.equals(now.contrast())
                && features.containsAll(settings.startingFeatures(graph, features))
                && graph.nodeCount() < 2 * nodeCount
                && epoch == epochNow;
    }
}
