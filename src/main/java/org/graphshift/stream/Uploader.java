package org.graphshift.stream;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.ObjLongConsumer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.graphshift.event.BadInputException;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.EventBatch;
import org.graphshift.event.EventJson;
import org.graphshift.event.NodeUpdate;
import org.graphshift.event.NodeUpdateJson;
import org.graphshift.ledger.NetworkStatus;
import org.graphshift.ledger.Topic;
import org.graphshift.ledger.Upload;
import org.graphshift.ledger.UploadPlace;
import org.jspecify.annotations.Nullable;

/**
 * Publishes one network's events as an upload. They go to one partition in a fixed order, each with its place, under an
 * id made from their content. So an upload that is repeated, whole or after an interruption, counts once.
 */
public final class Uploader {
    /** Events that can be gone through more than once, always in the same order. */
    public interface Source {
        void forEachBatch(Consumer<EventBatch> sink);
    }

    private final String network;
    private final Source source;
    private final Pseudonyms pseudonyms;
    private final Fingerprint fingerprint = new Fingerprint();

    public Uploader(String network, Source source, Pseudonyms pseudonyms) {
        this.network = network;
        this.source = source;
        this.pseudonyms = pseudonyms;
        source.forEachBatch(fingerprint::add);
    }

    public String network() {
        return network;
    }

    public long total() {
        return fingerprint.events();
    }

    /** What the monitor says of an upload of these events, in any order; null if it has seen none. */
    public @Nullable Upload progress(@Nullable NetworkStatus status) {
        return status == null
                ? null
                : status.uploads().stream()
                        .filter(upload -> fingerprint.sameEvents(upload.id()))
                        .findFirst()
                        .orElse(null);
    }

    /** How many of the events the monitor has already. */
    public long received(@Nullable NetworkStatus status) {
        Upload upload = progress(status);
        if (upload != null && !upload.finished() && !upload.id().equals(fingerprint.id())) {
            throw new BadInputException(
                    "an earlier send of these events broke off, and had them in another order. Repeat that command, with the files in the same order and the same --zone. Nothing was sent.");
        }
        return upload == null ? 0 : upload.received();
    }

    /** Throws {@link BadInputException} if any of the events still to be sent would be too late to count. */
    public void checkInTime(@Nullable NetworkStatus status) {
        if (status == null || status.acceptsFrom() == null) {
            return;
        }
        long acceptsFrom = status.acceptsFrom().toInstant().toEpochMilli();
        long[] late = {0};
        forEach(received(status), (event, index) -> late[0] += event.timeMillis() < acceptsFrom ? 1 : 0);
        if (late[0] > 0) {
            throw new BadInputException(String.format(
                    Locale.ROOT,
                    "%,d of %,d events are too late to count: network '%s' no longer revises windows before %s. Nothing was"
                            + " sent. Send them to another --network, or add --late and then run 'graphshift recompute'.",
                    late[0],
                    total(),
                    network,
                    status.acceptsFrom()));
        }
    }

    /** Sends the node updates and then the events from one on, and reports each event's number as it goes. */
    public void send(Cluster cluster, List<NodeUpdate> nodes, long from, LongConsumer onEvent) {
        String id = fingerprint.id();
        long total = total();
        String edges = cluster.topic(Topic.EDGES);
        try (Outbox outbox = new Outbox(cluster)) {
            nodes.stream()
                    .map(pseudonyms::of)
                    .forEach(node -> outbox.send(Topic.NODES, NodeUpdateJson.key(node), NodeUpdateJson.write(node)));
            outbox.flush();
            forEach(from, (event, index) -> {
                ProducerRecord<String, byte[]> record = new ProducerRecord<>(edges, id, EventJson.write(event));
                record.headers()
                        .add(
                                UploadPlace.HEADER,
                                new UploadPlace(id, index, total).text().getBytes(StandardCharsets.UTF_8));
                outbox.send(record);
                onEvent.accept(index);
            });
            outbox.flush();
        }
    }

    private void forEach(long from, ObjLongConsumer<EdgeEvent> sink) {
        long[] index = {0};
        source.forEachBatch(plain -> {
            EventBatch batch = pseudonyms.of(plain);
            for (int i = 0; i < batch.size(); i++, index[0]++) {
                if (index[0] >= from) {
                    sink.accept(batch.event(network, i), index[0]);
                }
            }
        });
    }
}
