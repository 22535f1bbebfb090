package org.graphshift.ledger;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import org.graphshift.event.EventBatch;
import org.graphshift.event.EventJson;
import org.graphshift.event.NodeUpdate;
import org.graphshift.event.StoredFormat;
import org.jspecify.annotations.Nullable;

/** What is read from the input topics, on its way to the ledger of its network. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, include = JsonTypeInfo.As.WRAPPER_ARRAY)
@JsonSubTypes({
    @JsonSubTypes.Type(value = Delivery.Chunk.class, name = "chunk"),
    @JsonSubTypes.Type(value = Delivery.Node.class, name = "node"),
    @JsonSubTypes.Type(value = Delivery.Command.class, name = "command"),
    @JsonSubTypes.Type(value = Delivery.Discards.class, name = "discards")
})
public sealed interface Delivery {
    StoredFormat<Delivery> FORMAT = new StoredFormat<>(Delivery.class, 1);

    /** Stands for the network of a record that could not be read. No real network has this name. */
    String NO_NETWORK = "";

    String network();

    /**
     * Events of one network from one partition, in the order read.
     *
     * @param offsetSteps each event's offset less that of the event before it, or less 0 for the first
     * @param arrivedMillis when the event with the latest time reached the topic
     * @param upload the place of the first event in its upload; the others follow without a gap
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Chunk(
            String network,
            String topic,
            int partition,
            long[] offsetSteps,
            long arrivedMillis,
            @Nullable UploadPlace upload,
            EventBatch events)
            implements Delivery {

        Rejection rejection(int event, long offset, Rejection.Reason reason, String detail) {
            String record = Rejection.excerpt(EventJson.write(events.event(network, event)));
            return new Rejection(reason, detail, topic, partition, offset, network, record);
        }
    }

    /** New attributes of a node. An update without any removes the one of the same date. */
    record Node(NodeUpdate update) implements Delivery {
        @Override
        public String network() {
            return update.network();
        }
    }

    /** An operator's order. */
    record Command(Order order) implements Delivery {
        @Override
        public String network() {
            return order.network();
        }
    }

    /** Records that hold no event to count: those refused, and the number that a filter left out. */
    record Discards(List<Rejection> rejections, long filtered) implements Delivery {
        @Override
        public String network() {
            return NO_NETWORK;
        }
    }
}
