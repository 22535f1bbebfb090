package org.graphshift.stream;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.kafka.clients.producer.Callback;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.graphshift.ledger.Topic;
import org.jspecify.annotations.Nullable;

/** A producer that stops at its first failure, so that what reached a partition has no holes. */
final class Outbox implements AutoCloseable {
    private final Cluster cluster;
    private final Producer<String, byte[]> producer;
    private final AtomicReference<Exception> failure = new AtomicReference<>();
    private final Callback onResult;

    Outbox(Cluster cluster) {
        this.cluster = cluster;
        Producer<String, byte[]> created = cluster.producer();
        this.producer = created;
        this.onResult = (metadata, error) -> {
            if (error != null && failure.compareAndSet(null, error)) {
                created.close(Duration.ZERO);
            }
        };
    }

    void send(Topic topic, String key, byte @Nullable [] value) {
        send(new ProducerRecord<>(cluster.topic(topic), key, value));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The callback sees every result.
    void send(ProducerRecord<String, byte[]> record) {
        try {
            producer.send(record, onResult);
        } catch (KafkaException | IllegalStateException e) {
            failure.compareAndSet(null, e);
        }
        check();
    }

    /** Returns once the cluster has acknowledged everything. */
    void flush() {
        producer.flush();
        check();
    }

    @Override
    public void close() {
        producer.close(Duration.ZERO);
    }

    private void check() {
        Exception error = failure.get();
        if (error != null) {
            throw cluster.failure("send", error);
        }
    }
}
