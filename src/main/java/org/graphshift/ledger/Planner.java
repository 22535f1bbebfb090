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

    private final Book book;
    private final Closing closing;
    private Wait wait = Wait.NOTHING;

    Planner(Book book, Closing closing) {
        this.book = book;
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
        Account account = book.account;
        Map.Entry<Long, Entry> first = book.open.firstEntry();
        if (first != null && first.getKey() < Math.max(account.head, account.publishFrom)) {
            if (!ready(first.getValue())) {
                return List.of();
            }
            reopen(first.getKey());
        }
        List<Job.Task> tasks = new ArrayList<>();
        long position =
                account.head != Account.NEVER || book.entries.isEmpty() ? account.head : book.entries.firstKey();
        Long settled = account.checkpoints.lower(account.head);
        long checkpoint = settled == null ? Account.NEVER : settled;
        long events = 0;
        while (!book.entries.isEmpty() && tasks.size() < MAX_WINDOWS && events < MAX_EVENTS) {
            Window step = next(position);
            if (step == null) {
                break;
            }
            position = step.endMillis();
            boolean keep = position - checkpoint >= Posting.spacingMillis(book) && mayBeRevisedFrom(position);
            checkpoint = keep ? position : checkpoint;
            Job.Task task = task(step, keep);
            tasks.add(task);
            events += book.filled(task.window()).stream()
                    .mapToLong(entry -> entry.events)
                    .sum();
        }
        return tasks;
    }

    /** Rewinds so that a window, and all after it, are published again; so is a long gap that it falls in. */
    private void reopen(long start) {
        Map.Entry<Long, Entry> before = book.entries.lowerEntry(start);
        long from = before != null && before.getValue().end() > start ? before.getKey() : start;
        book.rewindTo(from);
        book.account.publishFrom = Math.min(book.account.publishFrom, from);
        book.saveAccount();
    }

    /** The window that starts at a position, if it may close. */
    private @Nullable Window next(long position) {
        Entry here = book.entries.get(position);
        Map.Entry<Long, Entry> following = book.entries.higherEntry(position);
        long limit = following == null ? Long.MAX_VALUE : following.getKey();
        if (here != null && here.end() <= limit && !isGapNoMore(here)) {
            return !here.open() || ready(here) ? here.window : null;
        }
        boolean bounded = following != null && (!following.getValue().open() || ready(following.getValue()));
        long until = bounded ? limit : Math.min(limit, closing.silentUntil());
        return until > position ? book.windowing().gap(position, until, this::hasEvents) : null;
    }

    /** Late events just before a long gap slide into its first windows. */
    private boolean isGapNoMore(Entry entry) {
        return book.windowing().slides()
                && entry.pieces == 0
                && entry.end() > book.windowing().windowOf(entry.start()).endMillis()
                && hasEvents(book.windowing().endingIn(entry.window));
    }

    private boolean hasEvents(Window window) {
        return !book.filled(window).isEmpty();
    }

    private boolean ready(Entry entry) {
        wait = closing.waitOf(entry);
        return wait == Wait.NOTHING;
    }

    /** Storing a state costs as much as a small window, so a replay does it only where late events can still fall. */
    private boolean mayBeRevisedFrom(long timeMillis) {
        Entry newest = closing.newest();
        long reach = book.settings.lateness().plus(book.windowing().length()).toMillis();
        return newest == null || timeMillis >= newest.start() - reach;
    }

    private Job.Task task(Window step, boolean checkpoint) {
        Entry entry = book.entries.getOrDefault(step.startMillis(), new Entry(step));
        return new Job.Task(
                step,
                book.windowing().endingIn(step),
                entry.changes,
                step.startMillis() >= book.account.publishFrom,
                entry.revision < 0 ? book.account.firstRevision : entry.revision + 1,
                checkpoint);
    }
}
