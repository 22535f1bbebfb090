package org.graphshift.neural;

import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * Spreads independent items over the threads of the caller's fork-join pool. Work that writes only to its own items
 * gives the same result with any number of threads.
 */
public final class Parallel {
    /** About a fifth of a millisecond of arithmetic: less is not worth waking a thread for. */
    private static final long OPERATIONS_PER_BLOCK = 2_000_000;

    private static final int MAX_BLOCKS = 64;

    /** Work on the items in {@code [from, to)}. */
    @FunctionalInterface
    public interface Block {
        void run(int from, int to);
    }

    private Parallel() {}

    /** Works on each item. The cost is roughly how many multiplications one item takes. */
    public static void each(int items, long cost, IntConsumer work) {
        blocks(items, cost, (from, to) -> {
            for (int item = from; item < to; item++) {
                work.accept(item);
            }
        });
    }

    /** For work that shares scratch space among its items. The blocks depend on the arguments alone. */
    public static void blocks(int items, long cost, Block work) {
        long blocks = Math.min(Math.min(items, MAX_BLOCKS), items * cost / OPERATIONS_PER_BLOCK);
        if (blocks < 2) {
            work.run(0, items);
        } else {
            IntStream.range(0, (int) blocks)
                    .parallel()
                    .forEach(block ->
                            work.run((int) ((long) block * items / blocks), (int) ((block + 1L) * items / blocks)));
        }
    }
}
