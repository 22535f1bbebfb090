package org.graphshift.ledger;

import java.time.OffsetDateTime;
import java.util.Locale;
import java.util.function.LongSupplier;
import org.graphshift.graph.Graph;
import org.graphshift.graph.SnapshotBuilder;

/**
 * The heap that the analysis of one window may take. Its checks throw {@link TooLarge} before that is used up. The
 * rates are measured peaks with a margin; docs/operations.md has the method.
 *
 * @param stateBytes the stored size of the monitor's state before the window
 */
public record HeapAllowance(long heapBytes, OffsetDateTime windowStart, long stateBytes) {
    private static final long PER_NODE = 1000;
    private static final long PER_EDGE = 130;

    /** While the events are read, of which there are so many in all. */
    public void checkGathering(SnapshotBuilder.Size size, LongSupplier all) {
        if (size.bytes() > heapBytes) {
            long events = all.getAsLong();
            // The events that are still to come may add as much each as those so far.
            double growth = Math.max(1, (double) events / Math.max(1, size.events()));
            long likely = (long) (growth * Math.max(size.bytes(), needed(size.nodes(), size.edges())));
            throw new TooLarge(
                    windowStart, String.format(Locale.ROOT, "%,d events", events), size.bytes(), likely - heapBytes);
        }
    }

    /** Before the monitor's step. */
    public void checkStep(Graph graph) {
        long needed = needed(graph.nodeCount(), graph.edgeCount());
        if (needed > heapBytes) {
            String size = String.format(Locale.ROOT, "%,d nodes and %,d edges", graph.nodeCount(), graph.edgeCount());
            throw new TooLarge(windowStart, size, needed, needed - heapBytes);
        }
    }

    /** For a window that ran out of heap although the checks let it pass. */
    public TooLarge exhausted(long events) {
        long heap = Runtime.getRuntime().maxMemory();
        return new TooLarge(windowStart, String.format(Locale.ROOT, "%,d events", events), heapBytes + 1, heap / 2);
    }

    private long needed(long nodes, long edges) {
        return PER_NODE * nodes + PER_EDGE * edges + stateBytes;
    }
}
