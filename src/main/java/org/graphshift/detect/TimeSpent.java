package org.graphshift.detect;

import java.util.List;
import org.graphshift.graph.CloseContacts;
import org.jspecify.annotations.Nullable;

/**
 * What is known of how long a window's contacts lasted.
 *
 * @param apart null if no attribute names groups that keep apart
 */
public record TimeSpent(CloseContacts close, @Nullable Apart apart) {

    /**
     * The groups by which people keep apart most, such as cohorts. Time counts for the groups that people were in when
     * they met.
     *
     * @param share of all their contact time, that between groups
     * @param minutesAcross each node's time with other groups
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Apart(String attribute, List<String> groups, double share, double[] minutesAcross) {}
}
