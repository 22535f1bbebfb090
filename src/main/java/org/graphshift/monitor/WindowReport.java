package org.graphshift.monitor;

import java.time.OffsetDateTime;
import java.util.List;
import java.util.stream.Stream;
import org.graphshift.detect.Alert;
import org.graphshift.detect.AlertUpdate;
import org.graphshift.detect.Assessment;
import org.graphshift.detect.Evidence;
import org.graphshift.detect.GroupMixing;
import org.graphshift.graph.Snapshot;
import org.graphshift.study.Coverage;
import org.graphshift.study.Difference;
import org.graphshift.study.Exclusion;
import org.graphshift.study.Exposure;
import org.graphshift.study.LimitReading;
import org.graphshift.window.Windowing;
import org.jspecify.annotations.Nullable;

/**
 * What the monitor says of one window, from {@code windowStart} inclusive to {@code windowEnd} exclusive. The topic,
 * the JSON, the tables and the metrics all derive from it.
 *
 * @param step null unless windows slide
 * @param revision how many times the window has been reported before
 * @param unassigned the events of badges that nobody wore, which are no part of {@code events}
 * @param tooLarge whether the service's heap could not hold the window. Only its events are counted then, before any
 *     contact rule; the other figures are 0 or empty, and say nothing of the window.
 * @param changesSince the start of the window that {@code changes} compare this one with
 * @param noContrastReason a sentence, present exactly when {@code contrast} is null
 * @param score higher for a more surprising window; see {@link Assessment} for it and the three that follow
 * @param furtherAlerts those after the first, where a limit, a change in structure and a silence coincide
 * @param groups the mixing matrix of each attribute that groups the nodes
 */
public record WindowReport(
        String network,
        OffsetDateTime windowStart,
        OffsetDateTime windowEnd,
        @Nullable LatestStep step,
        int revision,
        long events,
        long selfLoops,
        long filtered,
        long unassigned,
        boolean tooLarge,
        int nodes,
        int edges,
        Coverage coverage,
        Exposure exposure,
        @Nullable OffsetDateTime changesSince,
        List<Difference> changes,
        List<LimitReading> limits,
        @Nullable Exclusion excluded,
        @Nullable ContrastReport contrast,
        @Nullable String noContrastReason,
        @Nullable Double score,
        double threshold,
        boolean learning,
        List<Evidence> evidence,
        List<GroupMixing> groups,
        @Nullable Alert alert,
        List<Alert> furtherAlerts,
        List<AlertUpdate> alertUpdates) {

    /** The step in which a sliding window ends. No two windows share it, so its events add up to a total. */
    public record LatestStep(OffsetDateTime start, long events, int nodes, int edges) {
        static LatestStep of(Snapshot step, Windowing windowing) {
            return new LatestStep(
                    windowing.local(step.window().startMillis()),
                    step.events(),
                    step.graph().nodeCount(),
                    step.graph().edgeCount());
        }
    }

    /** The start of the time that no earlier window covers. */
    public OffsetDateTime stepStart() {
        return step == null ? windowStart : step.start;
    }

    /** All the alerts that the window raises. */
    public List<Alert> alerts() {
        return Stream.concat(Stream.ofNullable(alert), furtherAlerts.stream()).toList();
    }
}
