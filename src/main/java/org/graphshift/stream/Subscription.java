package org.graphshift.stream;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.graphshift.ledger.Topic;
import org.jspecify.annotations.Nullable;

/**
 * One subscriber's place in the alerts topic, kept in a consumer group of its own, so that one instance at a time
 * serves it and another goes on where that one stopped. Whoever takes over reads the topic from its start, and so
 * learns what was handled before without storing anything else.
 */
public final class Subscription implements AutoCloseable {
    private static final Duration POLL = Duration.ofMillis(200);

    /** Starts an offset's metadata, and is its version. The time of subscription follows, in epoch milliseconds. */
    private static final String SINCE = "v1 since ";

    /**
     * A record of the topic.
     *
     * @param handled whether an earlier {@link #finish} covered it
     * @param subscribed when the subscriber was first started
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Item(byte[] json, Instant published, boolean handled, Instant subscribed) {}

    private record Place(long offset, Instant subscribed) {
        OffsetAndMetadata stored() {
            return new OffsetAndMetadata(offset, SINCE + subscribed.toEpochMilli());
        }
    }

    private final Cluster cluster;
    private final Instant started;
    private final Consumer<String, byte[]> consumer;
    private final Map<TopicPartition, Place> places = new HashMap<>();
    private final Deque<ConsumerRecord<String, byte[]>> waiting = new ArrayDeque<>();

    /**
     * Joins the subscriber's group.
     *
     * @param started counts as the time of subscription if the group is new
     * @param onRestart told when the records start again from the first, or go to another instance
     */
    public Subscription(Cluster cluster, String name, Instant started, Runnable onRestart) {
        this.cluster = cluster;
        this.started = started;
        this.consumer = cluster.member(cluster.prefix() + "-notify-" + name);
        consumer.subscribe(List.of(cluster.topic(Topic.ALERTS)), new ConsumerRebalanceListener() {
            @Override
            public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
                places.clear();
                waiting.clear();
                onRestart.run();
            }

            @Override
            public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
                onPartitionsRevoked(partitions);
                rewind(consumer.assignment());
            }
        });
    }

    /** Waits a moment for records. It keeps the place in the group, so it must go on while a record is held back. */
    public void poll() {
        try {
            if (waiting.isEmpty()) {
                consumer.resume(consumer.assignment());
            } else {
                consumer.pause(consumer.assignment());
            }
            for (ConsumerRecord<String, byte[]> record : consumer.poll(POLL)) {
                if (record.value() != null) {
                    waiting.add(record);
                }
            }
        } catch (KafkaException e) {
            throw cluster.failure("read the alerts", e);
        }
    }

    /** The first record that has been fetched and not finished. */
    public @Nullable Item peek() {
        ConsumerRecord<String, byte[]> record = waiting.peek();
        if (record == null) {
            return null;
        }
        Place place = Objects.requireNonNull(places.get(partitionOf(record)));
        return new Item(
                record.value(),
                Instant.ofEpochMilli(record.timestamp()),
                record.offset() < place.offset,
                place.subscribed);
    }

    /** Stores that the first record is handled, and moves on. */
    public void finish() {
        ConsumerRecord<String, byte[]> record = waiting.remove();
        Place place = Objects.requireNonNull(places.get(partitionOf(record)));
        if (record.offset() >= place.offset) {
            store(partitionOf(record), new Place(record.offset() + 1, place.subscribed));
        }
    }

    /** Whether nothing is left to read for now. */
    public boolean caughtUp() {
        return waiting.isEmpty()
                && consumer.assignment().stream()
                        .allMatch(partition -> consumer.currentLag(partition).orElse(1) == 0);
    }

    @Override
    public void close() {
        consumer.close(CloseOptions.timeout(Duration.ofSeconds(1)));
    }

    private void rewind(Set<TopicPartition> partitions) {
        Map<TopicPartition, OffsetAndMetadata> committed = consumer.committed(partitions);
        for (TopicPartition partition : partitions) {
            OffsetAndMetadata stored = committed.get(partition);
            if (stored != null && stored.metadata().matches(SINCE + "\\d{1,18}")) {
                long since = Long.parseLong(stored.metadata().substring(SINCE.length()));
                places.put(partition, new Place(stored.offset(), Instant.ofEpochMilli(since)));
            } else {
                store(partition, new Place(0, started));
            }
        }
        consumer.seekToBeginning(partitions);
    }

    private void store(TopicPartition partition, Place place) {
        try {
            consumer.commitSync(Map.of(partition, place.stored()));
            places.put(partition, place);
        } catch (KafkaException e) {
            throw cluster.failure("store which alerts are delivered", e);
        }
    }

    private static TopicPartition partitionOf(ConsumerRecord<?, ?> record) {
        return new TopicPartition(record.topic(), record.partition());
    }
}
