package org.graphshift.stream;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.graphshift.event.BadInputException;
import org.graphshift.ledger.Archive;
import org.graphshift.ledger.ArchivedWindow;
import org.graphshift.ledger.SnapshotPart;
import org.graphshift.ledger.Topic;
import org.graphshift.monitor.Json;
import org.jspecify.annotations.Nullable;

/**
 * The snapshots topic as an archive. It holds only where each part lies, which it finds by reading the topic once at
 * first use, and what has been added since at each later one.
 */
public final class TopicArchive implements Archive, AutoCloseable {
    private static final Pattern KEY =
            Pattern.compile("(.*)@(\\d{4}-\\d\\d-\\d\\dT[\\d:]{8}Z)#(\\d{1,9})", Pattern.DOTALL);
    private static final Duration POLL = Duration.ofMillis(500);

    /** One request may take this part of the heap. */
    private static final int HEAP_SHARE = 12;

    private record Place(TopicPartition partition, long offset) {}

    private final Cluster cluster;
    private final String topic;
    private final Consumer<String, byte[]> consumer;
    private final Map<String, NavigableMap<Instant, NavigableMap<Integer, Place>>> places = new HashMap<>();
    private final Map<TopicPartition, Long> indexedUntil = new HashMap<>();

    public TopicArchive(Cluster cluster) {
        this.cluster = cluster;
        this.topic = cluster.topic(Topic.SNAPSHOTS);
        // A fetch that waits for new records would hold up the next one, from another offset.
        this.consumer = cluster.with("consumer.fetch.max.wait.ms", "5").consumer();
    }

    @Override
    public synchronized NavigableSet<Instant> windows(String network) {
        try {
            index();
        } catch (KafkaException e) {
            throw cluster.failure("read " + topic, e);
        }
        return new TreeSet<>(placesOf(network).keySet());
    }

    @Override
    public synchronized @Nullable ArchivedWindow read(String network, Instant start, UnaryOperator<SnapshotPart> thin) {
        try {
            index();
            List<SnapshotPart> parts = new ArrayList<>();
            long room = Runtime.getRuntime().maxMemory() / HEAP_SHARE;
            for (Place place : placesOf(network)
                    .getOrDefault(start, Collections.emptyNavigableMap())
                    .values()) {
                ConsumerRecord<String, byte[]> record = at(place);
                if (record == null) {
                    return null;
                }
                SnapshotPart part = thin.apply(Json.read(record.value(), SnapshotPart.class));
                parts.add(part);
                room -= part.heapBytes();
                if (room < 0) {
                    throw new BadInputException(
                            "the window is too large to open with this heap; read the snapshots topic, or use analyze --export");
                }
            }
            // A large window is published over several transactions, so some parts may be missing or older.
            boolean whole = !parts.isEmpty()
                    && parts.stream()
                            .allMatch(part -> part.parts() == parts.size()
                                    && part.revision() == parts.get(0).revision());
            return whole ? new ArchivedWindow(parts) : null;
        } catch (KafkaException e) {
            throw cluster.failure("read " + topic, e);
        }
    }

    @Override
    public synchronized void close() {
        consumer.close();
    }

    private NavigableMap<Instant, NavigableMap<Integer, Place>> placesOf(String network) {
        return places.getOrDefault(network, Collections.emptyNavigableMap());
    }

    /** Reads up to the last finished transaction and no further. */
    private void index() {
        List<TopicPartition> partitions = consumer.partitionsFor(topic).stream()
                .map(info -> new TopicPartition(topic, info.partition()))
                .toList();
        consumer.endOffsets(partitions).forEach((partition, end) -> {
            long from = indexedUntil.getOrDefault(partition, 0L);
            if (from < end) {
                seek(partition, from);
                while (consumer.position(partition) < end) {
                    consumer.poll(POLL).records(partition).stream()
                            .filter(record -> record.offset() < end)
                            .forEach(record -> note(partition, record));
                }
                indexedUntil.put(partition, end);
            }
        });
    }

    private void note(TopicPartition partition, ConsumerRecord<String, byte[]> record) {
        Matcher key = KEY.matcher(String.valueOf(record.key()));
        if (key.matches()) {
            places.computeIfAbsent(key.group(1), network -> new TreeMap<>())
                    .compute(Instant.parse(key.group(2)), (start, known) -> {
                        NavigableMap<Integer, Place> parts = known == null ? new TreeMap<>() : known;
                        parts.compute(
                                Integer.valueOf(key.group(3)),
                                (part, old) -> record.value() == null ? null : new Place(partition, record.offset()));
                        return parts.isEmpty() ? null : parts;
                    });
        }
    }

    /** Null if retention has removed the record. */
    private @Nullable ConsumerRecord<String, byte[]> at(Place place) {
        seek(place.partition, place.offset);
        while (consumer.position(place.partition) <= place.offset) {
            for (ConsumerRecord<String, byte[]> record : consumer.poll(POLL)) {
                if (record.offset() == place.offset) {
                    return record;
                }
            }
        }
        return null;
    }

    private void seek(TopicPartition partition, long offset) {
        consumer.assign(List.of(partition));
        consumer.seek(partition, offset);
    }
}
