package org.graphshift.ledger;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.graphshift.event.StoredFormat;
import org.graphshift.window.Window;
import org.jspecify.annotations.Nullable;

/**
 * The stored record of one window, or one step of sliding windows, that has events or a report. Times are in
 * milliseconds since the epoch.
 */
@JsonAutoDetect(fieldVisibility = Visibility.ANY)
final class Entry {
    static final StoredFormat<Entry> FORMAT = new StoredFormat<>(Entry.class, 1);

    /**
     * Why a window was not analysed.
     *
     * @param heapBytes the most that it was offered; 0 if the heap ran out, which other work may have caused
     */
    record Refusal(long heapBytes, String message) {}

    Window window;
    long events;

    /** How many batches of events are stored for it. */
    int pieces;

    /** How many of those are final. The rest are merged if they turn out to be small. */
    int settledPieces;

    /** The events in the rest. */
    long looseEvents;

    /** The latest time of any of its events. */
    long latestEvent = Account.NEVER;

    /** Whether that event arrived soon after it happened, and not in an upload. */
    boolean live;

    /** On the wall clock. */
    long lastArrival = Account.NEVER;

    /** When, on the wall clock, the network was first seen to have moved past it. */
    long passedAt = Account.NEVER;

    /** When, on the wall clock, a finished upload or rebuild said that it is complete. */
    long releasedAt = Account.NEVER;

    /** Goes up whenever something arrives that could change its report. */
    long changes;

    /** The value of {@code changes} that its report reflects. */
    long reportedChanges;

    /** Of its last report; -1 before the first. */
    int revision = -1;

    int snapshotParts;

    /** The alerts that its last report raised or updated. */
    List<String> alerts = List.of();

    /** Null unless its window was too large for the heap. */
    @Nullable
    Refusal refusal;

    @JsonCreator
    Entry(@JsonProperty("window") Window window) {
        this.window = window;
    }

    long start() {
        return window.startMillis();
    }

    long end() {
        return window.endMillis();
    }

    boolean open() {
        return changes != reportedChanges;
    }
}
