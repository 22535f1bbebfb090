package org.graphshift.ledger;

import com.fasterxml.jackson.annotation.JsonProperty;
import org.graphshift.event.BadInputException;
import org.graphshift.event.Limits;
import org.jspecify.annotations.Nullable;

/**
 * A record of the orders topic.
 *
 * @param id chosen by the sender, who finds it in the network's status once the order has been taken up
 * @param node whom to erase; null for the whole network
 */
public record Order(
        String id, Action action, String network, @Nullable String node) {

    /** What is to be done. */
    public enum Action {
        /** Report the network's whole stored history again, with the events that came too late. */
        @JsonProperty("recompute")
        RECOMPUTE,
        @JsonProperty("erase")
        ERASE
    }

    public Order {
        if (id == null || action == null || network == null) {
            throw new BadInputException("an order needs an id, an action and a network");
        }
        Limits.checkName("order id", id);
        Limits.checkName("network", network);
    }
}
