package org.graphshift.study;

import java.util.List;
import org.graphshift.detect.Alert;
import org.graphshift.detect.AlertUpdate;
import org.jspecify.annotations.Nullable;

/** What one source of alerts makes of a window, and its state after it. */
record Outcome<S>(S state, @Nullable Alert alert, List<AlertUpdate> updates) {
    static <S> Outcome<S> unchanged(S state) {
        return new Outcome<>(state, null, List.of());
    }
}
