package org.graphshift.ledger;

import java.time.OffsetDateTime;
import java.util.List;
import java.util.Objects;
import org.graphshift.window.Windowing;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One network's windows that were too large for the heap. Each has a report that says so, and the network goes on
 * without it. Its events are kept, and it is revised once there is more heap.
 */
record Refusals(NetworkStore store) {
    private static final Logger LOG = LoggerFactory.getLogger(Refusals.class);
    private static final int MAX_LISTED = 1000;

    /** Marks a window that was refused. Only a new report takes the mark off again, not a replay. */
    void note(Job.Result result) {
        Entry entry = store.entries.get(result.task().step().startMillis());
        Entry.Refusal refusal = result.refusal();
        if (entry == null
                || Objects.equals(refusal, entry.refusal)
                || (refusal == null && !result.task().publish())) {
            return;
        }
        if (refusal != null) {
            LOG.error(
                    "Network '{}' goes on without analysing one window, whose events are kept: {}",
                    store.network,
                    refusal.message());
        }
        entry.refusal = refusal;
        store.save(entry);
    }

    /** Opens for a revision those that were offered less heap than this. */
    void retry(long heapBytes, long now) {
        for (Entry entry : List.copyOf(store.refused.values())) {
            if (Objects.requireNonNull(entry.refusal).heapBytes() < heapBytes && !entry.open()) {
                entry.changes++;
                entry.releasedAt = now;
                store.save(entry);
            }
        }
    }

    /** What to do about the latest; null if there is none. One on an excluded day has been given up by the user. */
    @Nullable
    String advice() {
        Windowing windowing = store.windowing();
        return store.refused.descendingMap().values().stream()
                .filter(entry ->
                        store.monitor().study().exclusionOf(windowing.endingIn(entry.window), windowing) == null)
                .findFirst()
                .map(entry -> Objects.requireNonNull(entry.refusal).message())
                .orElse(null);
    }

    /** The starts of the latest, or of their last steps if they slide, oldest first. */
    List<OffsetDateTime> starts() {
        return store.refused.descendingKeySet().stream()
                .limit(MAX_LISTED)
                .sorted()
                .map(store.windowing()::local)
                .toList();
    }
}
