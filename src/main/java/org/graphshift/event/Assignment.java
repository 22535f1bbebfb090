package org.graphshift.event;

import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Who wore a badge. It travels as a {@link NodeUpdate} of the badge, with two reserved attributes, and ends early if
 * the badge has a later one.
 *
 * @param person empty for nobody
 * @param untilMillis exclusive; {@link #OPEN} while the badge has not been handed back
 */
public record Assignment(String badge, String person, long fromMillis, long untilMillis) {
    public static final String WORN_BY = "wornBy";
    public static final String WORN_UNTIL = "wornUntil";
    public static final long OPEN = Long.MAX_VALUE;

    public Assignment {
        if (untilMillis <= fromMillis) {
            throw new BadInputException("the badge is handed back before it is handed out");
        }
    }

    /** Null if the update is no assignment. */
    public static @Nullable Assignment of(NodeUpdate update) {
        return of(update.node(), update.validFromMillis(), update.attributes());
    }

    /** Refuses reserved attributes that make no assignment. */
    static void check(String node, long fromMillis, Map<String, String> attributes) {
        if (of(node, fromMillis, attributes) == null && attributes.containsKey(WORN_UNTIL)) {
            throw new BadInputException(WORN_UNTIL + " needs " + WORN_BY + " in the same record");
        }
    }

    private static @Nullable Assignment of(String badge, long fromMillis, Map<String, String> attributes) {
        String person = attributes.get(WORN_BY);
        if (person == null) {
            return null;
        }
        String until = attributes.getOrDefault(WORN_UNTIL, "");
        return new Assignment(
                badge,
                person,
                fromMillis,
                until.isEmpty() ? OPEN : new TimeParser(TimeFormat.ofEdgesTopic()).parse(until));
    }

    /**
     * What is left of an update once a person is erased; it has no attributes if nothing is. Their assignments become
     * nobody's, since without one the wearer before them would go on wearing the badge.
     */
    public static NodeUpdate without(String person, NodeUpdate update) {
        Map<String, String> left = new HashMap<>(update.attributes());
        left.replace(WORN_BY, person, "");
        if (update.node().equals(person)) {
            left.keySet().removeIf(name -> !isReserved(name));
        }
        return new NodeUpdate(update.network(), update.node(), update.validFromMillis(), left);
    }

    static boolean isReserved(String attribute) {
        return attribute.equals(WORN_BY) || attribute.equals(WORN_UNTIL);
    }

    public NodeUpdate asUpdate(String network) {
        return new NodeUpdate(
                network,
                badge,
                fromMillis,
                untilMillis == OPEN
                        ? Map.of(WORN_BY, person)
                        : Map.of(
                                WORN_BY,
                                person,
                                WORN_UNTIL,
                                Instant.ofEpochMilli(untilMillis).toString()));
    }

    public Assignment endingBy(long timeMillis) {
        return new Assignment(badge, person, fromMillis, Math.min(untilMillis, timeMillis));
    }

    /** Whether the badge was worn during any of an event. */
    public boolean overlaps(long timeMillis, long durationMillis) {
        return timeMillis < untilMillis && timeMillis + Math.max(1, durationMillis) > fromMillis;
    }
}
