package org.graphshift.event;

import org.jspecify.annotations.Nullable;

/**
 * How the values of a record are read, wherever the record comes from.
 *
 * @param durationScale the unit of durations that are plain numbers; {@code AUTO} when nobody has stated it
 * @param minSignal events with a weaker signal are left out
 * @param network of events that name none
 */
public record ValueFormat(
        TimeFormat times,
        TimeScale durationScale,
        Numbers.Mark decimal,
        @Nullable Double minSignal,
        String network) {

    public ValueFormat {
        Limits.checkName("network", network);
        if (!durationScale.isLength() && durationScale != TimeScale.AUTO) {
            throw new BadInputException("durations cannot be counted in " + durationScale.label());
        }
    }

    public static ValueFormat of(TimeFormat times) {
        return new ValueFormat(times, TimeScale.AUTO, Numbers.Mark.UNKNOWN, null, EdgeEvent.DEFAULT_NETWORK);
    }

    public ValueFormat with(TimeFormat newTimes) {
        return new ValueFormat(newTimes, durationScale, decimal, minSignal, network);
    }

    public TimeScale durationUnit() {
        return durationScale == TimeScale.AUTO ? TimeScale.SECONDS : durationScale;
    }
}
