package org.graphshift.ledger;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Shares the thread of some {@link Ledgers} among their errands, so that every tick is short and none is starved. */
final class Turns {
    private static final long TICK_BYTES = 2 * Chores.TURN_BYTES;

    /** Each may have a file open. */
    private static final int MAX_ERRANDS = 100;

    private final Workers workers;
    private final Path scratch;
    private final List<String> served = new ArrayList<>();
    private long bytesLeft = TICK_BYTES;
    private int errands;

    Turns(Workers workers, Path scratch) {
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
        return open() && errands < MAX_ERRANDS;
    }

    Errand start(Book book, List<Job.Task> tasks) {
        errands++;
        return new Errand(book, tasks, workers, new Spool(scratch, workers.spoolRoom));
    }

    void finished() {
        errands--;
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
