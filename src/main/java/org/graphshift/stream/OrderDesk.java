package org.graphshift.stream;

import org.graphshift.ledger.Order;
import org.graphshift.ledger.Topic;
import org.graphshift.monitor.Json;

/** Where orders to the monitor are handed in. */
public record OrderDesk(Cluster cluster) {

    /** Returns once Kafka has the order. Orders are rare, so each has a producer of its own. */
    public void submit(Order order) {
        try (Outbox outbox = new Outbox(cluster)) {
            outbox.send(Topic.ORDERS, order.network(), Json.bytes(order));
            outbox.flush();
        }
    }
}
