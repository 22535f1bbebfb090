package org.graphshift.ledger;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Shares the thread of some {@link Ledgers} among their jobs, so that every tick is short and none is starved. */
final class TickBudget {
    private static final long TICK_BYTES = 2 * Transfers.TURN_BYTES;

    /** Each may have a file open. */
    private static final int MAX_RUNS = 100;

    private final Workers workers;
    private final Path scratch;
    private final List<String> served = new ArrayList<>();
    private long bytesLeft = TICK_BYTES;
    private int runs;

    TickBudget(Workers workers, Path scratch) {
        this.workers = workers;
        this.scratch = scratch;
    }

    /** Whether this tick has room for another turn. */
    boolean open() {
        return bytesLeft > 0;
    }

    void took(String network, long bytes) {
        served.add(network);
        bytesLeft -= bytes;
    }

    boolean mayStart() {
        return open() && runs < MAX_RUNS;
    }

    long mostHeapBytes() {
        return workers.mostHeapBytes();
    }

    JobRun start(NetworkStore store, List<Job.Task> tasks) {
        runs++;
        return new JobRun(store, tasks, workers, new Spool(scratch, workers.spoolRoom));
    }

    void finished() {
        runs--;
    }

    /** The networks that have had a turn since the last call, and so go to the back of the queue. */
    List<String> served() {
        List<String> networks = List.copyOf(served);
        served.clear();
        return networks;
    }

    void nextTick() {
        bytesLeft = TICK_BYTES;
    }
}
