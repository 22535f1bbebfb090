package org.graphshift.ledger;

import java.util.List;
import java.util.Objects;

/** Enters a job's results in the store, and publishes them. */
record Publisher(NetworkStore store) {
    /** So many states are kept across the lateness; a revision replays from the nearest. */
    private static final int CHECKPOINTS = 8;

    /** A live network that has fallen silent takes its backlog for this many times the lateness. */
    private static final int SILENT_LATENESS = 4;

    /** The least time between two stored states. */
    static long spacingMillis(NetworkStore store) {
        return store.settings.lateness().toMillis() / CHECKPOINTS;
    }

    /** Adds the transfers that come before {@link #publish}: storing the states, and publishing the snapshots. */
    void prepare(List<Job.Result> results, Transfers transfers) {
        store.dropStates();
        for (Job.Result result : results) {
            ShelfSection<?> state = store.state(result.end());
            transfers.add(result.state().parts(), part -> {
                byte[] bytes = result.state().part(part);
                state.putBytes(part, bytes);
                return bytes.length;
            });
            if (result.task().publish() && replaces(result.task())) {
                prepareSnapshot(result.task(), result.snapshot(), transfers);
            }
        }
    }

    void publish(List<Job.Result> results, long now) {
        Account account = store.account;
        for (Job.Result result : results) {
            account.effort = account.effort.plus(result.effort());
            if (result.task().publish()) {
                publish(result, now);
            }
            new Refusals(store).note(result);
        }
        long end = results.get(results.size() - 1).end();
        account.learning &=
                results.stream().map(Job.Result::report).allMatch(each -> each.learning() || each.events() == 0);
        account.publishFrom = Math.max(account.publishFrom, end);
        advanceHorizon(end);
        keepStates(results, end);
        store.saveAccount();
    }

    /** Takes back everything published of a window. */
    void retract(Entry entry) {
        if (entry.revision >= 0) {
            store.out.accept(new Publication(
                    Topic.SHIFTS, Publication.windowKey(store.network, store.reportStart(entry)), null));
        }
        dropSnapshot(entry, 0);
        entry.alerts.forEach(id -> store.alerts.undo(entry, id));
        store.account.firstRevision = Math.max(store.account.firstRevision, entry.revision + 1);
    }

    private void publish(Job.Result result, long now) {
        Job.Task task = result.task();
        Entry known = store.entries.get(task.step().startMillis());
        // Events may have arrived in the first window of a long gap while it was being analysed.
        Entry entry = known != null && known.pieces > 0 ? known : store.entry(task.step());
        if (replaces(task)) {
            dropSnapshot(entry, result.snapshot().parts());
            store.out.accept(new Publication(
                    Topic.SHIFTS, Publication.windowKey(store.network, store.reportStart(entry)), result.reportJson()));
            boolean recomputed = entry.end() <= store.account.recomputedUntil;
            entry.alerts = store.alerts.replace(entry, result.report(), new AlertStore.Origin(now, recomputed));
            if (entry.revision < 0 && entry.pieces > 0 && !recomputed) {
                store.account.effort = store.account.effort.closedAfter(now - Math.max(entry.end(), entry.lastArrival));
            }
            entry.revision = task.revision();
        }
        entry.reportedChanges = task.changes();
        if (!entry.open()) {
            entry.passedAt = Account.NEVER;
            entry.releasedAt = Account.NEVER;
        }
        store.save(entry);
    }

    /** Without the steps that have expired, a sliding window would replace its true report with a false one. */
    private boolean replaces(Job.Task task) {
        Entry known = store.entries.get(task.step().startMillis());
        return known == null
                || known.revision < 0
                || !store.windowing().slides()
                || task.window().startMillis() >= store.account.expiredBefore;
    }

    /** The entry counts the parts first, so that they can be taken back even if the report never follows. */
    private void prepareSnapshot(Job.Task task, Spool.Tape parts, Transfers transfers) {
        Entry entry = store.entries.getOrDefault(task.step().startMillis(), new Entry(task.step()));
        entry.snapshotParts = Math.max(entry.snapshotParts, parts.parts());
        store.save(entry);
        transfers.add(parts.parts(), part -> {
            byte[] json = parts.part(part);
            String key = Publication.partKey(store.network, task.window().startMillis(), part);
            store.out.accept(new Publication(Topic.SNAPSHOTS, key, json));
            return json.length;
        });
    }

    private void dropSnapshot(Entry entry, int fromPart) {
        for (int part = fromPart; part < entry.snapshotParts; part++) {
            String key = Publication.partKey(store.network, store.reportStart(entry), part);
            store.out.accept(new Publication(Topic.SNAPSHOTS, key, null));
        }
        entry.snapshotParts = fromPart;
    }

    /** Moves on the time before which events are too late. Only reported windows move it, and no stray ones. */
    private void advanceHorizon(long end) {
        Entry newest = Closing.newest(store);
        if (newest == null) {
            return;
        }
        long lateness = store.settings.lateness().toMillis();
        Entry anchor = store.entries.headMap(Math.min(end - 1, newest.start()), true).descendingMap().values().stream()
                .filter(entry -> entry.pieces > 0)
                .findFirst()
                .orElse(null);
        if (anchor != null) {
            long from = lateness == 0 ? anchor.end() : anchor.start() - lateness;
            if (anchor.live && anchor.equals(newest)) {
                from = Math.max(from, end - SILENT_LATENESS * lateness - anchor.window.lengthMillis());
            }
            store.account.acceptFrom = Math.max(
                    store.account.acceptFrom, store.windowing().windowOf(from).startMillis());
        }
    }

    /** Keeps the latest state, the last one before any window that can still change, and some in between. */
    private void keepStates(List<Job.Result> results, long end) {
        Account account = store.account;
        for (Job.Result result : results) {
            if (result.state().parts() == 0) {
                continue;
            }
            Long previous =
                    account.checkpoints.isEmpty() ? null : account.checkpoints.lower(account.checkpoints.last());
            if (previous != null && account.checkpoints.last() - previous < spacingMillis(store)) {
                account.checkpoints.pollLast();
            }
            account.checkpoints.add(result.end());
        }
        long earliestChange = Math.min(account.acceptFrom, store.open.isEmpty() ? end : store.open.firstKey());
        // A change inside a long gap is published from the start of the gap.
        long reach = Objects.requireNonNullElse(store.entries.floorKey(earliestChange), Account.NEVER);
        account.checkpoints
                .headSet(Objects.requireNonNullElse(account.checkpoints.floor(reach), Account.NEVER))
                .clear();
        store.dropStates();
        account.head = end;
    }
}
