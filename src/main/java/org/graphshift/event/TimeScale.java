package org.graphshift.event;

import java.util.List;
import java.util.Locale;

/** What a number means where a time or a duration is expected. */
public enum TimeScale {
    /** Since 1970, in the unit that the number's size shows; a number too small to show one is refused. */
    AUTO(0, "auto"),
    /** As {@link #AUTO}, but a small number counts seconds. */
    EPOCH(0, "epoch"),
    NANOSECONDS(1, "nanoseconds", "ns", "nanos"),
    MICROSECONDS(1000, "microseconds", "us", "µs", "micros"),
    MILLISECONDS(1_000_000, "milliseconds", "ms", "millis", "msec"),
    SECONDS(1_000_000_000, "seconds", "s", "sec", "secs", "second"),
    MINUTES(60_000_000_000L, "minutes", "m", "min", "mins", "minute"),
    HOURS(3_600_000_000_000L, "hours", "h", "hour", "hrs"),
    DAYS(86_400_000_000_000L, "days", "d", "day"),
    /** Whole numbers, each of which becomes one calendar day. */
    STEPS(0, "steps", "step"),
    /** Calendar years such as 2006. */
    YEARS(0, "years", "year", "y"),
    /** Days since 30 December 1899 in local time, as spreadsheets count them. */
    SPREADSHEET(0, "spreadsheet", "excel");

    private final long nanos;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> names;

    TimeScale(long nanos, String... names) {
        this.nanos = nanos;
        this.names = List.of(names);
    }

    public static TimeScale of(String name) {
        for (TimeScale scale : values()) {
            if (scale.hasName(name)) {
                return scale;
            }
        }
        throw new BadInputException(
                "'" + name + "' is not a unit of time; use s, ms, us, ns, min, h, d, step, year or spreadsheet");
    }

    public boolean hasName(String name) {
        return names.contains(name.strip().toLowerCase(Locale.ROOT));
    }

    public String label() {
        return names.get(0);
    }

    /** Whether this is a fixed length of time, and so can measure a duration. */
    public boolean isLength() {
        return nanos > 0;
    }

    long nanos() {
        return nanos;
    }

    /** The unit in which a time since 1970 falls between the years 1973 and 5138. */
    public static TimeScale ofEpoch(double count) {
        double size = Math.abs(count);
        return size < 1e11 ? SECONDS : size < 1e14 ? MILLISECONDS : size < 1e17 ? MICROSECONDS : NANOSECONDS;
    }
}
