package org.graphshift.ledger;

import java.util.List;
import java.util.Objects;

/** Enters a job's results in the book, and publishes them. */
record Posting(Book book) {
    /** So many states are kept across the lateness; a revision replays from the nearest. */
    private static final int CHECKPOINTS = 8;

    /** A live network that has fallen silent takes its backlog for this many times the lateness. */
    private static final int SILENT_LATENESS = 4;

    /** The least time between two stored states. */
    static long spacingMillis(Book book) {
        return book.settings.lateness().toMillis() / CHECKPOINTS;
    }

    /** Adds the chores that come before {@link #post}: storing the states, and publishing the snapshots. */
    void prepare(List<Job.Result> results, Chores chores) {
        book.dropStates();
        for (Job.Result result : results) {
            Drawer<?> state = book.state(result.end());
            chores.add(result.state().parts(), part -> {
                byte[] bytes = result.state().part(part);
                state.putBytes(part, bytes);
                return bytes.length;
            });
            if (result.task().publish() && replaces(result.task())) {
                prepareSnapshot(result.task(), result.snapshot(), chores);
            }
        }
    }

    void post(List<Job.Result> results, long now) {
        Account account = book.account;
        for (Job.Result result : results) {
            account.effort = account.effort.plus(result.effort());
            if (result.task().publish()) {
                publish(result, now);
            }
        }
        long end = results.get(results.size() - 1).end();
        account.learning = results.get(results.size() - 1).report().learning();
        account.publishFrom = Math.max(account.publishFrom, end);
        advanceHorizon(end);
        keepStates(results, end);
        book.saveAccount();
    }

    /** Takes back everything published of a window. */
    void retract(Entry entry) {
        if (entry.revision >= 0) {
            book.out.accept(
                    new Publication(Topic.SHIFTS, Publication.windowKey(book.network, book.reportStart(entry)), null));
        }
        dropSnapshot(entry, 0);
        entry.alerts.forEach(id -> book.alerts.undo(entry, id));
        book.account.firstRevision = Math.max(book.account.firstRevision, entry.revision + 1);
    }

    private void publish(Job.Result result, long now) {
        Job.Task task = result.task();
        Entry known = book.entries.get(task.step().startMillis());
        // Events may have arrived in the first window of a long gap while it was being analysed.
        Entry entry = known != null && known.pieces > 0 ? known : book.entry(task.step());
        if (replaces(task)) {
            dropSnapshot(entry, result.snapshot().parts());
            book.out.accept(new Publication(
                    Topic.SHIFTS, Publication.windowKey(book.network, book.reportStart(entry)), result.reportJson()));
            boolean recomputed = entry.end() <= book.account.recomputedUntil;
            entry.alerts = book.alerts.replace(entry, result.report(), new AlertBook.Origin(now, recomputed));
            if (entry.revision < 0 && entry.pieces > 0 && !recomputed) {
                book.account.effort = book.account.effort.closedAfter(now - Math.max(entry.end(), entry.lastArrival));
            }
            entry.revision = task.revision();
        }
        entry.reportedChanges = task.changes();
        if (!entry.open()) {
            entry.passedAt = Account.NEVER;
            entry.releasedAt = Account.NEVER;
        }
        book.save(entry);
    }

    /** Without the steps that have expired, a sliding window would replace its true report with a false one. */
    private boolean replaces(Job.Task task) {
        Entry known = book.entries.get(task.step().startMillis());
        return known == null
                || known.revision < 0
                || !book.windowing().slides()
                || task.window().startMillis() >= book.account.expiredBefore;
    }

    /** The entry counts the parts first, so that they can be taken back even if the report never follows. */
    private void prepareSnapshot(Job.Task task, Spool.Tape parts, Chores chores) {
        Entry entry = book.entries.getOrDefault(task.step().startMillis(), new Entry(task.step()));
        entry.snapshotParts = Math.max(entry.snapshotParts, parts.parts());
        book.save(entry);
        chores.add(parts.parts(), part -> {
            byte[] json = parts.part(part);
            String key = Publication.partKey(book.network, task.window().startMillis(), part);
            book.out.accept(new Publication(Topic.SNAPSHOTS, key, json));
            return json.length;
        });
    }

    private void dropSnapshot(Entry entry, int fromPart) {
        for (int part = fromPart; part < entry.snapshotParts; part++) {
            String key = Publication.partKey(book.network, book.reportStart(entry), part);
            book.out.accept(new Publication(Topic.SNAPSHOTS, key, null));
        }
        entry.snapshotParts = fromPart;
    }

    /** Moves on the time before which events are too late. Only reported windows move it, and no stray ones. */
    private void advanceHorizon(long end) {
        Entry newest = Closing.newest(book);
        if (newest == null) {
            return;
        }
        long lateness = book.settings.lateness().toMillis();
        Entry anchor = book.entries.headMap(Math.min(end - 1, newest.start()), true).descendingMap().values().stream()
                .filter(entry -> entry.pieces > 0)
                .findFirst()
                .orElse(null);
        if (anchor != null) {
            long from = lateness == 0 ? anchor.end() : anchor.start() - lateness;
            if (anchor.live && anchor.equals(newest)) {
                from = Math.max(from, end - SILENT_LATENESS * lateness - anchor.window.lengthMillis());
            }
            book.account.acceptFrom = Math.max(
                    book.account.acceptFrom, book.windowing().windowOf(from).startMillis());
        }
    }

    /** Keeps the latest state, the last one before any window that can still change, and some in between. */
    private void keepStates(List<Job.Result> results, long end) {
        Account account = book.account;
        for (Job.Result result : results) {
            if (result.state().parts() == 0) {
                continue;
            }
            Long previous =
                    account.checkpoints.isEmpty() ? null : account.checkpoints.lower(account.checkpoints.last());
            if (previous != null && account.checkpoints.last() - previous < spacingMillis(book)) {
                account.checkpoints.pollLast();
            }
            account.checkpoints.add(result.end());
        }
        long earliestChange = Math.min(account.acceptFrom, book.open.isEmpty() ? end : book.open.firstKey());
        // A change inside a long gap is published from the start of the gap.
        long reach = Objects.requireNonNullElse(book.entries.floorKey(earliestChange), Account.NEVER);
        account.checkpoints
                .headSet(Objects.requireNonNullElse(account.checkpoints.floor(reach), Account.NEVER))
                .clear();
        book.dropStates();
        account.head = end;
    }
}
