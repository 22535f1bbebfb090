package org.graphshift.graph;

import java.util.List;
import org.graphshift.window.Window;
import org.jspecify.annotations.Nullable;

/**
 * One window's graph, with the node attributes that hold at its end. Nobody writes to the arrays.
 *
 * @param timed the same nodes and arcs as {@code graph}, in the same order, weighted by their seconds of contact
 * @param firstSeenMillis when each node's first contact began
 * @param lastSeenMillis when its last one ended, or was recorded if it has no duration
 * @param earlier the contacts that took place under other attributes than the graph's
 * @param events the events that went into the graph
 * @param selfLoops events between a node and itself, which add neither an edge nor a node
 * @param filtered events that the {@link ContactRules} left out
 * @param unassigned events of a badge that nobody wore
 * @param latest null unless the window slides
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Snapshot(
        Window window,
        Graph graph,
        Graph timed,
        Timeline timeline,
        long[] firstSeenMillis,
        long[] lastSeenMillis,
        List<EarlierContact> earlier,
        long events,
        long selfLoops,
        long filtered,
        long unassigned,
        @Nullable Latest latest) {
    /**
     * The step in which a sliding window ends, which no earlier window has.
     *
     * @param timed the whole window's nodes and arcs, weighted by their seconds in this step; NaN if they did not meet
     */
    public record Latest(Snapshot step, Graph timed) {}

    /** What no earlier window has: the latest step of a sliding window, and all of any other. */
    public Snapshot news() {
        return latest == null ? this : latest.step;
    }
}
