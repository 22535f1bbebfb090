package org.graphshift.stream;

import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.apache.kafka.common.record.TimestampType;
import org.apache.kafka.streams.processor.api.ContextualFixedKeyProcessor;
import org.apache.kafka.streams.processor.api.FixedKeyRecord;
import org.apache.kafka.streams.processor.api.RecordMetadata;
import org.graphshift.event.BadInputException;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.Limits;
import org.graphshift.event.NodeUpdateJson;
import org.graphshift.event.RecordFormat;
import org.graphshift.event.RecordParser;
import org.graphshift.ledger.Delivery;
import org.graphshift.ledger.Order;
import org.graphshift.ledger.Rejection;
import org.graphshift.ledger.Rejection.Reason;
import org.graphshift.ledger.Topic;
import org.graphshift.ledger.UploadPlace;
import org.graphshift.monitor.Json;
import org.jspecify.annotations.Nullable;

/**
 * Reads the input topics' records into the task's {@link PackBuffer}. It forwards what is ready to ship, and a
 * {@link #TICK} whenever the buffer starts to fill. Nothing in a record can make it throw.
 */
final class Packer extends ContextualFixedKeyProcessor<InputKey, byte[], Delivery> {
    /** Asks for the buffer to be emptied before the next commit. */
    static final Delivery TICK = new Delivery.Discards(List.of(), 0);

    private static final long MAX_AHEAD_MILLIS = Limits.MAX_AHEAD.toMillis();

    private final String edgesTopic;
    private final String nodesTopic;
    private final String ordersTopic;
    private final Inputs inputs;
    private final RecordParser edgesParser = new RecordParser(RecordFormat.DEFAULT);
    private final RecordParser usersParser;
    private @Nullable PackStore store;

    Packer(Cluster cluster, Inputs inputs) {
        this.edgesTopic = cluster.topic(Topic.EDGES);
        this.nodesTopic = cluster.topic(Topic.NODES);
        this.ordersTopic = cluster.topic(Topic.ORDERS);
        this.inputs = inputs;
        this.usersParser = new RecordParser(inputs.format());
    }

    @Override
    public void process(FixedKeyRecord<InputKey, byte[]> record) {
        if (store == null || !store.isOpen()) {
            store = context().getStateStore(PackStore.NAME);
        }
        PackBuffer buffer = store.buffer();
        Consumer<Delivery> out = delivery -> forward(record, delivery, context().currentSystemTimeMs());
        boolean wasEmpty = buffer.isEmpty();
        List<ConsumerRecord<byte[], byte[]>> bundle = Bundler.unpack(record.headers());
        List<ConsumerRecord<byte[], byte[]>> records = bundle == null ? List.of(single(record)) : bundle;
        String topic = records.get(0).topic();
        boolean updates = topic.equals(nodesTopic) || topic.equals(ordersTopic);
        boolean own = topic.equals(edgesTopic);
        for (ConsumerRecord<byte[], byte[]> each : records) {
            try {
                if (updates) {
                    readUpdate(each, buffer, out);
                } else {
                    readEvent(each, own, buffer, out);
                }
            } catch (BadInputException e) {
                Reason reason = updates ? Reason.MALFORMED_UPDATE : Reason.MALFORMED;
                buffer.reject(rejection(reason, String.valueOf(e.getMessage()), each, null), out);
            }
        }
        if (wasEmpty && !buffer.isEmpty()) {
            // A table warns of timestamps that go backwards, so ticks all have the same.
            forward(record, TICK, 0);
        }
    }

    /** A record that came by itself. Its timestamp has been extracted already, and is to be taken as it is. */
    private ConsumerRecord<byte[], byte[]> single(FixedKeyRecord<InputKey, byte[]> record) {
        RecordMetadata from = context().recordMetadata().orElseThrow();
        return new ConsumerRecord<>(
                from.topic(),
                from.partition(),
                from.offset(),
                record.timestamp(),
                TimestampType.LOG_APPEND_TIME,
                ConsumerRecord.NULL_SIZE,
                ConsumerRecord.NULL_SIZE,
                record.key().bytes(),
                record.value(),
                record.headers(),
                Optional.empty());
    }

    private void readEvent(
            ConsumerRecord<byte[], byte[]> record, boolean own, PackBuffer buffer, Consumer<Delivery> out) {
        boolean asEventTime = !own && inputs.format().usesRecordTime();
        long timestamp = MonitorTopology.timestamp(record, asEventTime);
        EdgeEvent event =
                (own ? edgesParser : usersParser).parse(record.value(), record.key(), record.topic(), timestamp);
        if (event == null) {
            buffer.countFiltered();
            return;
        }
        long arrived = asEventTime ? context().currentSystemTimeMs() : timestamp;
        if (event.timeMillis() + event.durationMillis() > arrived + MAX_AHEAD_MILLIS) {
            String detail = "the event is dated over an hour after it arrived";
            buffer.reject(rejection(Reason.FUTURE, detail, record, event.network()), out);
            return;
        }
        Header header = record.headers().lastHeader(UploadPlace.HEADER);
        UploadPlace place = header == null || header.value() == null
                ? null
                : UploadPlace.parse(new String(header.value(), StandardCharsets.UTF_8));
        buffer.add(event, record, arrived, place, out);
    }

    private void readUpdate(ConsumerRecord<byte[], byte[]> record, PackBuffer buffer, Consumer<Delivery> out) {
        if (record.headers().lastHeader(Erasure.HEADER) != null) {
            return;
        }
        Delivery update = record.topic().equals(nodesTopic) ? readNode(record) : readOrder(record.value());
        // An order applies to everything that this task has read before it.
        if (update instanceof Delivery.Command) {
            buffer.drain(out);
        }
        out.accept(update);
    }

    private Delivery readNode(ConsumerRecord<byte[], byte[]> record) {
        if (record.value() != null) {
            return new Delivery.Node(inputs.pseudonyms().of(NodeUpdateJson.parse(record.value())));
        }
        if (record.key() == null) {
            throw new BadInputException("the record has neither a key nor a value");
        }
        return new Delivery.Node(inputs.pseudonyms().of(NodeUpdateJson.parseKey(record.key())));
    }

    private Delivery readOrder(byte @Nullable [] json) {
        try {
            Order order = json == null || json.length > Limits.MAX_RECORD_BYTES ? null : Json.read(json, Order.class);
            if (order != null) {
                return new Delivery.Command(inputs.pseudonyms().of(order));
            }
        } catch (UncheckedIOException e) {
            throw notAnOrder();
        }
        throw notAnOrder();
    }

    private static BadInputException notAnOrder() {
        return new BadInputException("the record is not an order as the topic's schema defines it");
    }

    private Rejection rejection(
            Reason reason, String detail, ConsumerRecord<byte[], byte[]> record, @Nullable String network) {
        boolean keep = record.value() != null && inputs.pseudonyms().keyId() == null;
        return new Rejection(
                reason,
                detail,
                record.topic(),
                record.partition(),
                record.offset(),
                network,
                keep ? Rejection.excerpt(record.value()) : null);
    }

    private void forward(FixedKeyRecord<InputKey, byte[]> cause, Delivery delivery, long timestamp) {
        context().forward(cause.withValue(delivery).withTimestamp(timestamp).withHeaders(new RecordHeaders()));
    }
}
