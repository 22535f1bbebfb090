package org.graphshift.study;

import java.time.OffsetDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How much of a window was observed. Time counts as observed, a quarter of an hour at a time in a day, if it has a
 * record: the monitor cannot tell a dead sensor from an empty room.
 *
 * @param partial whether there are gaps
 * @param usualHours of like windows; null while there are none
 * @param gaps where records are missing that like windows had, longest first
 * @param earlierGaps those of the network's first window, which only the window after it can show
 */
public record Coverage(
        boolean partial,
        double hours,
        @Nullable Double usualHours,
        @Nullable OffsetDateTime firstSeen,
        @Nullable OffsetDateTime lastSeen,
        List<Group> groups,
        List<Gap> gaps,
        List<Gap> earlierGaps) {

    /** One group's observed hours. */
    public record Group(
            String attribute,
            String group,
            int people,
            double hours,
            @Nullable Double usualHours,
            @Nullable OffsetDateTime firstSeen,
            @Nullable OffsetDateTime lastSeen) {}

    /**
     * A stretch in which a tenth of the usual people at most were seen.
     *
     * @param attribute with {@code group}, null where the whole network was silent
     * @param from before the window, if short windows have been silent since then
     * @param people how many were seen at a time, on average, beside {@code usualPeople}
     */
    public record Gap(
            @Nullable String attribute,
            @Nullable String group,
            OffsetDateTime from,
            OffsetDateTime until,
            double people,
            double usualPeople) {}
}
