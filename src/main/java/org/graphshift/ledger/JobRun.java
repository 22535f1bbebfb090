package org.graphshift.ledger;

import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.graphshift.event.EventBatch;
import org.graphshift.ledger.Spool.Tape;
import org.graphshift.monitor.FiledEvents;
import org.graphshift.monitor.Monitor;
import org.jspecify.annotations.Nullable;

/**
 * One job, from its plan to its reports: its input is copied from the store, it runs on a worker, and its results are
 * published. A large window takes many ticks at either end. Nothing counts until the last, so a run that is lost in a
 * crash is simply planned again.
 */
final class JobRun implements AutoCloseable {
    private final NetworkStore store;
    private final Workers workers;
    private final Spool spool;
    private final Transfers transfers = new Transfers();
    private final Job job;
    private @Nullable CompletableFuture<List<Job.Result>> running;
    private @Nullable List<Job.Result> results;
    private boolean done;

    JobRun(NetworkStore store, List<Job.Task> tasks, Workers workers, Spool spool) {
        this.store = store;
        this.workers = workers;
        this.spool = spool;
        NavigableMap<Long, FiledEvents.Batches> steps = new TreeMap<>();
        for (Job.Task task : tasks) {
            for (Entry entry : store.filled(task.window())) {
                steps.computeIfAbsent(entry.start(), start -> new Job.Events(entry.events, load(entry)));
            }
        }
        Tape state = spool.tape();
        ShelfSection<?> stored = store.state(store.account.head);
        transfers.add(stored.ids().size(), part -> copy(stored.bytes(part), state));
        Tape nodes = spool.tape();
        List<String> ids = store.nodes.ids();
        // An update that has been removed since has opened its windows again.
        transfers.add(ids.size(), node -> copy(store.nodes.findBytes(ids.get(node)), nodes));
        job = new Job(new Monitor(store.network, store.monitor()), state, nodes, steps, tasks, spool);
        store.reading = true;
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
            new Publisher(store).prepare(results, transfers);
        }
        long bytes = transfers.takeTurn(workers.turnBytes);
        if (transfers.done() && results != null) {
            new Publisher(store).publish(results, now);
            done = true;
        } else if (transfers.done()) {
            store.reading = false;
            boolean learning = store.account.learning;
            running = workers.submit(
                    job::run,
                    cause -> job.refuse(
                            new Entry.Refusal(
                                    cause.isForeseen() ? workers.mostHeapBytes() : 0,
                                    String.valueOf(cause.getMessage())),
                            learning));
        }
        return bytes;
    }

    @Override
    public void close() {
        store.reading = false;
        if (running != null) {
            running.cancel(false);
        }
        spool.close();
    }

    private Tape load(Entry entry) {
        Tape tape = spool.tape();
        ShelfSection<EventBatch> pieces = store.pieces(entry);
        transfers.add(entry.pieces, piece -> copy(pieces.bytes(piece), tape));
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
