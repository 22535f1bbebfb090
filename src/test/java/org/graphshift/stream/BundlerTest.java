package org.graphshift.stream;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.junit.jupiter.api.Test;

class BundlerTest {
    private static final TopicPartition INPUT = new TopicPartition("graphshift.edges", 2);
    private static final TopicPartition SHUFFLE = new TopicPartition("graphshift-deliveries-repartition", 0);

    @Test
    void aPollOfAnInputPartitionBecomesOneRecordAtItsFirstOffset() {
        Map<TopicPartition, OffsetAndMetadata> next = Map.of(INPUT, new OffsetAndMetadata(12));
        List<ConsumerRecord<byte[], byte[]>> events = records(INPUT, 7, 8, 10);
        try (Bundler bundler = new Bundler()) {
            ConsumerRecords<byte[], byte[]> bundled = bundler.onConsume(
                    new ConsumerRecords<>(Map.of(INPUT, events, SHUFFLE, records(SHUFFLE, 1, 2)), next));
            assertThat(bundled.records(INPUT)).map(ConsumerRecord::offset).containsExactly(7L);
            assertThat(Bundler.unpack(bundled.records(INPUT).get(0).headers())).isEqualTo(events);
            assertThat(bundled.records(SHUFFLE)).hasSize(2);
            assertThat(bundled.nextOffsets()).isEqualTo(next);
        }
    }

    @Test
    void aProducersHeaderOfTheSameNameIsNoBundle() {
        assertThat(Bundler.unpack(new RecordHeaders().add("graphshift.bundle", new byte[0])))
                .isNull();
    }

    private static List<ConsumerRecord<byte[], byte[]>> records(TopicPartition from, long... offsets) {
        return LongStream.of(offsets)
                .mapToObj(offset ->
                        new ConsumerRecord<>(from.topic(), from.partition(), offset, new byte[0], new byte[1]))
                .toList();
    }
}
