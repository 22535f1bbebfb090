package org.graphshift.api;

import java.time.Duration;
import java.time.Instant;
import org.graphshift.event.BadInputException;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.EventAssembler;
import org.graphshift.event.Names;

/**
 * One recorded meeting of two nodes.
 *
 * @param network the name of the network that it belongs to
 * @param time when it began
 * @param duration how long it lasted; zero for a point in time
 * @param source one node's id
 * @param target the other's
 * @param weight what it adds to the weight of its edge
 */
public record Contact(String network, Instant time, Duration duration, String source, String target, double weight) {
    /**
     * Throws {@code BadInputException} for an empty or overlong name, a time outside the years 1 to 9998, a duration
     * that is negative or over a year, or a weight that is not positive.
     */
    public Contact {
        event(network, time, duration, source, target, weight);
    }

    /** Returns a contact of weight 1 at a point in time, in the network {@code default}. */
    public static Contact of(Instant time, String source, String target) {
        return new Contact(EdgeEvent.DEFAULT_NETWORK, time, Duration.ZERO, source, target, 1);
    }

    /** Returns this contact in another network. */
    public Contact in(String otherNetwork) {
        return new Contact(otherNetwork, time, duration, source, target, weight);
    }

    /** Returns this contact as an interval, which weighs its length in seconds. */
    public Contact lasting(Duration length) {
        return new Contact(network, time, length, source, target, EventAssembler.impliedWeight(length.toMillis()));
    }

    EdgeEvent event() {
        return event(network, time, duration, source, target, weight);
    }

    private static EdgeEvent event(
            String network, Instant time, Duration duration, String source, String target, double weight) {
        try {
            return new EdgeEvent(
                    Names.composed(network),
                    time.toEpochMilli(),
                    duration.toMillis(),
                    Names.composed(source),
                    Names.composed(target),
                    weight);
        } catch (ArithmeticException e) {
            throw new BadInputException("the contact's time or duration is far out of range");
        }
    }
}
