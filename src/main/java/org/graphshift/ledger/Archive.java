package org.graphshift.ledger;

import java.time.Instant;
import java.util.NavigableSet;
import org.graphshift.graph.ContactTrace;
import org.jspecify.annotations.Nullable;

/** The published snapshots, read on demand. Any thread may call it. */
public interface Archive {
    /** The starts of a network's windows that are still kept. */
    NavigableSet<Instant> windows(String network);

    /** The latest revision of a window; null if it is not kept. */
    @Nullable
    ArchivedWindow read(String network, Instant start);

    /** Adds to a trace the windows that it wants, and returns its result. */
    default ContactTrace.Result trace(NetworkStatus network, ContactTrace trace) {
        for (Instant start : windows(network.network())) {
            ArchivedWindow window = trace.wants(network.layout().windowing().windowOf(start.toEpochMilli()))
                    ? read(network.network(), start)
                    : null;
            if (window != null) {
                trace.add(window.window(), window.timed());
            }
        }
        return trace.result();
    }
}
