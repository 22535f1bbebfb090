package org.graphshift.monitor;

import java.util.List;
import org.graphshift.feature.Feature;
import org.graphshift.feature.FeatureSettings;
import org.graphshift.feature.NodeFeatures;
import org.graphshift.graph.Graph;
import org.graphshift.measure.MeasureSettings;

/**
 * Learned features, which are kept from window to window so that loadings stay comparable.
 *
 * @param nodeCount the size of the graph on which they were learned
 */
public record Formulas(List<Feature> features, FeatureSettings settings, int nodeCount) {

    static Formulas learn(NodeFeatures target, FeatureSettings settings, MeasureSettings measures) {
        return new Formulas(
                settings.learn(target, measures), settings, target.graph().nodeCount());
    }

    /** They stop fitting when the settings change, an attribute appears, or the network has doubled since. */
    boolean fit(Graph graph, FeatureSettings now) {
        return settings.equals(now)
                && features.containsAll(now.startingFeatures(graph))
                && graph.nodeCount() < 2 * nodeCount;
    }
}
