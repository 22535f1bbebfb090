package org.graphshift.stream;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import org.graphshift.event.ServiceException;
import org.graphshift.insight.Insight.Status;
import org.graphshift.ledger.Topic;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps the insights topic in step with the snapshots topic, apart from the monitor and on at most half of one core.
 * Of several instances, a consumer group chooses the one that does it.
 */
public final class InsightWorker implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(InsightWorker.class);
    private static final Duration PAUSE = Duration.ofSeconds(1);
    private static final Duration REJOIN = Duration.ofSeconds(5);

    /** How long one network is worked on before the others are looked at. */
    private static final Duration TURN = Duration.ofSeconds(10);

    /** A network whose snapshots keep coming is left to the monitor for this long. */
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final Cluster cluster;
    private final InsightArchive archive;
    private final MeterRegistry registry;
    private final CountDownLatch stop = new CountDownLatch(1);

    /** Parallel streams stay in the pool that they start in, and so on this one thread. */
    private final ForkJoinPool thread = new ForkJoinPool(1);

    private final Map<String, Progress> networks = new HashMap<>();

    private static final class Progress {
        long snapshots = -1;
        long insights = -1;
        long workedNanos = System.nanoTime();
        boolean busy = true;
    }

    /**
     * Starts working.
     *
     * @param anyWanted if false, it only sees to it that earlier insights go when their snapshots do
     */
    public InsightWorker(Cluster cluster, InsightArchive archive, boolean anyWanted, MeterRegistry registry) {
        this.cluster = cluster;
        this.archive = archive;
        this.registry = registry;
        thread.execute(() -> serve(anyWanted));
    }

    /** A window that is still under way after a moment is left to be done again. */
    @Override
    public void close() {
        stop.countDown();
        thread.shutdown();
        try {
            if (!thread.awaitTermination(3, TimeUnit.SECONDS)) {
                thread.shutdownNow();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void serve(boolean anyWanted) {
        do {
            try {
                if (!anyWanted && archive.changes().isEmpty()) {
                    return;
                }
                try (Lead lead = new Lead(cluster, "insights", Topic.SNAPSHOTS);
                        Outbox outbox = new Outbox(cluster)) {
                    do {
                        if (lead.held()) {
                            round(lead, outbox);
                        }
                    } while (rest(PAUSE.toNanos()));
                }
            } catch (RuntimeException | OutOfMemoryError e) {
                networks.clear();
                if (stop.getCount() > 0) {
                    LOG.warn(
                            "The insights are held up: {}",
                            e instanceof ServiceException
                                    ? e.getMessage()
                                    : e.getClass().getSimpleName());
                }
            }
        } while (rest(REJOIN.toNanos()));
    }

    private void round(Lead lead, Outbox outbox) {
        Map<String, Long> insights = archive.changes();
        Map<String, Long> snapshots = new TreeMap<>(archive.snapshots().changes());
        insights.keySet().forEach(network -> snapshots.putIfAbsent(network, -1L));
        snapshots.keySet().removeIf(network -> !archive.wanted(network) && !insights.containsKey(network));
        networks.keySet().retainAll(snapshots.keySet());
        snapshots.forEach((network, change) -> {
            Progress progress = networks.computeIfAbsent(network, unused -> new Progress());
            boolean arriving = progress.snapshots != change;
            long now = System.nanoTime();
            progress.busy |= arriving || progress.insights != insights.getOrDefault(network, -1L);
            progress.snapshots = change;
            progress.insights = insights.getOrDefault(network, -1L);
            if (progress.busy && stop.getCount() > 0 && lead.held()) {
                Arrears arrears = archive.arrears(network);
                arrears.stale().forEach(start -> archive.remove(outbox, network, start, 0));
                outbox.flush();
                if (!arriving || now - progress.workedNanos > PATIENCE.toNanos()) {
                    progress.busy = archive.wanted(network) && turn(network, arrears, outbox);
                    progress.workedNanos = System.nanoTime();
                }
            }
        });
    }

    /** Returns true if work is left. */
    private boolean turn(String network, Arrears arrears, Outbox outbox) {
        InsightRun run = new InsightRun(archive, outbox, network);
        long deadline = System.nanoTime() + TURN.toNanos();
        for (Instant start : arrears.due()) {
            long began = System.nanoTime();
            if (began - deadline > 0) {
                return true;
            }
            Status status = run.publish(start, arrears);
            if (status != null) {
                Counter.builder("graphshift.insight.windows")
                        .description("Windows whose insights this instance has published")
                        .tag("status", status.name().toLowerCase(Locale.ROOT))
                        .register(registry)
                        .increment();
            }
            if (!rest(System.nanoTime() - began)) {
                break;
            }
        }
        return false;
    }

    /** Returns false when it is time to stop. */
    private boolean rest(long nanos) {
        try {
            return !stop.await(nanos, TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
