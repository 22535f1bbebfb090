package org.graphshift.stream;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerInterceptor;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.jspecify.annotations.Nullable;

/**
 * Hands Kafka Streams one record for all that a poll fetched from an input partition, since queueing and metering a
 * record costs it more than parsing does.
 *
 * <p>That record has the offset of the first. Streams commits the offset of the first record that it has not processed,
 * or else the consumer's position, so a bundle is committed whole or not at all.
 */
public final class Bundler implements ConsumerInterceptor<byte[], byte[]> {
    private static final String HEADER = "graphshift.bundle";

    /** Reaches the processor as the object that it is, and never a topic, so no producer can send one. */
    private record Bundle(List<ConsumerRecord<byte[], byte[]>> records) implements Header {
        @Override
        public String key() {
            return HEADER;
        }

        @Override
        public byte[] value() {
            return new byte[0];
        }
    }

    /** The records that one stands for; null if it is no bundle. */
    static @Nullable List<ConsumerRecord<byte[], byte[]>> unpack(Headers headers) {
        return headers.lastHeader(HEADER) instanceof Bundle bundle ? bundle.records : null;
    }

    @Override
    public ConsumerRecords<byte[], byte[]> onConsume(ConsumerRecords<byte[], byte[]> polled) {
        Map<TopicPartition, List<ConsumerRecord<byte[], byte[]>>> bundled = new HashMap<>();
        for (TopicPartition partition : polled.partitions()) {
            List<ConsumerRecord<byte[], byte[]>> records = polled.records(partition);
            boolean asTheyAre = records.size() < 2 || partition.topic().endsWith(MonitorTopology.SHUFFLE_SUFFIX);
            bundled.put(partition, asTheyAre ? records : List.of(bundle(records)));
        }
        return new ConsumerRecords<>(bundled, polled.nextOffsets());
    }

    @Override
    public void onCommit(Map<TopicPartition, OffsetAndMetadata> offsets) {}

    @Override
    public void configure(Map<String, ?> config) {}

    @Override
    public void close() {}

    private static ConsumerRecord<byte[], byte[]> bundle(List<ConsumerRecord<byte[], byte[]>> records) {
        ConsumerRecord<byte[], byte[]> first = records.get(0);
        return new ConsumerRecord<>(
                first.topic(),
                first.partition(),
                first.offset(),
                first.timestamp(),
                first.timestampType(),
                ConsumerRecord.NULL_SIZE,
                ConsumerRecord.NULL_SIZE,
                null,
                null,
                new RecordHeaders().add(new Bundle(records)),
                first.leaderEpoch());
    }
}
