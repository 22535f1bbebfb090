package org.graphshift.stream;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.TimeoutException;
import org.graphshift.ledger.Publication;
import org.graphshift.ledger.Topic;

/** Reads the committed records of some of the product's topics, from their start. */
public final class TopicReader implements AutoCloseable {
    private static final Duration POLL = Duration.ofMillis(200);

    /** A poll never says that the cluster has gone. */
    private static final Duration STANDSTILL = Duration.ofSeconds(60);

    private final Cluster cluster;
    private final Map<String, Topic> topics;
    private final Consumer<Publication> sink;
    private final org.apache.kafka.clients.consumer.Consumer<String, byte[]> consumer;

    public TopicReader(Cluster cluster, List<Topic> topics, Consumer<Publication> sink) {
        this.cluster = cluster;
        this.topics = topics.stream().collect(Collectors.toMap(cluster::topic, topic -> topic));
        this.sink = sink;
        this.consumer = cluster.consumer();
        try {
            consumer.assign(this.topics.keySet().stream()
                    .flatMap(topic -> consumer.partitionsFor(topic).stream())
                    .map(info -> new TopicPartition(info.topic(), info.partition()))
                    .toList());
        } catch (KafkaException e) {
            consumer.close();
            throw cluster.failure("read " + this.topics.keySet(), e);
        }
    }

    /** Reads all that is committed now. */
    public void catchUp() {
        try {
            Map<TopicPartition, Long> ends = consumer.endOffsets(consumer.assignment());
            long movedNanos = System.nanoTime();
            for (long left = unread(ends); left > 0; ) {
                poll();
                long before = left;
                left = unread(ends);
                if (left < before) {
                    movedNanos = System.nanoTime();
                } else if (System.nanoTime() - movedNanos > STANDSTILL.toNanos()) {
                    throw new TimeoutException("no records came");
                }
            }
        } catch (KafkaException e) {
            throw cluster.failure("read " + topics.keySet(), e);
        }
    }

    /** Reads what comes within a moment. */
    public void poll() {
        try {
            consumer.poll(POLL)
                    .forEach(record -> sink.accept(new Publication(
                            Objects.requireNonNull(topics.get(record.topic())),
                            String.valueOf(record.key()),
                            record.value())));
        } catch (KafkaException e) {
            throw cluster.failure("read " + topics.keySet(), e);
        }
    }

    @Override
    public void close() {
        consumer.close(CloseOptions.timeout(Duration.ofSeconds(1)));
    }

    private long unread(Map<TopicPartition, Long> ends) {
        return Offsets.lag(ends.keySet().stream().collect(Collectors.toMap(each -> each, consumer::position)), ends);
    }
}
