package org.graphshift.ledger;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.UUID;
import org.graphshift.event.BadInputException;
import org.graphshift.event.Limits;
import org.graphshift.event.Names;
import org.jspecify.annotations.Nullable;

/**
 * A record of the orders topic.
 *
 * @param id chosen by the sender, who finds it in the network's status once the order has been taken up
 * @param subject the node to erase, or the alert to acknowledge
 * @param note goes with an acknowledgement
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Order(
        String id,
        Action action,
        String network,
        @Nullable String subject,
        @Nullable String note) {
    private static final int MAX_NOTE_CHARS = 2000;

    /** What is to be done. */
    public enum Action {
        /** Report the network's whole stored history again, with the events that came too late. */
        @JsonProperty("recompute")
        RECOMPUTE,
        @JsonProperty("erase_node")
        ERASE_NODE,
        @JsonProperty("erase_network")
        ERASE_NETWORK,
        @JsonProperty("acknowledge")
        ACKNOWLEDGE
    }

    public Order {
        if (id == null || action == null || network == null) {
            throw new BadInputException("an order needs an id, an action and a network");
        }
        Limits.checkName("order id", id);
        Limits.checkName("network", network);
        id = Names.composed(id);
        network = Names.composed(network);
        note = note == null ? null : Names.composed(note);
        if (subject != null) {
            subject = Names.composed(subject);
            Limits.checkName("subject", subject);
        }
        if ((subject != null) != (action == Action.ERASE_NODE || action == Action.ACKNOWLEDGE)) {
            throw new BadInputException("only erase_node and acknowledge take a subject, and they need one");
        }
        if (note != null && note.length() > MAX_NOTE_CHARS) {
            throw new BadInputException(
                    "the note has " + note.length() + " characters; the limit is " + MAX_NOTE_CHARS);
        }
    }

    public static Order of(Action action, String network, @Nullable String subject) {
        return new Order(UUID.randomUUID().toString(), action, network, subject, null);
    }

    public static Order acknowledge(String network, String alert, String note) {
        return new Order(UUID.randomUUID().toString(), Action.ACKNOWLEDGE, network, alert, note);
    }
}
