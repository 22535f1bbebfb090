package org.graphshift.event;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import org.jspecify.annotations.Nullable;

/** Reads times in one {@link TimeFormat}, to the millisecond. One instance serves one thread. */
public final class TimeParser {
    /** March 1973 in seconds. Smaller numbers are far more often steps, years or offsets than dates. */
    public static final long SMALLEST_EPOCH = 100_000_000;

    private static final long NANOS_PER_MILLI = 1_000_000;
    private static final int MAX_CHARS = 100;

    private final TimeFormat format;
    private final @Nullable TimePattern pattern;
    private @Nullable String lastText;
    private long lastMillis;

    public TimeParser(TimeFormat format) {
        this.format = format;
        this.pattern = format.pattern() == null ? null : new TimePattern(format.pattern());
    }

    /** Milliseconds since the epoch. The message of a {@link BadInputException} leaves the text out. */
    public long parse(String text) {
        // Badges report many contacts at each tick.
        if (!text.equals(lastText)) {
            lastMillis = read(text);
            lastText = text;
        }
        return lastMillis;
    }

    private long read(String text) {
        if (text.isEmpty() || text.length() > MAX_CHARS) {
            throw new BadInputException(text.isEmpty() ? "the time is empty" : "the time is too long to be one");
        }
        try {
            if (pattern != null) {
                return pattern.parse(text, format);
            }
            long whole = Numbers.digits(text);
            if (whole >= 0) {
                return ofNumber(BigDecimal.valueOf(whole));
            }
            long iso = IsoTimes.parse(text, format.zone());
            if (iso != IsoTimes.NO_MATCH) {
                return iso;
            }
            return Numbers.isPlain(text)
                    ? ofNumber(new BigDecimal(text.replace(',', '.')))
                    : SpeltTimes.parse(text, format);
        } catch (DateTimeException e) {
            throw new BadInputException("the time is not a date and time that exists");
        } catch (ArithmeticException e) {
            throw new BadInputException("the time is outside the years 1 to 9998");
        }
    }

    private long ofNumber(BigDecimal count) {
        Long origin = format.originMillis();
        return switch (format.scale()) {
            case AUTO, EPOCH -> origin == null ? sinceEpoch(count) : origin + millis(count, TimeScale.SECONDS);
            case YEARS -> startOf(LocalDate.of(whole(count, "year"), 1, 1));
            case STEPS ->
                startOf((origin == null ? LocalDate.EPOCH : local(origin).toLocalDate())
                        .plusDays(whole(count, "step")));
            case DAYS ->
                calendarDays(origin == null ? LocalDate.EPOCH.atStartOfDay(format.zone()) : local(origin), count);
            case SPREADSHEET -> calendarDays(LocalDate.of(1899, 12, 30).atStartOfDay(format.zone()), count);
            default -> (origin == null ? 0 : origin) + millis(count, format.scale());
        };
    }

    private long sinceEpoch(BigDecimal count) {
        double size = Math.abs(count.doubleValue());
        if (size < SMALLEST_EPOCH && format.scale() == TimeScale.AUTO) {
            throw new BadInputException("the time is too small a number to count from 1970;"
                    + " say what it counts with --origin or --time-unit");
        }
        return millis(count, TimeScale.ofEpoch(size));
    }

    /** Counts on the wall clock, so that daylight saving moves no day into its neighbour. */
    private long calendarDays(ZonedDateTime start, BigDecimal days) {
        // A fraction of a day cannot be exact, so it is rounded rather than cut.
        long millis = days.multiply(BigDecimal.valueOf(86_400_000))
                .setScale(0, RoundingMode.HALF_UP)
                .longValueExact();
        return start.toLocalDateTime()
                .plus(Duration.ofMillis(millis))
                .atZone(format.zone())
                .toInstant()
                .toEpochMilli();
    }

    private static long millis(BigDecimal count, TimeScale scale) {
        if (count.scale() == 0 && count.precision() < 19) {
            return scale.nanos() >= NANOS_PER_MILLI
                    ? Math.multiplyExact(count.longValue(), scale.nanos() / NANOS_PER_MILLI)
                    : Math.floorDiv(count.longValue(), NANOS_PER_MILLI / scale.nanos());
        }
        return count.multiply(BigDecimal.valueOf(scale.nanos(), 6))
                .setScale(0, RoundingMode.FLOOR)
                .longValueExact();
    }

    private static int whole(BigDecimal count, String what) {
        if (count.scale() > 0 && count.stripTrailingZeros().scale() > 0) {
            throw new BadInputException("the " + what + " is not a whole number");
        }
        return count.intValueExact();
    }

    private ZonedDateTime local(long millis) {
        return Instant.ofEpochMilli(millis).atZone(format.zone());
    }

    private long startOf(LocalDate date) {
        return date.atTime(format.dayStart()).atZone(format.zone()).toInstant().toEpochMilli();
    }
}
