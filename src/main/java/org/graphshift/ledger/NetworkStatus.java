package org.graphshift.ledger;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.graphshift.window.Windowing;
import org.jspecify.annotations.Nullable;

/**
 * A record of the networks topic: where one network's ledger stands.
 *
 * @param network {@link Delivery#NO_NETWORK} for the count of records that named none
 * @param live whether its latest event arrived within a window plus grace of its own time
 * @param learning whether all its reports with events said so; after that, only rare kinds of window are learning
 * @param reportedUntil the end of the last report
 * @param acceptsFrom earlier events are too late
 * @param openWindow the start of the first window that waits for a report or a revision
 * @param failure why the last analysis failed, if it did, or why a window was not analysed
 * @param tooLarge the starts of the latest windows that were reported without analysis, or of their last steps
 * @param today null unless the network is live, or has events in the present window
 * @param uploads the most recent ones
 * @param orders the ids of the last few orders taken up
 * @param recomputing whether a recomputation has yet to replace some reports
 * @param erased how many events and node updates the last erasure removed
 */
public record NetworkStatus(
        String network,
        Layout layout,
        boolean live,
        boolean learning,
        @Nullable OffsetDateTime latestEvent,
        @Nullable Instant lastArrival,
        @Nullable OffsetDateTime reportedUntil,
        @Nullable OffsetDateTime acceptsFrom,
        int openWindows,
        @Nullable OffsetDateTime openWindow,
        Wait waitingFor,
        @Nullable String failure,
        List<OffsetDateTime> tooLarge,
        @Nullable Today today,
        Tally events,
        Effort effort,
        List<Upload> uploads,
        List<String> orders,
        boolean recomputing,
        long erased) {

    private static final int MAX_UPLOADS = 50;

    static NetworkStatus of(NetworkStore store, Wait wait, @Nullable String failure, Attendance attendance, long now) {
        Account account = store.account;
        Windowing windowing = store.windowing();
        Entry newest = Closing.newest(store);
        Map.Entry<Long, Entry> open = store.open.firstEntry();
        Refusals refusals = new Refusals(store);
        String advice = refusals.advice();
        return new NetworkStatus(
                store.network,
                account.layout,
                newest != null && newest.live,
                account.learning,
                newest == null ? null : windowing.local(newest.latestEvent),
                account.lastArrival == Account.NEVER ? null : Instant.ofEpochMilli(account.lastArrival),
                local(windowing, account.publishFrom),
                local(windowing, account.acceptFrom),
                store.open.size(),
                open == null ? null : windowing.local(open.getKey()),
                advice != null && (wait == Wait.NOTHING || wait == Wait.WINDOW_END) ? Wait.TOO_LARGE : wait,
                failure != null ? failure : advice,
                refusals.starts(),
                attendance.today(now, newest != null && newest.live),
                account.tally,
                account.effort,
                store.uploads.values().stream()
                        .sorted(Comparator.comparing(Upload::lastArrival)
                                .reversed()
                                .thenComparing(Upload::id))
                        .limit(MAX_UPLOADS)
                        .toList(),
                account.orders,
                account.rebuilding()
                        || account.publishFrom
                                < Math.min(
                                        account.recomputedUntil,
                                        store.entries.isEmpty()
                                                ? Account.NEVER
                                                : store.entries
                                                        .lastEntry()
                                                        .getValue()
                                                        .end()),
                account.erased);
    }

    private static @Nullable OffsetDateTime local(Windowing windowing, long timeMillis) {
        return timeMillis == Account.NEVER ? null : windowing.local(timeMillis);
    }
}
