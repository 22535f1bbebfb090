package org.graphshift.ledger;

import java.time.Duration;
import java.util.List;
import org.graphshift.window.Window;
import org.jspecify.annotations.Nullable;

/**
 * Whether a network's windows may close at one moment. Stream time cannot decide that, because partitions are read at
 * different speeds. So every wait is measured against {@code drained}: the time on the wall clock up to which
 * everything that reached any input partition has been filed.
 */
final class Closing {
    /** A pause this long ends a replay, for the windows that it has moved past. */
    private static final Duration PAUSE = Duration.ofSeconds(5);

    /** A trickle of events holds back a window that its network has moved past for no longer than this. */
    private static final Duration MAX_WAIT = Duration.ofMinutes(10);

    /** After a gap this long, or long enough to make the window before it late, a handful of events is not believed. */
    private static final Duration STRAY_GAP = Duration.ofDays(7);

    private static final int HANDFUL = 3;
    private static final int STRAY_SHARE = 20;
    private static final int MAX_STRAYS = 1000;

    private final NetworkStore store;
    private final long now;
    private final long drained;
    private final long idleMillis;
    private final @Nullable Entry newest;

    Closing(NetworkStore store, long now, long drained) {
        this.store = store;
        this.now = now;
        this.drained = drained;
        this.idleMillis = store.settings.idleTimeout().toMillis();
        this.newest = newest(store);
    }

    /** The last window with events, leaving out a few that lie far ahead of the rest. */
    static @Nullable Entry newest(NetworkStore store) {
        Entry newest = null;
        Entry later = null;
        long ahead = 0;
        for (Entry entry : store.entries.descendingMap().values()) {
            if (entry.pieces == 0) {
                continue;
            }
            if (later == null || isStray(store, entry, later, ahead)) {
                newest = entry;
            }
            later = entry;
            ahead += entry.events;
            // Only the tail can be astray: once it is as big as an ordinary window, the network has moved on.
            if (ahead > MAX_STRAYS || ahead > Math.max(HANDFUL, store.account.tally.counted() / STRAY_SHARE)) {
                break;
            }
        }
        return newest;
    }

    @Nullable
    Entry newest() {
        return newest;
    }

    private static boolean isStray(NetworkStore store, Entry before, Entry after, long ahead) {
        long gap = Math.min(STRAY_GAP.toMillis(), store.settings.lateness().toMillis());
        long behind = store.account.tally.counted() - ahead;
        return after.start() - before.end() >= Math.max(gap, before.window.lengthMillis())
                && !(before.live && after.live)
                && (ahead * STRAY_SHARE <= before.events || (ahead <= HANDFUL && ahead * HANDFUL < behind));
    }

    /** Notes the moment at which the network is first seen to have moved past each open window. */
    void notePassed() {
        for (Entry entry : List.copyOf(store.open.values())) {
            if (entry.passedAt == Account.NEVER && passed(entry.window)) {
                entry.passedAt = now;
                store.save(entry);
            }
        }
    }

    /** An upload holds its whole network open, until it finishes or has been silent for two idle timeouts. */
    boolean uploading() {
        return store.uploads.values().stream()
                .anyMatch(
                        upload -> !upload.finished() && upload.lastArrival().toEpochMilli() + 2 * idleMillis > drained);
    }

    /** What an open window waits for. */
    Wait waitOf(Entry entry) {
        if (entry.releasedAt != Account.NEVER) {
            return until(entry.releasedAt, Wait.BACKLOG);
        }
        if (newest != null && entry.start() > newest.start() && entry.revision < 0) {
            return Wait.STRAY;
        }
        long lastArrival = store.account.lastArrival;
        if (entry.passedAt != Account.NEVER) {
            long settled =
                    Math.min(lastArrival + Math.min(PAUSE.toMillis(), idleMillis), entry.lastArrival + idleMillis);
            return until(Math.max(entry.passedAt, Math.min(settled, entry.passedAt + MAX_WAIT.toMillis())), Wait.QUIET);
        }
        Wait end = until(entry.end() + store.graceMillis(entry.window), Wait.WINDOW_END);
        return end != Wait.NOTHING ? end : until(lastArrival + idleMillis, Wait.QUIET);
    }

    /** Up to when a live network's silence is certain: the start of a window. Never, if the network is not live. */
    long silentUntil() {
        return newest == null || !newest.live || drained == Account.NEVER
                ? Account.NEVER
                : store.windowing()
                        .windowOf(drained - store.graceMillis(newest.window))
                        .startMillis();
    }

    /** An event may be dated a little ahead, but a clock that runs fast moves nothing on. */
    private boolean passed(Window window) {
        return newest != null && Math.min(newest.latestEvent, now) >= window.endMillis() + store.graceMillis(window);
    }

    private Wait until(long timeMillis, Wait reason) {
        if (drained >= timeMillis) {
            return Wait.NOTHING;
        }
        return now >= timeMillis ? Wait.BACKLOG : reason;
    }
}
