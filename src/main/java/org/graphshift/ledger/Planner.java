package org.graphshift.ledger;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.graphshift.monitor.Monitor;
import org.graphshift.window.Window;
import org.jspecify.annotations.Nullable;

/** Picks the next run of windows to step through. A revision is the same thing, from an earlier state. */
final class Planner {
    private static final int MAX_WINDOWS = 64;
    private static final int MAX_BYTES = 8 << 20;

    private final Book book;
    private final Closing closing;
    private Wait wait = Wait.NOTHING;

    Planner(Book book, Closing closing) {
        this.book = book;
        this.closing = closing;
    }

    /** What stood in the way, after {@link #plan} returned null. */
    Wait waitingFor() {
        return wait;
    }

    @Nullable
    Job plan() {
        closing.notePassed();
        if (closing.uploading()) {
            wait = Wait.UPLOAD;
            return null;
        }
        Account account = book.account;
        Map.Entry<Long, Entry> first = book.open.firstEntry();
        if (first != null && first.getKey() < Math.max(account.head, account.publishFrom)) {
            if (!ready(first.getValue())) {
                return null;
            }
            reopen(first.getKey());
        }
        List<Job.Task> tasks = new ArrayList<>();
        long position =
                account.head != Account.NEVER || book.entries.isEmpty() ? account.head : book.entries.firstKey();
        long bytes = 0;
        while (!book.entries.isEmpty() && tasks.size() < MAX_WINDOWS && bytes < MAX_BYTES) {
            Window window = next(position);
            if (window == null) {
                break;
            }
            Job.Task task = task(window);
            tasks.add(task);
            bytes += Stream.concat(task.earlier().stream(), task.pieces().stream())
                    .mapToLong(piece -> piece.length)
                    .sum();
            position = window.endMillis();
        }
        if (tasks.isEmpty()) {
            return null;
        }
        byte[] state = account.head == Account.NEVER ? null : book.states.bytes(account.head);
        List<byte[]> nodes = book.nodes.ids().stream().map(book.nodes::bytes).toList();
        return new Job(new Monitor(book.network, book.monitor()), state, nodes, tasks);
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

    private Stream<byte[]> pieces(Entry entry) {
        return IntStream.range(0, entry.pieces).mapToObj(book.pieces(entry)::bytes);
    }

    private Job.Task task(Window window) {
        Entry entry = book.entries.getOrDefault(window.startMillis(), new Entry(window));
        return new Job.Task(
                window,
                book.filled(new Window(book.windowing().endingIn(window).startMillis(), window.startMillis())).stream()
                        .flatMap(this::pieces)
                        .toList(),
                pieces(entry).toList(),
                entry.changes,
                window.startMillis() >= book.account.publishFrom,
                entry.revision < 0 ? book.account.firstRevision : entry.revision + 1);
    }
}
