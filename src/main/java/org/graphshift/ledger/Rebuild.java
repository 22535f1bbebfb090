package org.graphshift.ledger;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import org.graphshift.event.Assignment;
import org.graphshift.event.EventBatch;
import org.graphshift.event.NodeHistory;
import org.graphshift.event.NodeUpdate;
import org.graphshift.window.Window;
import org.graphshift.window.WindowSplitter;

/**
 * Recomputes a network from its stored events, the late ones included, under the present settings. The events are
 * filed afresh a few batches at a time, so that no transaction grows long, and then every window is reported again.
 */
record Rebuild(NetworkStore store, Intake intake) {
    private static final int PIECES_PER_STEP = 2000;
    private static final int EVENTS_PER_STEP = 500_000;
    private static final long DAY_MILLIS = 86_400_000;

    void start() {
        Account account = store.account;
        // Stored ids stay under the key that they were made with, whatever the settings say.
        Layout layout =
                new Layout(store.monitor().windowing(), store.monitor().rules(), account.layout.pseudonymKeyId());
        for (Entry entry : List.copyOf(store.entries.values())) {
            noteArrival(entry);
            // A revision that is under way has set publishFrom back, and the reports after it still stand.
            if (entry.revision >= 0) {
                account.recomputedUntil = Math.max(account.recomputedUntil, entry.end());
            }
            if (layout.windowing().equals(store.windowing())) {
                entry.events = 0;
                entry.pieces = 0;
                entry.settledPieces = 0;
                entry.looseEvents = 0;
                store.save(entry);
            } else {
                new Publisher(store).retract(entry);
                store.delete(entry);
            }
        }
        store.rewindTo(Account.NEVER);
        account.layout = layout;
        account.learning = true;
        account.generation++;

        account.publishFrom = Account.NEVER;
        account.acceptFrom = account.expiredBefore;
        store.saveAccount();
    }

    /** Starts a rebuild that leaves out all of a person's contacts, attributes and badge assignments. */
    void erase(String node) {
        store.account.erased = 0;
        NodeHistory history = new NodeHistory();
        for (NodeUpdate update : store.nodes.values()) {
            history.add(update);
            NodeUpdate left = Assignment.without(node, update);
            if (!left.equals(update)) {
                store.account.erased++;
                store.account.groupLastEvents = Attendance.without(update.attributes(), store.account.groupLastEvents);
            }
            if (left.attributes().isEmpty()) {
                store.nodes.delete(Intake.id(update));
            } else if (!left.equals(update)) {
                store.nodes.put(Intake.id(update), left);
            }
        }
        store.alerts.erase(node, store.account.layout.pseudonymKeyId() != null);
        history.badges().all().stream()
                .filter(worn -> worn.person().equals(node))
                .forEach(store.account.erasingWorn::add);
        // Badge 7 is not person 7.
        if (!history.badges().isBadge(node)) {
            store.account.erasing.add(node);
        }
        start();
    }

    void step(long now) {
        Account account = store.account;
        ShelfSection<EventBatch> old = store.generation(account.oldestGeneration);
        List<String> ids = old.ids(PIECES_PER_STEP);
        long moved = 0;
        for (int i = 0; i < ids.size() && moved < EVENTS_PER_STEP; i++) {
            EventBatch batch = old.get(ids.get(i));
            refile(batch, now);
            old.delete(ids.get(i));
            moved += batch.size();
        }
        if (ids.isEmpty()) {
            account.oldestGeneration++;
            if (!account.rebuilding()) {
                account.erasing.clear();
                account.erasingWorn.clear();
                account.arrivals.clear();
                intake.release(now, now);
            }
            store.saveAccount();
        }
    }

    private void refile(EventBatch batch, long now) {
        WindowSplitter splitter = new WindowSplitter(store.windowing());
        for (int i = 0; i < batch.size(); i++) {
            if (isErased(batch.source(i), batch, i) || isErased(batch.target(i), batch, i)) {
                store.account.erased++;
            } else if (batch.timeMillis(i) >= store.account.expiredBefore) {
                // A late event can outlast the others of its window, and alone would replace a true report with a false
                // one.
                splitter.add(batch.event(store.network, i), batch.continues(i));
            }
        }
        splitter.drain((window, piece) -> intake.refile(window, piece, arrival(window, now)));
    }

    private void noteArrival(Entry entry) {
        NavigableMap<Long, Long> arrivals = store.account.arrivals;
        Map.Entry<Long, Long> last = arrivals.lastEntry();
        if (entry.lastArrival == Account.NEVER || (last != null && entry.end() <= last.getKey())) {
            return;
        }
        long latest = last == null ? entry.lastArrival : Math.max(entry.lastArrival, last.getValue());
        if (last != null && latest / DAY_MILLIS == last.getValue() / DAY_MILLIS) {
            arrivals.remove(last.getKey());
        }
        arrivals.put(entry.end(), latest);
    }

    /** A window that the rebuild makes expires with the time that it covers, or else it would renew the retention. */
    private long arrival(Window window, long now) {
        NavigableMap<Long, Long> arrivals = store.account.arrivals;
        return arrivals.isEmpty()
                ? now
                : Objects.requireNonNullElse(arrivals.ceilingEntry(window.endMillis()), arrivals.lastEntry())
                        .getValue();
    }

    private boolean isErased(String id, EventBatch batch, int event) {
        for (Assignment worn : store.account.erasingWorn) {
            if (worn.badge().equals(id) && worn.overlaps(batch.timeMillis(event), batch.durationMillis(event))) {
                return true;
            }
        }
        return store.account.erasing.contains(id);
    }
}
