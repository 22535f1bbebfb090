package org.graphshift.ledger;

import java.util.List;

/** Deletes what has been kept for the retention. Published records expire by their topics' own settings. */
record Expiry(NetworkStore store) {

    /** Returns true if nothing of the network is left worth keeping. */
    boolean run(long now) {
        Account account = store.account;
        long cutoff = now - store.settings.retention().toMillis();
        if (account.lastArrival < cutoff) {
            return true;
        }
        store.late().ids().stream()
                .filter(id -> Long.parseLong(id.substring(0, id.indexOf('/'))) < cutoff)
                .forEach(store.late()::delete);
        List.copyOf(store.uploads.values()).stream()
                .filter(upload -> upload.lastArrival().toEpochMilli() < cutoff)
                .forEach(store::delete);
        // Windows go oldest first, and only those that no revision replays.
        long replayedFrom = account.checkpoints.isEmpty()
                ? Account.NEVER
                : Math.min(account.checkpoints.first(), account.acceptFrom);
        if (replayedFrom != Account.NEVER) {
            replayedFrom = store.windowing()
                    .endingIn(store.windowing().windowOf(replayedFrom))
                    .startMillis();
        }
        for (Entry entry : List.copyOf(store.entries.headMap(replayedFrom).values())) {
            if (entry.lastArrival >= cutoff || entry.end() > replayedFrom) {
                break;
            }
            store.pieces(entry).clear();
            store.delete(entry);
            account.expiredBefore = entry.end();
        }
        store.alerts.forget(stored -> stored.raisedIn() < account.expiredBefore);
        store.saveAccount();
        return false;
    }
}
