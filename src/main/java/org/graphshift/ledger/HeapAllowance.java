package org.graphshift.ledger;

import java.time.OffsetDateTime;
import java.util.Locale;
import org.graphshift.graph.Graph;
import org.graphshift.graph.Snapshot;
import org.graphshift.graph.SnapshotBuilder;
import org.graphshift.monitor.FiledEvents;
import org.graphshift.window.Window;
import org.graphshift.window.Windowing;

/**
 * The heap that the analysis of one window may take. Its checks throw {@link TooLarge} before that is used up. The
 * rates are measured peaks with a margin; docs/operations.md has the method.
 *
 * @param step the one that the window ends in
 * @param stateBytes the stored size of the monitor's state before the window
 */
public record HeapAllowance(long heapBytes, FiledEvents events, Window step, long stateBytes) {
    private static final long PER_NODE = 1000;
    private static final long PER_EDGE = 130;

    /** Builds the window, unless that alone would take more. */
    public Snapshot snapshot() {
        return events.snapshot(step, this::checkGathering);
    }

    /** Before the monitor's step. */
    public void checkStep(Graph graph) {
        long needed = needed(graph.nodeCount(), graph.edgeCount());
        if (needed > heapBytes) {
            String size = String.format(Locale.ROOT, "%,d nodes and %,d edges", graph.nodeCount(), graph.edgeCount());
            throw new TooLarge(start(), size, needed, needed - heapBytes, true);
        }
    }

    /** For a window that ran out of heap although the checks let it pass. */
    public TooLarge exhausted() {
        return new TooLarge(
                start(),
                inWords(events.count(step)),
                heapBytes + 1,
                Runtime.getRuntime().maxMemory() / 2,
                false);
    }

    private void checkGathering(SnapshotBuilder.Size size) {
        if (size.bytes() > heapBytes) {
            long all = events.count(step);
            // The events that are still to come may add as much each as those so far.
            double growth = Math.max(1, (double) all / Math.max(1, size.events()));
            long likely = (long) (growth * Math.max(size.bytes(), needed(size.nodes(), size.edges())));
            throw new TooLarge(start(), inWords(all), size.bytes(), likely - heapBytes, true);
        }
    }

    private long needed(long nodes, long edges) {
        return PER_NODE * nodes + PER_EDGE * edges + stateBytes;
    }

    private OffsetDateTime start() {
        Windowing windowing = events.settings().windowing();
        return windowing.local(windowing.endingIn(step).startMillis());
    }

    private static String inWords(long events) {
        return String.format(Locale.ROOT, "%,d events", events);
    }
}
