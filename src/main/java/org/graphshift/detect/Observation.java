package org.graphshift.detect;

import java.util.List;
import org.graphshift.contrast.Contrast;
import org.graphshift.feature.FeatureTable;
import org.graphshift.graph.Graph;
import org.graphshift.window.Window;
import org.jspecify.annotations.Nullable;

/**
 * One window, as the detector gets it.
 *
 * @param contrast null where the window has none
 * @param time null where nothing is known of it
 * @param moved the features to name if the window raises an alert
 */
public record Observation(
        Window window,
        FeatureTable table,
        @Nullable Contrast contrast,
        List<Alert.MovedFeature> moved,
        @Nullable TimeSpent time) {

    Graph graph() {
        return table.graph();
    }
}
