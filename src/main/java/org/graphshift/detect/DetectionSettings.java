package org.graphshift.detect;

import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.TreeSet;
import org.graphshift.event.BadInputException;

/**
 * When a change is worth an alert.
 *
 * @param falseAlertsPerYear how many alerts are accepted from a network in which nothing changes
 * @param minEffect the least difference between an observed and a usual value, as a share of the larger
 * @param groupBy the node attributes that name groups; empty for the categorical ones that look like groups
 */
public record DetectionSettings(double falseAlertsPerYear, double minEffect, List<String> groupBy) {
    public static final DetectionSettings DEFAULT = new DetectionSettings(2, 0.05, List.of());

    static final double FEWEST_FALSE_ALERTS = 1e-6;

    private static final double YEAR_MILLIS = 365.25 * 86_400_000;

    /** Without it, two false alerts a year would mean one in every window of six months. */
    private static final double MAX_CHANCE_PER_WINDOW = 0.1;

    public DetectionSettings {
        if (!(falseAlertsPerYear >= FEWEST_FALSE_ALERTS && falseAlertsPerYear <= 1e6)) {
            throw new BadInputException(
                    "the false alerts per year must be from 0.000001 to 1000000, not " + falseAlertsPerYear);
        }
        if (!(minEffect >= 0 && minEffect < 1)) {
            throw new BadInputException(
                    "the smallest effect is a share from 0 to below 1, such as 0.2 for 20%, not " + minEffect);
        }
        groupBy = groupBy.stream().distinct().toList();
        if (groupBy.size() > Grouping.MAX_ATTRIBUTES) {
            throw new BadInputException("nodes can be grouped by at most " + Grouping.MAX_ATTRIBUTES + " attributes");
        }
    }

    /** Refuses to group by anything but the given attributes. */
    public void checkNames(Collection<String> attributes) {
        for (String name : groupBy) {
            if (!attributes.contains(name)) {
                throw new BadInputException("there is no node attribute '" + name + "' to group by; "
                        + (attributes.isEmpty()
                                ? "give some with --nodes"
                                : "choose from " + String.join(", ", new TreeSet<>(attributes))));
            }
        }
    }

    /** The score that a window of some length must reach. */
    double threshold(Duration window) {
        return -Math.log10(Math.min(MAX_CHANCE_PER_WINDOW, falseAlertsPerYear * window.toMillis() / YEAR_MILLIS));
    }
}
