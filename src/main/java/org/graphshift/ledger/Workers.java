package org.graphshift.ledger;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.function.LongFunction;

/**
 * The analysis threads of one instance, in lanes by the heap that a job may take. A job starts in the smallest, and
 * starts again in a larger one as soon as it turns out not to fit. So small windows never queue behind a large one,
 * and all jobs together stay within the heap.
 */
public final class Workers implements AutoCloseable {
    /** A window of this size takes about a second. */
    private static final long SMALL_BYTES = 24 << 20;

    /** For the broker, Kafka's clients and the web server. */
    private static final long RESERVED_BYTES = 128 << 20;

    private static final int MEDIUM_SHARE = 24;
    private static final int SPOOL_SHARE = 64;

    /** Where jobs run that need no more than some heap. */
    record Lane(long heapBytes, Executor executor) {}

    /** The bytes that the spools of all jobs may still hold on the heap. */
    final Semaphore spoolRoom;

    /** What one network may move to or from its shelf in one tick. */
    final long turnBytes;

    private final List<Lane> lanes = new ArrayList<>();
    private final List<ExecutorService> threads = new ArrayList<>();

    /** Sized for this machine and its heap. */
    public Workers() {
        long heap = Runtime.getRuntime().maxMemory();
        int small = (int) Math.max(2, Math.min(Math.max(4, cores()), heap / 16 / SMALL_BYTES));
        long medium = Math.max(2 * SMALL_BYTES, heap / MEDIUM_SHARE);
        long spools = Math.min(Integer.MAX_VALUE, heap / SPOOL_SHARE);
        spoolRoom = new Semaphore((int) spools);
        turnBytes = Transfers.TURN_BYTES;
        addLane("small", small, SMALL_BYTES);
        addLane("medium", 1, medium);
        addLane("large", 1, Math.max(medium, heap - RESERVED_BYTES - spools - small * SMALL_BYTES - medium));
    }

    /** Takes the lanes smallest first. */
    Workers(List<Lane> lanes, int spoolBytes, long turnBytes) {
        this.turnBytes = turnBytes;
        this.lanes.addAll(lanes);
        this.spoolRoom = new Semaphore(spoolBytes);
    }

    /** What a job may take in the largest lane. */
    long mostHeapBytes() {
        return lanes.get(lanes.size() - 1).heapBytes;
    }

    /**
     * Runs a job, which is told how much heap it may take, and throws {@link TooLarge} rather than take more.
     *
     * @param refusal gives the result of a job that fits in no lane
     */
    <T> CompletableFuture<T> submit(LongFunction<T> job, Function<TooLarge, T> refusal) {
        CompletableFuture<T> result = new CompletableFuture<>();
        submit(job, refusal, 0, result);
        return result;
    }

    @Override
    public void close() {
        threads.forEach(ExecutorService::shutdownNow);
    }

    private <T> void submit(LongFunction<T> job, Function<TooLarge, T> refusal, int lane, CompletableFuture<T> result) {
        lanes.get(lane).executor.execute(() -> {
            try {
                if (!result.isCancelled()) {
                    attempt(job, refusal, lane, result);
                }
            } catch (RuntimeException | Error e) {
                result.completeExceptionally(e);
            }
        });
    }

    private <T> void attempt(
            LongFunction<T> job, Function<TooLarge, T> refusal, int lane, CompletableFuture<T> result) {
        try {
            result.complete(job.apply(lanes.get(lane).heapBytes));
        } catch (TooLarge e) {
            int next = lane + 1;
            while (next < lanes.size() - 1 && lanes.get(next).heapBytes < e.leastBytes()) {
                next++;
            }
            if (next < lanes.size()) {
                submit(job, refusal, next, result);
            } else {
                result.complete(refusal.apply(e));
            }
        }
    }

    /** Parallel streams use the pool that they are started in, so each lane has its own in place of the common one. */
    private void addLane(String name, int jobs, long heapBytes) {
        ForkJoinPool pool = new ForkJoinPool(Math.max(jobs, cores()));
        ExecutorService queue = Executors.newFixedThreadPool(jobs, job -> {
            Thread thread = new Thread(job, "graphshift-" + name + "-windows");
            thread.setDaemon(true);
            return thread;
        });
        threads.addAll(List.of(queue, pool));
        lanes.add(new Lane(
                heapBytes,
                job -> queue.execute(() -> CompletableFuture.runAsync(job, pool).join())));
    }

    private static int cores() {
        return Runtime.getRuntime().availableProcessors();
    }
}
