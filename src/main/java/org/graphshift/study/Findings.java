package org.graphshift.study;

import java.time.OffsetDateTime;
import java.util.List;
import org.graphshift.detect.Alert;
import org.graphshift.detect.AlertUpdate;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Study} says of one window.
 *
 * @param changesSince the start of the window that {@code changes} compare it with; null for the first
 * @param alerts on a limit, on the structure and on a silence, in that order; at most one of each
 */
public record Findings(
        @Nullable Exclusion excluded,
        Coverage coverage,
        Exposure exposure,
        List<LimitReading> limits,
        @Nullable OffsetDateTime changesSince,
        List<Difference> changes,
        List<Alert> alerts,
        List<AlertUpdate> updates) {}
