package org.graphshift.detect;

import java.util.List;
import java.util.function.Supplier;
import org.graphshift.contrast.Contrast;
import org.graphshift.feature.FeatureTable;
import org.graphshift.graph.Graph;
import org.graphshift.window.Window;
import org.jspecify.annotations.Nullable;

/**
 * One window, as the detector gets it.
 *
 * @param contrasted asked for as late as possible, so that it may still be in the making
 * @param time null where nothing is known of it
 */
public record Observation(
        Window window,
        Graph graph,
        Supplier<Contrasted> contrasted,
        @Nullable TimeSpent time) {

    /**
     * The window's features, and what came of contrasting them.
     *
     * @param contrast null where the window has none
     * @param moved the features to name if the window raises an alert
     */
    public record Contrasted(FeatureTable table, @Nullable Contrast contrast, List<Alert.MovedFeature> moved) {}

    FeatureTable table() {
        return contrasted.get().table;
    }

    @Nullable
    Contrast contrast() {
        return contrasted.get().contrast;
    }

    List<Alert.MovedFeature> moved() {
        return contrasted.get().moved;
    }
}
