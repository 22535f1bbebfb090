package org.graphshift.stream;

import java.util.List;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.EventJson;
import org.graphshift.ledger.Topic;

/** Publishes events as a badge reader does: as they happen, and as part of no upload. */
public final class EventFeed implements AutoCloseable {
    private final String topic;
    private final Outbox outbox;

    public EventFeed(Cluster cluster) {
        this.topic = cluster.topic(Topic.EDGES);
        this.outbox = new Outbox(cluster);
    }

    public void send(List<EdgeEvent> events) {
        events.forEach(event -> outbox.send(new ProducerRecord<>(topic, EventJson.write(event))));
        outbox.flush();
    }

    @Override
    public void close() {
        outbox.close();
    }
}
