package org.graphshift.ledger;

import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.graphshift.event.BadInputException;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.EventBatch;
import org.graphshift.event.NodeUpdate;
import org.graphshift.ledger.Delivery.Chunk;
import org.graphshift.ledger.Rejection.Reason;
import org.graphshift.window.Window;
import org.graphshift.window.WindowSplitter;
import org.jspecify.annotations.Nullable;

/** Files arriving events and node updates under their windows, and accounts for every event. */
record Intake(NetworkStore store, Rejections rejections) {

    private static final int MAX_LOOSE_PIECES = 32;
    private static final int MAX_MERGED_EVENTS = 10_000;

    /** Of the events of a chunk that are no repeats, those that do not count, and the latest time that any reaches. */
    private record Filed(long selfLoops, long late, long tooLong, long latestMillis) {}

    void add(Chunk chunk, long now) {
        Account account = store.account;
        int size = chunk.events().size();
        UploadPlace place = chunk.upload();
        Upload upload = place == null ? null : store.uploads.get(place.id());
        int repeats = place == null || upload == null
                ? 0
                : (int) Math.max(0, Math.min(size, upload.received() - place.index()));
        Filed whole = repeats == 0 ? fileWhole(chunk, now) : null;
        Filed filed = whole != null ? whole : fileEach(chunk, repeats, now);

        long rejected = filed.late + filed.tooLong;
        long taken = size - repeats - rejected;
        account.tally = account.tally
                .plus(new Tally(taken - filed.selfLoops, filed.selfLoops, repeats, Map.of()))
                .plusRejected(Reason.LATE, filed.late)
                .plusRejected(Reason.MALFORMED, filed.tooLong);
        // What counts for nothing must not keep windows open: a badge with a dead clock may send for ever.
        account.lastArrival = taken > 0 ? now : account.lastArrival;
        if (place != null) {
            advance(place, size, rejected, filed.latestMillis, now);
        }
    }

    /** Nearly every chunk holds points in time within one window, and is stored as it is. Returns null for others. */
    private @Nullable Filed fileWhole(Chunk chunk, long now) {
        EventBatch events = chunk.events();
        Window window = store.windowing().windowOf(events.baseMillis());
        if (events.size() == 0
                || events.durationsMillis().length > 0
                || window.startMillis() < store.account.acceptFrom) {
            return null;
        }
        long selfLoops = 0;
        long latest = Account.NEVER;
        for (int i = 0; i < events.size(); i++) {
            if (!window.contains(events.timeMillis(i))) {
                return null;
            }
            latest = Math.max(latest, events.timeMillis(i));
            selfLoops += events.sources()[i] == events.targets()[i] ? 1 : 0;
        }
        file(chunk, window, events, now);
        return new Filed(selfLoops, 0, 0, latest);
    }

    /** Cuts the events after the first few at the borders of windows, and rejects those that cannot count. */
    private Filed fileEach(Chunk chunk, int repeats, long now) {
        EventBatch events = chunk.events();
        WindowSplitter splitter = new WindowSplitter(store.windowing());
        EventBatch.Builder kept = new EventBatch.Builder();
        long selfLoops = 0;
        long late = 0;
        long tooLong = 0;
        long offset = 0;
        long latest = Account.NEVER;
        for (int i = 0; i < events.size(); i++) {
            offset += chunk.offsetSteps()[i];
            if (i < repeats) {
                continue;
            }
            EdgeEvent event = events.event(store.network, i);
            try {
                store.windowing().checkSpan(event.durationMillis());
            } catch (BadInputException e) {
                tooLong++;
                rejections.publish(chunk.rejection(i, offset, Reason.MALFORMED, String.valueOf(e.getMessage())));
                continue;
            }
            latest = Math.max(latest, event.timeMillis() + event.durationMillis());
            if (event.timeMillis() >= store.account.acceptFrom) {
                selfLoops += events.sources()[i] == events.targets()[i] ? 1 : 0;
                splitter.add(event);
                continue;
            }
            late++;
            rejections.publish(chunk.rejection(i, offset, Reason.LATE, tooLate()));
            if (event.timeMillis() >= store.account.expiredBefore) {
                kept.add(event);
            }
        }
        if (kept.size() > 0) {
            store.late().put(now + "/" + chunk.topic() + "/" + chunk.partition() + "/" + offset, kept.build());
        }
        splitter.drain((window, piece) -> file(chunk, window, piece, now));
        return new Filed(selfLoops, late, tooLong, latest);
    }

    private void file(Chunk chunk, Window window, EventBatch piece, long now) {
        Entry entry = store.entry(window);
        if (file(entry, piece)) {
            entry.live = chunk.upload() == null
                    && chunk.arrivedMillis() - entry.latestEvent <= window.lengthMillis() + store.graceMillis(window);
        }
        touch(entry, now);
    }

    static String id(NodeUpdate update) {
        return update.validFromMillis() + "/" + update.node();
    }

    void add(NodeUpdate update, long now) {
        String id = id(update);
        NodeUpdate known = store.nodes.find(id);
        if (update.attributes().equals(known == null ? Map.of() : known.attributes())) {
            return;
        }
        if (update.attributes().isEmpty()) {
            store.nodes.delete(id);
        } else {
            store.nodes.put(id, update);
        }
        // Revising the first window that the update reaches revises all after it.
        long from = store.windowing()
                .windowOf(Math.max(update.validFromMillis(), store.account.acceptFrom))
                .startMillis();
        store.entries.tailMap(from).values().stream()
                .filter(entry ->
                        !store.filled(store.windowing().endingIn(entry.window)).isEmpty())
                .findFirst()
                .ifPresent(entry -> touch(entry, now));
        store.account.lastArrival = now;
    }

    /** Stores events again in a rebuild. A window that had none counts as having arrived at the given time. */
    void refile(Window window, EventBatch piece, long arrivedMillis) {
        Entry entry = store.entry(window);
        file(entry, piece);
        touch(entry, entry.lastArrival == Account.NEVER ? arrivedMillis : entry.lastArrival);
    }

    /** Declares complete the windows that hold times up to {@code throughMillis} and are over. */
    void release(long throughMillis, long now) {
        for (Entry entry : List.copyOf(store.open.headMap(throughMillis, true).values())) {
            if (entry.end() <= now) {
                entry.releasedAt = now;
                store.save(entry);
            }
        }
    }

    /** Stores events that lie in one window, and returns whether its latest event is among them. */
    private boolean file(Entry entry, EventBatch piece) {
        store.pieces(entry).put(entry.pieces++, piece);
        entry.events += piece.size();
        entry.looseEvents += piece.size();
        if (entry.pieces - entry.settledPieces >= MAX_LOOSE_PIECES && !store.reading) {
            settle(entry);
        }
        long latest =
                piece.baseMillis() + Arrays.stream(piece.offsetsMillis()).max().orElse(0);
        entry.latestEvent = Math.max(entry.latestEvent, latest);
        return latest == entry.latestEvent;
    }

    /** A live network adds a tiny piece with every commit, and each would be stored for a year. */
    private void settle(Entry entry) {
        if (entry.looseEvents <= MAX_MERGED_EVENTS) {
            ShelfSection<EventBatch> pieces = store.pieces(entry);
            EventBatch.Builder merged = new EventBatch.Builder();
            for (int piece = entry.settledPieces; piece < entry.pieces; piece++) {
                merged.addAll(pieces.get(piece));
                pieces.delete(piece);
            }
            pieces.put(entry.settledPieces, merged.build());
            entry.pieces = entry.settledPieces + 1;
        }
        entry.settledPieces = entry.pieces;
        entry.looseEvents = 0;
    }

    private void touch(Entry entry, long now) {
        entry.changes++;
        entry.lastArrival = Math.max(entry.lastArrival, now);
        store.save(entry);
    }

    private void advance(UploadPlace place, int size, long rejected, long latest, long now) {
        Upload before = Objects.requireNonNullElse(
                store.uploads.get(place.id()),
                new Upload(place.id(), 0, place.total(), 0, Instant.ofEpochMilli(latest), Instant.EPOCH));
        Upload after = new Upload(
                place.id(),
                Math.max(before.received(), place.index() + size),
                before.total(),
                before.rejected() + rejected,
                Instant.ofEpochMilli(Math.max(before.latestEvent().toEpochMilli(), latest)),
                Instant.ofEpochMilli(now));
        store.save(after);
        if (after.finished() && !before.finished()) {
            release(after.latestEvent().toEpochMilli(), now);
        }
    }

    private String tooLate() {
        return "windows before " + store.windowing().local(store.account.acceptFrom) + " are no longer revised";
    }
}
