package org.graphshift.stream;

import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.record.TimestampType;
import org.apache.kafka.common.serialization.Serde;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.common.utils.Utils;
import org.apache.kafka.streams.StreamsBuilder;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.kstream.Consumed;
import org.apache.kafka.streams.kstream.KStream;
import org.apache.kafka.streams.kstream.Materialized;
import org.apache.kafka.streams.kstream.Named;
import org.apache.kafka.streams.kstream.Produced;
import org.apache.kafka.streams.kstream.Repartitioned;
import org.apache.kafka.streams.processor.api.ContextualFixedKeyProcessor;
import org.apache.kafka.streams.processor.api.FixedKeyRecord;
import org.apache.kafka.streams.state.Stores;
import org.graphshift.ledger.Delivery;
import org.graphshift.ledger.Publication;
import org.graphshift.ledger.Topic;

/**
 * Packs input records into chunks, shuffles these by network, and assembles them in the ledgers.
 *
 * <p>The pack buffer must be emptied in the transaction that commits the offsets of its events, and Kafka Streams has
 * no hook for that. But it flushes table caches downstream just before each commit. So the packer writes a tick to a
 * cached table of one row, and the processor after the table empties the buffer.
 */
final class MonitorTopology {
    /** Fixed, since a network's state lives in its partition. It is the most instances that can analyse at once. */
    static final int PARTITIONS = 6;

    private static final String SHUFFLE = "deliveries";

    static final String SHUFFLE_SUFFIX = "-" + SHUFFLE + "-repartition";

    /** Erased and expired values leave the changelog within a day. */
    private static final Map<String, String> CHANGELOG = Map.of(
            TopicConfig.MAX_COMPACTION_LAG_MS_CONFIG, "86400000",
            TopicConfig.SEGMENT_BYTES_CONFIG, "134217728");

    private MonitorTopology() {}

    static String shuffleTopic(Cluster cluster) {
        return cluster.prefix() + SHUFFLE_SUFFIX;
    }

    static String changelogTopic(Cluster cluster) {
        return cluster.prefix() + "-" + Assembler.STORE + "-changelog";
    }

    /** Where Kafka's default partitioner sends a network. */
    static int partitionOf(String network) {
        return Utils.toPositive(Utils.murmur2(network.getBytes(StandardCharsets.UTF_8))) % PARTITIONS;
    }

    static Topology build(Cluster cluster, Inputs inputs, Supplier<Assembler> assemblers) {
        StreamsBuilder builder = new StreamsBuilder();
        addTo(builder, cluster, inputs, assemblers);
        return builder.build();
    }

    /** Adds the monitor to a topology, and returns what it publishes. */
    static KStream<Publication, byte[]> addTo(
            StreamsBuilder builder, Cluster cluster, Inputs inputs, Supplier<Assembler> assemblers) {
        builder.addStateStore(new PackStore.Builder(inputs.pseudonyms()));
        builder.addStateStore(Stores.keyValueStoreBuilder(
                        Stores.persistentKeyValueStore(Assembler.STORE), Serdes.String(), Serdes.ByteArray())
                .withCachingDisabled()
                .withLoggingEnabled(CHANGELOG));

        String edges = cluster.topic(Topic.EDGES);
        KStream<InputKey, Delivery> packed = builder.stream(
                        inputs.all(cluster),
                        Consumed.with(InputKey.serde(), Serdes.ByteArray())
                                .withName("input")
                                .withTimestampExtractor((record, previous) -> timestamp(
                                        record,
                                        inputs.format().usesRecordTime()
                                                && !record.topic().equals(edges))))
                .processValues(() -> new Packer(cluster, inputs), Named.as("pack"), PackStore.NAME);
        KStream<InputKey, Delivery> beforeCommit = packed.filter(
                        (key, delivery) -> Packer.TICK.equals(delivery), Named.as("ticks"))
                .mapValues(tick -> true, Named.as("tick-rows"))
                .toTable(
                        Named.as("tick-table"),
                        Materialized.<InputKey, Boolean>as(Stores.inMemoryKeyValueStore("ticks"))
                                .withKeySerde(InputKey.serde())
                                .withValueSerde(Serdes.Boolean())
                                .withCachingEnabled()
                                .withLoggingDisabled())
                .toStream(Named.as("flushed-ticks"))
                .processValues(Drainer::new, Named.as("drain"), PackStore.NAME);

        KStream<Publication, byte[]> published = packed.filterNot(
                        (key, delivery) -> Packer.TICK.equals(delivery), Named.as("full-chunks"))
                .merge(beforeCommit, Named.as("chunks"))
                .selectKey((key, delivery) -> delivery.network(), Named.as("by-network"))
                .repartition(Repartitioned.with(Serdes.String(), deliveries())
                        .withName(SHUFFLE)
                        .withNumberOfPartitions(PARTITIONS))
                .process(assemblers::get, Named.as("assemble"), Assembler.STORE);
        published.to(
                (publication, json, context) -> cluster.topic(publication.topic()),
                Produced.with(publicationKeys(), Serdes.ByteArray()).withName("publish"));
        return published;
    }

    /** The time of arrival, which a producer's own timestamp is not, unless that is wanted as the event's time. */
    static long timestamp(ConsumerRecord<?, ?> record, boolean asEventTime) {
        boolean usable = asEventTime || record.timestampType() == TimestampType.LOG_APPEND_TIME;
        // Kafka Streams silently drops a record with a negative timestamp.
        return usable ? Math.max(0, record.timestamp()) : System.currentTimeMillis();
    }

    private static Serde<Delivery> deliveries() {
        return Serdes.serdeFrom(
                (topic, delivery) -> Delivery.FORMAT.write(delivery), (topic, bytes) -> Delivery.FORMAT.read(bytes));
    }

    private static Serde<Publication> publicationKeys() {
        return Serdes.serdeFrom(
                (topic, publication) -> publication.key().getBytes(StandardCharsets.UTF_8), (topic, bytes) -> {
                    throw new UnsupportedOperationException("publications are only written");
                });
    }

    private static final class Drainer extends ContextualFixedKeyProcessor<InputKey, Boolean, Delivery> {
        @Override
        public void process(FixedKeyRecord<InputKey, Boolean> tick) {
            PackStore store = context().getStateStore(PackStore.NAME);
            store.buffer()
                    .drain(delivery ->
                            context().forward(tick.withValue(delivery).withTimestamp(System.currentTimeMillis())));
        }
    }
}
