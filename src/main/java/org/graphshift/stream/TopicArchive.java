package org.graphshift.stream;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Scheduler;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.header.Header;
import org.graphshift.event.BadInputException;
import org.graphshift.ledger.Archive;
import org.graphshift.ledger.ArchivedWindow;
import org.graphshift.ledger.SnapshotPart;
import org.graphshift.ledger.Topic;
import org.graphshift.monitor.Json;
import org.jspecify.annotations.Nullable;

/**
 * The snapshots topic as an archive. It holds where each part lies, which it finds by reading the topic once at
 * first use, and what has been added since at each later one. Parts that were read lately are kept, since looking up one
 * person after another goes through the same windows.
 */
public final class TopicArchive implements Archive, AutoCloseable {
    private static final Pattern KEY =
            Pattern.compile("(.*)@(\\d{4}-\\d\\d-\\d\\dT[\\d:]{8}Z)#(\\d{1,9})", Pattern.DOTALL);

    /** One request may take this part of the heap, and so may the parts that are kept. */
    private static final int HEAP_SHARE = 12;

    private record Kept(SnapshotPart part, int jsonBytes) {}

    private record Place(
            TopicPartition partition, long offset, @Nullable String origin) {}

    private final Cluster cluster;
    private final String topic;
    private final OffsetReader reader;
    private final Map<String, NavigableMap<Instant, NavigableMap<Integer, Place>>> places = new HashMap<>();

    /** A revision or an erasure is seen at once, since it has a new place. */
    private final Cache<Place, Kept> kept = Caffeine.newBuilder()
            .maximumWeight(Runtime.getRuntime().maxMemory() / HEAP_SHARE)
            .weigher((Place place, Kept part) -> part.jsonBytes)
            .softValues()
            .expireAfterWrite(OffsetReader.KEPT_FOR)
            .scheduler(Scheduler.systemScheduler())
            .build();

    private final Map<String, Long> changes = new HashMap<>();
    private Map<TopicPartition, Long> keptFrom = Map.of();

    public TopicArchive(Cluster cluster) {
        this(cluster, Topic.SNAPSHOTS);
    }

    /** Of any topic that has the same keys. */
    TopicArchive(Cluster cluster, Topic of) {
        this.cluster = cluster;
        this.topic = cluster.topic(of);
        this.reader = new OffsetReader(cluster, topic);
    }

    @Override
    public synchronized NavigableSet<Instant> windows(String network) {
        return indexed(() -> new TreeSet<>(placesOf(network).keySet()));
    }

    /** By network, a number that grows with each of its records, and when retention takes any. */
    synchronized Map<String, Long> changes() {
        return indexed(() -> {
            expire();
            return Map.copyOf(changes);
        });
    }

    /** Of each of a network's windows that is still kept. */
    synchronized NavigableMap<Instant, Stamp> stamps(String network) {
        return indexed(() -> {
            expire();
            NavigableMap<Instant, Stamp> stamps = new TreeMap<>();
            placesOf(network).forEach((start, parts) -> stamps.put(start, stamp(parts.values())));
            return stamps;
        });
    }

    /** The numbers of a window's parts. */
    synchronized List<Integer> parts(String network, Instant start) {
        return indexed(() -> List.copyOf(placesOf(network, start).keySet()));
    }

    /** A window's records in order, if they have one origin; otherwise none. */
    synchronized List<byte[]> whole(String network, Instant start) {
        return indexed(() -> {
            Collection<Place> parts = placesOf(network, start).values();
            List<byte[]> values = parts.stream()
                    .map(this::at)
                    .filter(Objects::nonNull)
                    .map(ConsumerRecord::value)
                    .toList();
            return values.size() == parts.size() && stamp(parts).origin() != null ? values : List.of();
        });
    }

    @Override
    public synchronized @Nullable ArchivedWindow read(String network, Instant start, UnaryOperator<SnapshotPart> thin) {
        return this.<@Nullable ArchivedWindow>indexed(() -> {
            List<SnapshotPart> parts = new ArrayList<>();
            long room = Runtime.getRuntime().maxMemory() / HEAP_SHARE;
            for (Place place : placesOf(network, start).values()) {
                SnapshotPart stored = partAt(place);
                if (stored == null) {
                    return null;
                }
                SnapshotPart part = thin.apply(stored);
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
        });
    }

    @Override
    public synchronized void close() {
        reader.close();
    }

    private NavigableMap<Instant, NavigableMap<Integer, Place>> placesOf(String network) {
        return places.getOrDefault(network, Collections.emptyNavigableMap());
    }

    private NavigableMap<Integer, Place> placesOf(String network, Instant start) {
        return placesOf(network).getOrDefault(start, Collections.emptyNavigableMap());
    }

    private static Stamp stamp(Collection<Place> parts) {
        boolean alike = parts.stream().map(Place::origin).distinct().count() == 1;
        return new Stamp(
                parts.stream().mapToLong(Place::offset).max().orElse(-1),
                parts.size(),
                alike ? parts.iterator().next().origin : null);
    }

    /** Retention removes records without one that says so. */
    private void expire() {
        Map<TopicPartition, Long> first = reader.starts();
        if (!first.equals(keptFrom)) {
            keptFrom = first;
            places.forEach((network, windows) -> {
                windows.values().forEach(parts -> {
                    if (parts.values().removeIf(place -> place.offset < first.getOrDefault(place.partition, 0L))) {
                        changes.merge(network, 1L, Long::sum);
                    }
                });
                windows.values().removeIf(Map::isEmpty);
            });
        }
    }

    private <T extends @Nullable Object> T indexed(Supplier<T> answer) {
        try {
            reader.forEachNew(this::note);
            return answer.get();
        } catch (KafkaException e) {
            throw cluster.failure("read " + topic, e);
        }
    }

    private void note(TopicPartition partition, ConsumerRecord<String, byte[]> record) {
        Matcher key = KEY.matcher(String.valueOf(record.key()));
        if (key.matches()) {
            Header header = record.headers().lastHeader(Stamp.ORIGIN);
            String origin = header == null ? null : new String(header.value(), StandardCharsets.UTF_8);
            changes.merge(key.group(1), 1L, Long::sum);
            places.computeIfAbsent(key.group(1), network -> new TreeMap<>())
                    .compute(Instant.parse(key.group(2)), (start, known) -> {
                        NavigableMap<Integer, Place> parts = known == null ? new TreeMap<>() : known;
                        parts.compute(
                                Integer.valueOf(key.group(3)),
                                (part, old) ->
                                        record.value() == null ? null : new Place(partition, record.offset(), origin));
                        return parts.isEmpty() ? null : parts;
                    });
        }
    }

    private @Nullable SnapshotPart partAt(Place place) {
        Kept known = kept.getIfPresent(place);
        ConsumerRecord<String, byte[]> record = known == null ? at(place) : null;
        if (record != null) {
            known = new Kept(Json.read(record.value(), SnapshotPart.class), record.value().length);
            kept.put(place, known);
        }
        return known == null ? null : known.part;
    }

    private @Nullable ConsumerRecord<String, byte[]> at(Place place) {
        return reader.at(place.partition, place.offset);
    }
}
