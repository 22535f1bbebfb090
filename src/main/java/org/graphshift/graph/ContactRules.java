package org.graphshift.graph;

import java.time.Duration;
import org.graphshift.event.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * How a window's events become a graph. Repeats are left out first, and the thresholds apply to what remains.
 *
 * @param weighted whether measures use the weights, which are kept either way
 * @param minWeight the total weight that a pair needs in a window to be an edge
 * @param minDuration the total time in contact that a pair needs in a window to be an edge
 * @param slot the time in contact that an event without a duration stands for
 * @param bothSidesWithin two events of a pair in opposite directions that start this close are one contact; null when
 *     contacts are recorded once
 * @param deduplicate whether identical events count once
 */
public record ContactRules(
        boolean directed,
        boolean weighted,
        double minWeight,
        Duration minDuration,
        Duration slot,
        @Nullable Duration bothSidesWithin,
        boolean deduplicate) {

    public static final ContactRules DEFAULT = new ContactRules(false, false);

    public ContactRules {
        if (!(minWeight >= 0 && Double.isFinite(minWeight))) {
            throw new BadInputException("the smallest weight must be a number from 0 up");
        }
        if (slot.compareTo(Duration.ofDays(1)) > 0) {
            throw new BadInputException("a record can stand for at most 1d; give longer contacts a duration");
        }
        if (directed && bothSidesWithin != null) {
            throw new BadInputException(
                    "a contact recorded from both sides has no direction: leave out --directed or --both-sides");
        }
    }

    /** Every event counts. */
    public ContactRules(boolean directed, boolean weighted) {
        this(directed, weighted, 0, Duration.ZERO, Duration.ofSeconds(20), null, false);
    }

    boolean dropsRepeats() {
        return deduplicate || bothSidesWithin != null;
    }

    boolean hasThreshold() {
        return minWeight > 0 || !minDuration.isZero();
    }
}
