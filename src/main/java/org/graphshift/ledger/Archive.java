package org.graphshift.ledger;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.NavigableSet;
import java.util.function.UnaryOperator;
import org.graphshift.event.BadInputException;
import org.graphshift.graph.ContactTrace;
import org.graphshift.window.Window;
import org.jspecify.annotations.Nullable;

/** The published snapshots, read on demand. Any thread may call it. */
public interface Archive {
    /** The starts of a network's windows that are still kept. */
    NavigableSet<Instant> windows(String network);

    /**
     * The latest revision of a window; null if it is not kept. Throws {@code BadInputException} if it would fill the heap.
     *
     * @param thin is given the parts in order, and returns what is wanted of each
     */
    @Nullable
    ArchivedWindow read(String network, Instant start, UnaryOperator<SnapshotPart> thin);

    /**
     * Adds to a trace the windows that it wants, or their latest steps if they slide, and returns its result. Throws
     * {@code BadInputException} if one of them was not analysed, since the list would lack its contacts.
     */
    default ContactTrace.Result trace(NetworkStatus network, ContactTrace trace) {
        for (OffsetDateTime start : network.tooLarge()) {
            if (trace.wants(
                    network.layout().windowing().windowOf(start.toInstant().toEpochMilli()))) {
                throw new BadInputException(
                        "the contacts from " + start
                                + " are not known, since that window was too large for the monitor's heap; ask for the dates before and after it");
            }
        }
        for (Instant start : windows(network.network())) {
            Window step = network.layout().windowing().latestStep(start.toEpochMilli());
            ArchivedWindow window =
                    trace.wants(step) ? read(network.network(), start, new ContactListFilter(trace.person())) : null;
            if (window != null) {
                trace.add(new Window(step.startMillis(), window.window().endMillis()), window.timedStep());
            }
        }
        return trace.result();
    }
}
