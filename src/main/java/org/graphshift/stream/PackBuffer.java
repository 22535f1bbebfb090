package org.graphshift.stream;

import com.carrotsearch.hppc.LongArrayList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.EventBatch;
import org.graphshift.ledger.Delivery;
import org.graphshift.ledger.Rejection;
import org.graphshift.ledger.UploadPlace;
import org.jspecify.annotations.Nullable;

/** What one task has read since it last shipped anything, gathered into chunks that fit in a Kafka record. */
final class PackBuffer {
    /** With the offsets and the longest pseudonyms, a chunk then stays well under Kafka's 1 MB. */
    private static final int MAX_CHUNK_BYTES = 400_000;

    /** Above the most networks, or events that take turns among them would each be shipped and stored alone. */
    private static final int MAX_CHUNKS = 13_000;

    /** In all chunks together. */
    private static final int MAX_EVENTS = 100_000;

    private static final int MAX_REJECTIONS = 40;

    private record Key(
            String network, String topic, @Nullable String upload) {}

    private static final class Run {
        final Key key;
        final int partition;
        final @Nullable UploadPlace first;
        final EventBatch.Builder events = new EventBatch.Builder();
        final LongArrayList offsetSteps = new LongArrayList();
        long lastOffset;
        long latestMillis = Long.MIN_VALUE;
        long arrivedMillis;

        Run(Key key, int partition, @Nullable UploadPlace first) {
            this.key = key;
            this.partition = partition;
            this.first = first;
        }
    }

    private final Pseudonyms pseudonyms;
    private final Map<Key, Run> runs = new LinkedHashMap<>();
    private final List<Rejection> rejections = new ArrayList<>();
    private long filtered;
    private int events;
    private @Nullable Run latest;

    PackBuffer(Pseudonyms pseudonyms) {
        this.pseudonyms = pseudonyms;
    }

    boolean isEmpty() {
        return runs.isEmpty() && rejections.isEmpty() && filtered == 0;
    }

    void add(
            EdgeEvent event,
            ConsumerRecord<?, ?> from,
            long arrivedMillis,
            @Nullable UploadPlace place,
            Consumer<Delivery> out) {
        Run run = runFor(event.network(), from, place);
        if (place != null && run.first != null && place.index() != run.first.index() + run.events.size()) {
            ship(run, out);
            run = runFor(event.network(), from, place);
        }
        run.events.add(event);
        events++;
        run.offsetSteps.add(from.offset() - run.lastOffset);
        run.lastOffset = from.offset();
        if (event.timeMillis() >= run.latestMillis) {
            run.latestMillis = event.timeMillis();
            run.arrivedMillis = arrivedMillis;
        }
        if (run.events.maxBytes() > MAX_CHUNK_BYTES) {
            ship(run, out);
        } else if (runs.size() > MAX_CHUNKS || events > MAX_EVENTS) {
            drain(out);
        }
    }

    void reject(Rejection rejection, Consumer<Delivery> out) {
        rejections.add(rejection);
        if (rejections.size() >= MAX_REJECTIONS) {
            shipDiscards(out);
        }
    }

    void countFiltered() {
        filtered++;
    }

    void drain(Consumer<Delivery> out) {
        List.copyOf(runs.values()).forEach(run -> ship(run, out));
        if (!isEmpty()) {
            shipDiscards(out);
        }
    }

    private Run runFor(String network, ConsumerRecord<?, ?> from, @Nullable UploadPlace place) {
        String upload = place == null ? null : place.id();
        Run run = latest;
        if (run == null
                || !run.key.network.equals(network)
                || !run.key.topic.equals(from.topic())
                || !Objects.equals(run.key.upload, upload)) {
            run = runs.computeIfAbsent(
                    new Key(network, from.topic(), upload), key -> new Run(key, from.partition(), place));
            latest = run;
        }
        return run;
    }

    private void ship(Run run, Consumer<Delivery> out) {
        runs.remove(run.key);
        events -= run.events.size();
        latest = null;
        out.accept(new Delivery.Chunk(
                run.key.network,
                run.key.topic,
                run.partition,
                run.offsetSteps.toArray(),
                run.arrivedMillis,
                run.first,
                pseudonyms.of(run.events.build())));
    }

    private void shipDiscards(Consumer<Delivery> out) {
        out.accept(new Delivery.Discards(List.copyOf(rejections), filtered));
        rejections.clear();
        filtered = 0;
    }
}
