package org.graphshift.ledger;

import java.util.List;
import org.graphshift.detect.AlertStatus;
import org.graphshift.event.EventBatch;
import org.graphshift.window.WindowSplitter;

/**
 * Recomputes a network from its stored events, the late ones included, under the present settings. The events are
 * filed afresh a few batches at a time, so that no transaction grows long, and then every window is reported again.
 */
record Rebuild(Book book, Intake intake) {
    private static final int PIECES_PER_STEP = 2000;
    private static final int EVENTS_PER_STEP = 500_000;

    void start() {
        Account account = book.account;
        Layout layout = book.settings.layoutOf(book.network);
        for (Entry entry : List.copyOf(book.entries.values())) {
            if (layout.windowing().equals(book.windowing())) {
                entry.events = 0;
                entry.pieces = 0;
                book.save(entry);
            } else {
                new Posting(book).retract(entry);
                book.delete(entry);
            }
        }
        book.rewindTo(Account.NEVER);
        account.layout = layout;
        account.generation++;
        account.recomputedUntil = Math.max(account.recomputedUntil, account.publishFrom);
        account.publishFrom = Account.NEVER;
        account.acceptFrom = account.expiredBefore;
        book.saveAccount();
    }

    /** Starts a rebuild that leaves out all of a node's contacts and attributes. */
    void erase(String node) {
        book.nodes.values().stream()
                .filter(update -> update.node().equals(node))
                .forEach(update -> book.nodes.delete(Intake.id(update)));
        book.alerts.forget(stored -> stored.status() == AlertStatus.WITHDRAWN);
        book.account.erasing.add(node);
        start();
    }

    void step(long now) {
        Account account = book.account;
        Drawer<EventBatch> old = book.generation(account.oldestGeneration);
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
                intake.release(now, now);
            }
            book.saveAccount();
        }
    }

    private void refile(EventBatch batch, long now) {
        WindowSplitter splitter = new WindowSplitter(book.windowing());
        for (int i = 0; i < batch.size(); i++) {
            if (!book.account.erasing.contains(batch.source(i)) && !book.account.erasing.contains(batch.target(i))) {
                splitter.add(batch.event(book.network, i));
            }
        }
        splitter.drain((window, piece) -> intake.refile(window, piece, now));
    }
}
