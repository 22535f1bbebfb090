package org.graphshift.detect;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the detector says of one window.
 *
 * @param score minus the decimal logarithm of the chance of so surprising a window; null in the first two windows
 * @param threshold the score from which a window raises an alert
 * @param learning whether too few like windows have been seen for an alert on the network's structure
 */
public record Assessment(
        @Nullable Double score,
        double threshold,
        boolean learning,
        List<Evidence> evidence,
        List<GroupMixing> groups,
        @Nullable Alert alert,
        List<AlertUpdate> updates) {}
