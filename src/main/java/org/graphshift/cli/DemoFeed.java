package org.graphshift.cli;

import java.time.ZoneId;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.graphshift.event.EventBatch;
import org.graphshift.model.Reel;
import org.graphshift.stream.Cluster;
import org.graphshift.stream.EventFeed;
import org.graphshift.stream.Pseudonyms;
import org.graphshift.stream.Uploader;

/** Uploads the past of the demo's two schools, and then sends their contacts as they happen. */
final class DemoFeed implements AutoCloseable {
    static final int DAYS = 91;

    /** Enough for the time-lapse to have scores, and to have had its first change. */
    private static final int MINUTES = 24;

    private static final long SEED = 1;

    private final CountDownLatch stop = new CountDownLatch(1);
    private final Thread thread;

    DemoFeed(Cluster cluster, ZoneId zone, Consumer<RuntimeException> onFailure) {
        long now = System.currentTimeMillis();
        List<Reel> reels = List.of(Reel.timeLapse(SEED, now, MINUTES), Reel.school(SEED, zone, now, DAYS));
        for (Reel reel : reels) {
            EventBatch.Builder events = new EventBatch.Builder();
            reel.playFramesBefore(now).forEach(events::add);
            EventBatch past = events.build();
            new Uploader(reel.network(), sink -> sink.accept(past), Pseudonyms.NONE)
                    .send(cluster, reel.nodes(), 0, sent -> {});
        }
        thread = new Thread(() -> play(cluster, reels, onFailure), "graphshift-demo");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void close() {
        stop.countDown();
        try {
            TimeUnit.SECONDS.timedJoin(thread, 2);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void play(Cluster cluster, List<Reel> reels, Consumer<RuntimeException> onFailure) {
        try (EventFeed feed = new EventFeed(cluster)) {
            do {
                reels.forEach(reel -> feed.send(reel.playUntil(System.currentTimeMillis())));
            } while (!stop.await(2, TimeUnit.SECONDS));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (RuntimeException e) {
            onFailure.accept(e);
        }
    }
}
