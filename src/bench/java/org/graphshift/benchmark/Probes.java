package org.graphshift.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.graphshift.event.EdgeEvent;
import org.graphshift.ledger.Board;
import org.graphshift.ledger.Topic;
import org.graphshift.ledger.Wait;
import org.graphshift.stream.Cluster;
import org.graphshift.stream.EventFeed;
import org.graphshift.stream.TopicReader;

/** While a large network is being analysed, sends a day of one small network after another, and times their reports. */
final class Probes implements AutoCloseable {
    private final Board board = new Board();
    private final TopicReader reader;
    private final EventFeed feed;
    private final List<Double> seconds = new ArrayList<>();
    private long sentNanos;
    private boolean waiting;

    Probes(Cluster cluster) {
        reader = new TopicReader(cluster, List.of(Topic.NETWORKS, Topic.SHIFTS), board::accept);
        feed = new EventFeed(cluster);
    }

    void poll() {
        reader.poll();
        board.networks().stream()
                .filter(status -> status.failure() != null)
                .findAny()
                .ifPresent(status -> {
                    throw new IllegalStateException(status.failure());
                });
        if (waiting && board.lastReport(probe()) != null) {
            seconds.add((System.nanoTime() - sentNanos) / 1e9);
            waiting = false;
        }
        if (!waiting && board.networks().stream().anyMatch(status -> status.waitingFor() == Wait.ANALYSIS)) {
            long time = Workloads.START.toEpochMilli();
            sentNanos = System.nanoTime();
            feed.send(IntStream.range(0, 300)
                    .mapToObj(i -> new EdgeEvent(probe(), time + i, 0, "p" + i % 30, "p" + i * i % 29, 1))
                    .toList());
            waiting = true;
        }
    }

    void print(int people) {
        List<Double> sorted = seconds.stream().sorted().toList();
        if (!sorted.isEmpty()) {
            System.out.printf(
                    Locale.ROOT,
                    "beside %,d people, %d small networks were reported: median %.1f s, worst %.1f s after sending%n",
                    people,
                    sorted.size(),
                    sorted.get(sorted.size() / 2),
                    sorted.get(sorted.size() - 1));
        }
    }

    @Override
    public void close() {
        feed.close();
        reader.close();
    }

    private String probe() {
        return "small-" + seconds.size();
    }
}
