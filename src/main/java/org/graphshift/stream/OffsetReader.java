package org.graphshift.stream;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/** Reads one topic's committed records: each once as it comes, and any again by its offset. Not thread-safe. */
final class OffsetReader implements AutoCloseable {
    /** How long a record that retention has removed may still be served from memory. */
    static final Duration KEPT_FOR = Duration.ofMinutes(10);

    private static final Duration POLL = Duration.ofMillis(500);

    private final String topic;
    private final Consumer<String, byte[]> consumer;
    private final Map<TopicPartition, Long> readUntil = new HashMap<>();

    /** The last poll. What it brought beyond the record that was wanted is usually wanted next. */
    private ConsumerRecords<String, byte[]> fetched = ConsumerRecords.empty();

    private long fetchedNanos;

    OffsetReader(Cluster cluster, String topic) {
        this.topic = topic;
        // A fetch that waits for new records would hold up the next one, from another offset.
        this.consumer = cluster.with("consumer.fetch.max.wait.ms", "5").consumer();
    }

    /** Hands over what has come since the last call, up to the last finished transaction and no further. */
    void forEachNew(BiConsumer<TopicPartition, ConsumerRecord<String, byte[]>> sink) {
        List<TopicPartition> partitions = consumer.partitionsFor(topic).stream()
                .map(info -> new TopicPartition(topic, info.partition()))
                .toList();
        consumer.endOffsets(partitions).forEach((partition, end) -> {
            long from = readUntil.getOrDefault(partition, 0L);
            if (from < end) {
                seek(partition, from);
                while (consumer.position(partition) < end) {
                    consumer.poll(POLL).records(partition).stream()
                            .filter(record -> record.offset() < end)
                            .forEach(record -> sink.accept(partition, record));
                }
                readUntil.put(partition, end);
            }
        });
    }

    /** The first offset that is left in each partition that has had records. */
    Map<TopicPartition, Long> starts() {
        return consumer.beginningOffsets(readUntil.keySet());
    }

    /** Null if retention or compaction has removed the record. */
    @Nullable
    ConsumerRecord<String, byte[]> at(TopicPartition partition, long offset) {
        if (fetchedAt(partition, offset) == null || System.nanoTime() - fetchedNanos > KEPT_FOR.toNanos()) {
            fetchedNanos = System.nanoTime();
            fetched = ConsumerRecords.empty();
            seek(partition, offset);
            while (consumer.position(partition) <= offset) {
                fetched = consumer.poll(POLL);
            }
        }
        return fetchedAt(partition, offset);
    }

    @Override
    public void close() {
        consumer.close();
    }

    private @Nullable ConsumerRecord<String, byte[]> fetchedAt(TopicPartition partition, long offset) {
        return fetched.records(partition).stream()
                .filter(record -> record.offset() == offset)
                .findFirst()
                .orElse(null);
    }

    private void seek(TopicPartition partition, long offset) {
        consumer.assign(List.of(partition));
        consumer.seek(partition, offset);
    }
}
