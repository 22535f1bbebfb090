package org.graphshift.event;

import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/**
 * How times are written.
 *
 * @param zone of times that carry no offset
 * @param dayStart the time of day given to a date, step or year, so that it falls in the window of that name
 * @param originMillis the instant that numbers count from, in seconds unless {@code scale} says otherwise
 * @param pattern a {@link java.time.format.DateTimeFormatter} or strftime pattern that replaces the usual spellings
 */
public record TimeFormat(
        ZoneId zone,
        LocalTime dayStart,
        TimeScale scale,
        @Nullable Long originMillis,
        @Nullable String pattern,
        DateOrder order) {

    /** Whether 03/04/2024 starts with the day or the month. */
    public enum DateOrder {
        UNKNOWN,
        DMY,
        MDY
    }

    public TimeFormat {
        if (pattern != null) {
            TimePattern.compile(pattern);
        }
    }

    /** The usual spellings, and times since 1970. */
    public static TimeFormat in(ZoneId zone) {
        return new TimeFormat(zone, LocalTime.MIDNIGHT, TimeScale.AUTO, null, null, DateOrder.UNKNOWN);
    }

    static TimeFormat ofEdgesTopic() {
        return in(ZoneOffset.UTC).with(TimeScale.EPOCH);
    }

    public TimeFormat with(TimeScale newScale) {
        return new TimeFormat(zone, dayStart, newScale, originMillis, pattern, order);
    }

    public TimeFormat with(DateOrder newOrder) {
        return new TimeFormat(zone, dayStart, scale, originMillis, pattern, newOrder);
    }

    public TimeFormat withPattern(String newPattern) {
        return new TimeFormat(zone, dayStart, scale, originMillis, newPattern, order);
    }
}
