package org.graphshift.monitor;

import org.graphshift.contrast.Loadings;
import org.graphshift.event.StoredFormat;
import org.graphshift.feature.FeatureTable;
import org.graphshift.window.Window;
import org.jspecify.annotations.Nullable;

/**
 * All that a monitor remembers of one network. Immutable.
 *
 * @param background the last window that had contacts
 * @param formulas the features in use; null until the first contrast
 * @param loadings those of the last contrast
 */
public record MonitorState(
        @Nullable Background background,
        @Nullable Formulas formulas,
        @Nullable Loadings loadings) {
    public static final MonitorState INITIAL = new MonitorState(null, null, null);
    public static final StoredFormat<MonitorState> FORMAT = new StoredFormat<>(MonitorState.class, 1);

    /** A past window, with its features as they were computed then. */
    public record Background(Window window, FeatureTable table) {}
}
