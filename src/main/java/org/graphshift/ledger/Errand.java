package org.graphshift.ledger;

import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.graphshift.event.EventBatch;
import org.graphshift.ledger.Spool.Tape;
import org.graphshift.monitor.Monitor;
import org.jspecify.annotations.Nullable;

/**
 * One job, from its plan to its reports: its input is copied from the book, it runs on a worker, and its results are
 * posted. A large window takes many ticks at either end. Nothing counts until the last, so an errand that is lost in a
 * crash is simply planned again.
 */
final class Errand implements AutoCloseable {
    private final Book book;
    private final Workers workers;
    private final Spool spool;
    private final Chores chores = new Chores();
    private final Job job;
    private @Nullable CompletableFuture<List<Job.Result>> running;
    private @Nullable List<Job.Result> results;
    private boolean done;

    Errand(Book book, List<Job.Task> tasks, Workers workers, Spool spool) {
        this.book = book;
        this.workers = workers;
        this.spool = spool;
        NavigableMap<Long, Job.Events> steps = new TreeMap<>();
        for (Job.Task task : tasks) {
            for (Entry entry : book.filled(task.window())) {
                steps.computeIfAbsent(entry.start(), start -> new Job.Events(entry.events, load(entry)));
            }
        }
        Tape state = spool.tape();
        Drawer<?> stored = book.state(book.account.head);
        chores.add(stored.ids().size(), part -> copy(stored.bytes(part), state));
        Tape nodes = spool.tape();
        List<String> ids = book.nodes.ids();
        // An update that has been removed since has opened its windows again.
        chores.add(ids.size(), node -> copy(book.nodes.findBytes(ids.get(node)), nodes));
        job = new Job(new Monitor(book.network, book.monitor()), state, nodes, steps, tasks, spool);
        book.reading = true;
    }

    /** Whether {@link #takeTurn} would do anything. */
    boolean due() {
        return running == null || running.isDone();
    }

    boolean done() {
        return done;
    }

    /**
     * Goes on for a moment, and returns the bytes that this moved.
     *
     * @throws CompletionException if the job failed
     */
    long takeTurn(long now) {
        if (running != null && results == null) {
            results = running.join();
            new Posting(book).prepare(results, chores);
        }
        long bytes = chores.takeTurn(workers.turnBytes);
        if (chores.done() && results != null) {
            new Posting(book).post(results, now);
            done = true;
        } else if (chores.done()) {
            book.reading = false;
            running = workers.submit(job::run);
        }
        return bytes;
    }

    @Override
    public void close() {
        book.reading = false;
        if (running != null) {
            running.cancel(false);
        }
        spool.close();
    }

    private Tape load(Entry entry) {
        Tape tape = spool.tape();
        Drawer<EventBatch> pieces = book.pieces(entry);
        chores.add(entry.pieces, piece -> copy(pieces.bytes(piece), tape));
        return tape;
    }

    private static long copy(byte @Nullable [] bytes, Tape to) {
        if (bytes == null) {
            return 0;
        }
        to.add(bytes);
        return bytes.length;
    }
}
