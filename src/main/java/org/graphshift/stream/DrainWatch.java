package org.graphshift.stream;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.graphshift.event.ServiceException;
import org.graphshift.ledger.Ledgers;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Finds the time up to which everything in the input topics has reached the ledgers, whichever instance read it.
 *
 * <p>It notes the time and the input's end offsets, and waits for the application to commit that far. The chunks of
 * those events are then in the shuffle topic, so it does the same there.
 */
final class DrainWatch implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(DrainWatch.class);
    private static final Duration POLL = Duration.ofMillis(200);
    private static final Duration REST = Duration.ofMillis(400);
    private static final Duration PROBE_AFTER = Duration.ofSeconds(3);

    private final Offsets offsets;
    private final Admin admin;
    private final Consumer<String, byte[]> probe;
    private final List<String> upstream;
    private final List<String> inputs;
    private final String shuffle;
    private final Thread thread = new Thread(this::watch, "graphshift-drain-watch");

    /** For each partition, where a stretch of records ends that nobody will ever read. */
    private final Map<TopicPartition, Long> unreadableUntil = new HashMap<>();

    private volatile long drained = Ledgers.NEVER;
    private volatile long lag;

    /** @param upstream topics that the same application copies from, each into the next and the last into the inputs */
    DrainWatch(Cluster cluster, List<String> upstream, List<String> inputs) {
        this.upstream = List.copyOf(upstream);
        this.admin = cluster.admin();
        this.offsets = new Offsets(cluster, admin);
        this.probe = cluster.consumer();
        this.inputs = inputs;
        this.shuffle = MonitorTopology.shuffleTopic(cluster);
        thread.setDaemon(true);
    }

    void start() {
        thread.start();
    }

    /** In milliseconds since the epoch. */
    long drained() {
        return drained;
    }

    /** About how many input records are not read yet. */
    long lag() {
        return lag;
    }

    @Override
    public void close() {
        thread.interrupt();
        admin.close(Duration.ZERO);
    }

    private void watch() {
        try (probe) {
            while (true) {
                try {
                    long sampled = System.currentTimeMillis();
                    for (String topic : upstream) {
                        awaitCommitted(List.of(topic));
                    }
                    awaitCommitted(inputs);
                    awaitCommitted(List.of(shuffle));
                    drained = sampled;
                } catch (ServiceException | KafkaException e) {
                    // The shuffle topic does not exist at first, and lasting trouble is reported elsewhere.
                    LOG.debug("Cannot read offsets", e);
                }
                Thread.sleep(REST.toMillis());
            }
        } catch (InterruptedException e) {
            LOG.debug("Stopped");
        }
    }

    private void awaitCommitted(List<String> topics) throws InterruptedException {
        Map<TopicPartition, Long> ends = offsets.ends(topics);
        long probedNanos = System.nanoTime();
        while (true) {
            Map<TopicPartition, Long> positions = offsets.positions(ends.keySet());
            positions.replaceAll(
                    (partition, position) -> Math.max(position, unreadableUntil.getOrDefault(partition, 0L)));
            Map<TopicPartition, Long> behind = positions.entrySet().stream()
                    .filter(each -> each.getValue() < Objects.requireNonNull(ends.get(each.getKey())))
                    .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
            if (topics.equals(inputs)) {
                lag = behind.isEmpty() ? 0 : Offsets.lag(positions, offsets.ends(topics));
            }
            if (behind.isEmpty()) {
                return;
            }
            if (System.nanoTime() - probedNanos > PROBE_AFTER.toNanos()) {
                behind.forEach(this::probe);
                probedNanos = System.nanoTime();
            }
            Thread.sleep(POLL.toMillis());
        }
    }

    /** A task commits nothing for a partition in which it has seen only aborted records and transaction markers. */
    private void probe(TopicPartition partition, long position) {
        probe.assign(List.of(partition));
        probe.seek(partition, position);
        if (probe.poll(REST).isEmpty()) {
            unreadableUntil.put(partition, probe.position(partition));
        }
        probe.assign(List.of());
    }
}
