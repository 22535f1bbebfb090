package org.graphshift.ledger;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.IntToLongFunction;

/** Reads and writes of the shelf that wait their turn, so that no transaction has more than a few megabytes of them. */
final class Transfers {
    /** For one network in one tick. */
    static final long TURN_BYTES = 16 << 20;

    /** What an access costs beside its bytes, so that many tiny ones add up too. */
    private static final long ACCESS_BYTES = 1000;

    private record Run(int count, IntToLongFunction transfer) {}

    private final Queue<Run> runs = new ArrayDeque<>();
    private int next;

    /** Adds a transfer for each number from 0 to below a count. It returns the bytes that it moved. */
    void add(int count, IntToLongFunction transfer) {
        if (count > 0) {
            runs.add(new Run(count, transfer));
        }
    }

    boolean done() {
        return runs.isEmpty();
    }

    /** Does the first few, and returns what they cost in bytes. */
    long takeTurn(long turnBytes) {
        long bytes = 0;
        while (!runs.isEmpty() && bytes < turnBytes) {
            bytes += ACCESS_BYTES + runs.element().transfer.applyAsLong(next++);
            if (next == runs.element().count) {
                runs.remove();
                next = 0;
            }
        }
        return bytes;
    }
}
