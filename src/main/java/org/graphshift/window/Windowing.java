package org.graphshift.window;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.graphshift.event.BadInputException;

/**
 * Cuts time into windows that follow the calendar of a zone.
 *
 * <p>Whole days are calendar days, so daylight saving makes them 23 or 25 hours long; weeks start on Monday. A length
 * that divides a day is counted from the start of each day, whose last window is cut short if need be. Any other
 * length is counted in elapsed time from a fixed Monday. Months and years are those of the calendar.
 *
 * <p>Where windows slide, what is cut here are their steps. Events are filed under these, once, and each is reported
 * together with the steps before it.
 *
 * @param length of a window, or of a step; where windows are months, their mean length
 * @param months the calendar months in a window, or 0 where {@code length} rules
 * @param dayStart the local time at which a day begins, such as a shift change
 * @param span the steps in a sliding window; 1 where windows do not overlap
 */
public record Windowing(Duration length, ZoneId zone, LocalTime dayStart, int months, int span) {
    public static final Windowing UTC_DAYS = new Windowing(Duration.ofDays(1), ZoneOffset.UTC, LocalTime.MIDNIGHT);

    /** A longer run of empty windows is reported as one. */
    public static final int MAX_GAP_WINDOWS = 100;

    /** Every event is analysed once for each step in a window. */
    private static final int MAX_SPAN = 400;

    private static final int MAX_CONTACT_WINDOWS = 3000;
    private static final long DAY_MILLIS = 86_400_000;
    private static final long FIRST_MONDAY = LocalDate.of(1970, 1, 5).toEpochDay();
    private static final Pattern CALENDAR = Pattern.compile("(\\d{1,3}) ?(mo|y)");

    public Windowing {
        if (length.compareTo(Duration.ofMinutes(1)) < 0 || length.toDays() > 3660) {
            throw new BadInputException("a window must last from 1m to 3660d, not " + Durations.format(length));
        }
        zone = zone.normalized();
    }

    public Windowing(Duration length, ZoneId zone, LocalTime dayStart) {
        this(length, zone, dayStart, 0, 1);
    }

    /** Reads a length as {@link Durations} does, or in calendar months or years: {@code 3mo}, {@code 1y}. */
    public static Windowing of(String length, ZoneId zone, LocalTime dayStart) {
        Matcher calendar = CALENDAR.matcher(length.strip());
        if (!calendar.matches()) {
            return new Windowing(Durations.parse(length), zone, dayStart);
        }
        int months = Integer.parseInt(calendar.group(1)) * (calendar.group(2).equals("y") ? 12 : 1);
        return new Windowing(ChronoUnit.MONTHS.getDuration().multipliedBy(months), zone, dayStart, months, 1);
    }

    /** Windows of this length that slide, by a step that {@link #of} reads. */
    public Windowing slidingBy(String stepText) {
        Windowing step = of(stepText, zone, dayStart);
        if ((step.months > 0) != (months > 0)) {
            throw new BadInputException("months differ in length, so a window and its step must both be in months, or"
                    + " neither: write 30d or 4w for a month");
        }
        long steps = length.dividedBy(step.length);
        if (!step.length.multipliedBy(steps).equals(length)) {
            throw new BadInputException(
                    "the window, " + lengthText() + ", must be a whole number of steps of " + step.lengthText());
        }
        if (steps > MAX_SPAN) {
            throw new BadInputException("a window may have up to " + MAX_SPAN + " steps, and " + lengthText() + " has "
                    + steps + " of " + step.lengthText());
        }
        return new Windowing(step.length, zone, dayStart, step.months, (int) steps);
    }

    public boolean slides() {
        return span > 1;
    }

    /** Windows as long as the sliding ones, that do not overlap. */
    public Windowing whole() {
        return new Windowing(length.multipliedBy(span), zone, dayStart, months * span, 1);
    }

    /** The window that is reported when a step, or a long gap, is over. Unless windows slide, it is the same. */
    public Window endingIn(Window step) {
        long start = step.startMillis();
        for (int back = 1; back < span; back++) {
            start = windowOf(start - 1).startMillis();
        }
        return new Window(start, step.endMillis());
    }

    /** The latest step of the reported window that starts at a time. */
    public Window latestStep(long windowStartMillis) {
        Window step = windowOf(windowStartMillis);
        for (int on = 1; on < span; on++) {
            step = windowOf(step.endMillis());
        }
        return step;
    }

    /** Refuses a contact that would be cut into so many parts that filing them would stall everything else. */
    public void checkSpan(long durationMillis) {
        if (durationMillis > MAX_CONTACT_WINDOWS * length.toMillis()) {
            throw new BadInputException("the contact lasts over " + MAX_CONTACT_WINDOWS + " windows");
        }
    }

    public Window windowOf(long timeMillis) {
        if (months > 0) {
            LocalDate month = LocalDate.ofEpochDay(dayOf(timeMillis)).withDayOfMonth(1);
            LocalDate first = month.minusMonths(Math.floorMod(month.getLong(ChronoField.PROLEPTIC_MONTH), months));
            return new Window(
                    startOf(first.toEpochDay()),
                    startOf(first.plusMonths(months).toEpochDay()));
        }
        long lengthMillis = length.toMillis();
        if (lengthMillis % DAY_MILLIS == 0) {
            long days = lengthMillis / DAY_MILLIS;
            long day = dayOf(timeMillis);
            long first = day - Math.floorMod(day - FIRST_MONDAY, days);
            return new Window(startOf(first), startOf(first + days));
        }
        boolean withinDay = DAY_MILLIS % lengthMillis == 0;
        long day = withinDay ? dayOf(timeMillis) : FIRST_MONDAY;
        long start = timeMillis - Math.floorMod(timeMillis - startOf(day), lengthMillis);
        long end = start + lengthMillis;
        return new Window(start, withinDay ? Math.min(end, startOf(day + 1)) : end);
    }

    /**
     * What to report next of the empty stretch {@code [fromMillis, untilMillis)}: one window, or all if it is long.
     *
     * @param hasEvents whether there are any in some time. A gap starts once the last have slid out of the window.
     */
    public Window gap(long fromMillis, long untilMillis, Predicate<Window> hasEvents) {
        boolean isLong = untilMillis - fromMillis > MAX_GAP_WINDOWS * length.toMillis();
        Window next = windowOf(fromMillis);
        return isLong && !hasEvents.test(endingIn(next)) ? new Window(fromMillis, untilMillis) : next;
    }

    /** An instant with the offset that the zone has then. */
    public OffsetDateTime local(long timeMillis) {
        return OffsetDateTime.ofInstant(Instant.ofEpochMilli(timeMillis), zone);
    }

    /** An instant as the local clock shows it, in milliseconds since that showed the epoch. */
    public long localMillis(long timeMillis) {
        return timeMillis + 1000L * local(timeMillis).getOffset().getTotalSeconds();
    }

    /** The length as {@link #of} reads it. */
    public String lengthText() {
        return months == 0 ? Durations.format(length) : months % 12 == 0 ? months / 12 + "y" : months + "mo";
    }

    /** For messages: "1d windows in Europe/Paris", or "1w windows sliding by 1d in UTC". */
    public String describe() {
        return whole().lengthText() + " windows" + (slides() ? " sliding by " + lengthText() : "") + " in "
                + (zone.equals(ZoneOffset.UTC) ? "UTC" : zone)
                + (dayStart.equals(LocalTime.MIDNIGHT) ? "" : ", days starting at " + dayStart);
    }

    /** The last day that starts at or before an instant. A day that a zone skips starts with the next, and is empty. */
    private long dayOf(long timeMillis) {
        long day = local(timeMillis).toLocalDate().toEpochDay() + 1;
        while (startOf(day) > timeMillis) {
            day--;
        }
        return day;
    }

    private long startOf(long epochDay) {
        return LocalDate.ofEpochDay(epochDay).atTime(dayStart).atZone(zone).toEpochSecond() * 1000;
    }
}
