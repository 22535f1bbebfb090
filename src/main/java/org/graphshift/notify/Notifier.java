package org.graphshift.notify;

import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.graphshift.stream.Cluster;
import org.graphshift.stream.Subscription;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Serves each route on a thread and a subscription of its own, so that a dead receiver holds up nothing else. */
public final class Notifier implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Notifier.class);
    private static final Duration REJOIN = Duration.ofSeconds(5);
    private static final Duration MAX_STOP = Duration.ofSeconds(3);

    /** Well under the time after which Kafka gives a silent member's work to another. */
    private static final Duration MAX_BETWEEN_POLLS = Duration.ofSeconds(1);

    private final Cluster cluster;
    private final Instant started = Instant.now().truncatedTo(ChronoUnit.MILLIS);
    private final CountDownLatch stop = new CountDownLatch(1);
    private final List<Thread> threads = new ArrayList<>();

    /**
     * Starts delivering. A route that is new hears of the alerts raised from now on.
     *
     * @param within see {@link org.graphshift.ledger.AlertRecord#isNews}
     */
    public Notifier(Cluster cluster, List<Route> routes, Links links, Duration within, MeterRegistry registry) {
        this.cluster = cluster;
        for (Route route : routes) {
            Courier courier = new Courier(route, links, within, InstantSource.system(), registry);
            Thread thread = new Thread(() -> serve(route.name(), courier), "graphshift-notify-" + route.name());
            thread.setDaemon(true);
            thread.start();
            threads.add(thread);
        }
    }

    /** An attempt that is still under way after a moment is left to be made again. */
    @Override
    public void close() {
        stop.countDown();
        long deadline = System.nanoTime() + MAX_STOP.toNanos();
        try {
            for (Thread thread : threads) {
                TimeUnit.NANOSECONDS.timedJoin(thread, deadline - System.nanoTime());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void serve(String name, Courier courier) {
        try {
            do {
                try (Subscription subscription = new Subscription(cluster, name, started, courier::restart)) {
                    while (stop.getCount() > 0) {
                        subscription.poll();
                        work(subscription, courier);
                    }
                } catch (RuntimeException e) {
                    LOG.warn("The notifications for {} are held up: {}", name, e.getMessage());
                }
            } while (!stop.await(REJOIN.toSeconds(), TimeUnit.SECONDS));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static void work(Subscription subscription, Courier courier) {
        long deadline = System.nanoTime() + MAX_BETWEEN_POLLS.toNanos();
        Subscription.Item item = subscription.peek();
        while (item != null && System.nanoTime() - deadline < 0 && courier.offer(item)) {
            subscription.finish();
            item = subscription.peek();
        }
        if (subscription.caughtUp()) {
            courier.idle();
        }
    }
}
