package org.graphshift.ledger;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.graphshift.window.Window;
import org.jspecify.annotations.Nullable;

/** Picks the next run of windows to step through. A revision is the same thing, from an earlier state. */
final class Planner {
    private static final int MAX_WINDOWS = 64;
    private static final int MAX_EVENTS = 1_000_000;

    private final NetworkStore store;
    private final Closing closing;
    private Wait wait = Wait.NOTHING;

    Planner(NetworkStore store, Closing closing) {
        this.store = store;
        this.closing = closing;
    }

    /** What stood in the way, after {@link #plan} returned nothing. */
    Wait waitingFor() {
        return wait;
    }

    List<Job.Task> plan() {
        closing.notePassed();
        if (closing.uploading()) {
            wait = Wait.UPLOAD;
            return List.of();
        }
        Account account = store.account;
        Map.Entry<Long, Entry> first = store.open.firstEntry();
        if (first != null && first.getKey() < Math.max(account.head, account.publishFrom)) {
            if (!ready(first.getValue())) {
                return List.of();
            }
            reopen(first.getKey());
        }
        List<Job.Task> tasks = new ArrayList<>();
        long position =
                account.head != Account.NEVER || store.entries.isEmpty() ? account.head : store.entries.firstKey();
        Long settled = account.checkpoints.lower(account.head);
        long checkpoint = settled == null ? Account.NEVER : settled;
        long events = 0;
        while (!store.entries.isEmpty() && tasks.size() < MAX_WINDOWS && events < MAX_EVENTS) {
            Window step = next(position);
            if (step == null) {
                break;
            }
            position = step.endMillis();
            boolean keep = position - checkpoint >= Publisher.spacingMillis(store) && mayBeRevisedFrom(position);
            checkpoint = keep ? position : checkpoint;
            Job.Task task = task(step, keep);
            tasks.add(task);
            events += store.filled(task.window()).stream()
                    .mapToLong(entry -> entry.events)
                    .sum();
        }
        return tasks;
    }

    /** Rewinds so that a window, and all after it, are published again; so is a long gap that it falls in. */
    private void reopen(long start) {
        Map.Entry<Long, Entry> before = store.entries.lowerEntry(start);
        long from = before != null && before.getValue().end() > start ? before.getKey() : start;
        store.rewindTo(from);
        store.account.publishFrom = Math.min(store.account.publishFrom, from);
        store.saveAccount();
    }

    /** The window that starts at a position, if it may close. */
    private @Nullable Window next(long position) {
        Entry here = store.entries.get(position);
        Map.Entry<Long, Entry> following = store.entries.higherEntry(position);
        long limit = following == null ? Long.MAX_VALUE : following.getKey();
        if (here != null && here.end() <= limit && !isGapNoMore(here)) {
            return !here.open() || ready(here) ? here.window : null;
        }
        boolean bounded = following != null && (!following.getValue().open() || ready(following.getValue()));
        long until = bounded ? limit : Math.min(limit, closing.silentUntil());
        return until > position ? store.windowing().gap(position, until, this::hasEvents) : null;
    }

    /** Late events just before a long gap slide into its first windows. */
    private boolean isGapNoMore(Entry entry) {
        return store.windowing().slides()
                && entry.pieces == 0
                && entry.end() > store.windowing().windowOf(entry.start()).endMillis()
                && hasEvents(store.windowing().endingIn(entry.window));
    }

    private boolean hasEvents(Window window) {
        return !store.filled(window).isEmpty();
    }

    private boolean ready(Entry entry) {
        wait = closing.waitOf(entry);
        return wait == Wait.NOTHING;
    }

    /** Storing a state costs as much as a small window, so a replay does it only where late events can still fall. */
    private boolean mayBeRevisedFrom(long timeMillis) {
        Entry newest = closing.newest();
        long reach = store.settings.lateness().plus(store.windowing().length()).toMillis();
        return newest == null || timeMillis >= newest.start() - reach;
    }

    private Job.Task task(Window step, boolean checkpoint) {
        Entry entry = store.entries.getOrDefault(step.startMillis(), new Entry(step));
        return new Job.Task(
                step,
                store.windowing().endingIn(step),
                entry.changes,
                step.startMillis() >= store.account.publishFrom,
                entry.revision < 0 ? store.account.firstRevision : entry.revision + 1,
                checkpoint);
    }
}
