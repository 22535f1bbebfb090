package org.graphshift.ledger;

import java.util.List;

/** Deletes what has been kept for the retention. Published records expire by their topics' own settings. */
record Expiry(Book book) {

    /** Returns true if nothing of the network is left worth keeping. */
    boolean run(long now) {
        Account account = book.account;
        long cutoff = now - book.settings.retention().toMillis();
        if (account.lastArrival < cutoff) {
            return true;
        }
        book.late().ids().stream()
                .filter(id -> Long.parseLong(id.substring(0, id.indexOf('/'))) < cutoff)
                .forEach(book.late()::delete);
        List.copyOf(book.uploads.values()).stream()
                .filter(upload -> upload.lastArrival().toEpochMilli() < cutoff)
                .forEach(book::delete);
        // Windows go oldest first, and only those that no revision replays.
        long replayedFrom = account.checkpoints.isEmpty()
                ? Account.NEVER
                : Math.min(account.checkpoints.first(), account.acceptFrom);
        if (replayedFrom != Account.NEVER) {
            replayedFrom = book.windowing()
                    .endingIn(book.windowing().windowOf(replayedFrom))
                    .startMillis();
        }
        for (Entry entry : List.copyOf(book.entries.headMap(replayedFrom).values())) {
            if (entry.lastArrival >= cutoff || entry.end() > replayedFrom) {
                break;
            }
            book.pieces(entry).clear();
            book.delete(entry);
            account.expiredBefore = entry.end();
        }
        book.alerts.forget(stored -> stored.raisedIn() < account.expiredBefore);
        book.saveAccount();
        return false;
    }
}
