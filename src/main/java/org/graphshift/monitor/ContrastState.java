package org.graphshift.monitor;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one window's contrast leaves for the next.
 *
 * @param past the windows that the {@link Background} keeps, newest first
 * @param formulas the features in use; null until the first contrast
 * @param shifts null until the first contrast
 */
public record ContrastState(
        List<PastWindow> past,
        @Nullable Formulas formulas,
        @Nullable Shifts shifts,
        Chances chances) {
    static final ContrastState INITIAL = new ContrastState(List.of(), null, null, Chances.NONE);
}
