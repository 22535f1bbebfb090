package org.graphshift.ledger;

import org.jspecify.annotations.Nullable;

/**
 * The time that a network's analysis has taken in all, on the wall clock.
 *
 * @param windows how many were stepped through, replays and revisions included
 * @param graphSeconds building each window's graph from its events
 * @param monitorSeconds features, contrast and detection
 * @param encodeSeconds encoding the report, the snapshot and the state
 * @param closeSeconds for the last window with events: from its end, or its last event's arrival if that was later, to
 *     its first report
 */
public record Effort(
        long windows,
        double graphSeconds,
        double monitorSeconds,
        double encodeSeconds,
        @Nullable Double closeSeconds) {

    static final Effort NONE = new Effort(0, 0, 0, 0, null);

    /** One window's, from the values of {@link System#nanoTime} before, between and after its stages. */
    static Effort between(long began, long built, long stepped, long encoded) {
        return new Effort(1, (built - began) / 1e9, (stepped - built) / 1e9, (encoded - stepped) / 1e9, null);
    }

    Effort plus(Effort other) {
        return new Effort(
                windows + other.windows,
                graphSeconds + other.graphSeconds,
                monitorSeconds + other.monitorSeconds,
                encodeSeconds + other.encodeSeconds,
                closeSeconds);
    }

    Effort closedAfter(long millis) {
        return new Effort(windows, graphSeconds, monitorSeconds, encodeSeconds, Math.max(0, millis) / 1000.0);
    }
}
