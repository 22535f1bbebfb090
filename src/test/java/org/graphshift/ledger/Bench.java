package org.graphshift.ledger;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Queue;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.EventBatch;
import org.graphshift.monitor.MonitorSettings;
import org.graphshift.monitor.NetworkSettings;
import org.graphshift.stream.Contacts;
import org.graphshift.stream.Published;

/** Ledgers on a shelf in memory, with a clock and analysis jobs that move only when a test says so. */
public final class Bench implements Shelf, Instance {
    final NavigableMap<String, byte[]> stored = new TreeMap<>();
    final Published published = new Published();
    final Queue<Runnable> jobs = new ArrayDeque<>();
    final Queue<Runnable> largeJobs = new ArrayDeque<>();
    final Board board = new Board();

    /** Years after the events of {@link Contacts}, so that they are a replay unless a test sets it back. */
    long now = Contacts.START + 3000 * Contacts.DAY;

    /** These apply from the next restart. */
    long smallBytes = Long.MAX_VALUE;

    long heapBytes = Long.MAX_VALUE;
    long turnBytes = Transfers.TURN_BYTES;
    int spoolBytes = Integer.MAX_VALUE;

    private LedgerSettings settings = settings(MonitorSettings.DEFAULT, Duration.ofDays(365), false);
    private Ledgers ledgers;
    private long offset;

    public Bench() {
        restart();
    }

    static LedgerSettings settings(MonitorSettings monitor, Duration retention, boolean recompute) {
        return new LedgerSettings(
                new NetworkSettings(monitor, Map.of()),
                Duration.ofHours(1),
                Duration.ofSeconds(30),
                Duration.ofDays(7),
                retention,
                recompute,
                null);
    }

    /** Loses all that is not on the shelf. */
    void restart() {
        jobs.clear();
        largeJobs.clear();
        ledgers = new Ledgers(
                this,
                settings,
                new Workers(
                        List.of(new Workers.Lane(smallBytes, jobs::add), new Workers.Lane(heapBytes, largeJobs::add)),
                        spoolBytes,
                        turnBytes),
                Path.of(System.getProperty("java.io.tmpdir")),
                publication -> {
                    published.add(publication);
                    if (List.of(Topic.NETWORKS, Topic.SHIFTS, Topic.ALERTS).contains(publication.topic())) {
                        board.accept(publication);
                    }
                });
    }

    void restart(LedgerSettings with) {
        settings = with;
        restart();
    }

    /** Restarts with so much heap in each lane. */
    public void limitHeap(long bytes) {
        smallBytes = bytes;
        heapBytes = bytes;
        restart();
    }

    public Board board() {
        return board;
    }

    public Published published() {
        return published;
    }

    public void deliver(Delivery delivery) {
        ledgers.accept(Delivery.FORMAT.read(Delivery.FORMAT.write(delivery)), now);
    }

    void deliver(List<EdgeEvent> events) {
        events.stream()
                .collect(Collectors.groupingBy(EdgeEvent::network))
                .forEach((network, own) -> deliver(chunk(own, null)));
    }

    /** Delivers the events of an upload from one, inclusive, to another, exclusive. */
    void upload(String id, List<EdgeEvent> events, int from, int until) {
        deliver(chunk(events.subList(from, until), new UploadPlace(id, from, events.size())));
    }

    public void upload(String id, List<EdgeEvent> events) {
        upload(id, events, 0, events.size());
        pass(Duration.ofSeconds(1));
    }

    boolean tick(long drained) {
        return ledgers.tick(now, drained);
    }

    /** Lets time pass with all input read, and then finishes whatever has become due. */
    void pass(Duration time) {
        tick(now - 1);
        now += time.toMillis();
        for (int round = 0; tick(now); round++) {
            if (round > 1000) {
                throw new AssertionError("the ledgers never come to rest");
            }
            now += jobs.isEmpty() ? 250 : 0;
            runJobs();
        }
    }

    void runJobs() {
        while (!jobs.isEmpty()) {
            jobs.remove().run();
        }
        while (!largeJobs.isEmpty()) {
            largeJobs.remove().run();
        }
    }

    /** Every report so far, as the day of its start and its revision: "01-03 r1". */
    List<String> reports() {
        return published.all(Topic.SHIFTS).stream().map(Bench::label).toList();
    }

    private static String label(JsonNode report) {
        return report.get("windowStart").asText().substring(5, 10) + " r" + report.get("revision");
    }

    private Delivery chunk(List<EdgeEvent> events, UploadPlace place) {
        EventBatch.Builder batch = new EventBatch.Builder();
        events.forEach(batch::add);
        long[] steps = new long[events.size()];
        Arrays.fill(steps, 1);
        steps[0] = offset;
        offset += events.size();
        return new Delivery.Chunk(events.get(0).network(), "edges", 0, steps, now, place, batch.build());
    }

    @Override
    public String state() {
        return "RUNNING";
    }

    @Override
    public boolean ready() {
        return true;
    }

    @Override
    public boolean owns(String network) {
        return true;
    }

    @Override
    public long drainedMillis() {
        return now;
    }

    @Override
    public long lag() {
        return 0;
    }

    @Override
    public byte[] get(String key) {
        return stored.get(key);
    }

    @Override
    public void put(String key, byte[] value) {
        stored.put(key, value);
    }

    @Override
    public void delete(String key) {
        stored.remove(key);
    }

    @Override
    public List<String> keys(String prefix, int limit) {
        return stored.subMap(prefix, prefix + Character.MAX_VALUE).keySet().stream()
                .limit(limit)
                .toList();
    }
}
