package org.graphshift.event;

import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Locale;

/** A spelling of times that the user states, as Java does ({@code dd/MM/yyyy}) or as R and Python do ({@code %d/%m/%Y}). */
final class TimePattern {
    private final String pattern;
    private final DateTimeFormatter formatter;

    TimePattern(String pattern) {
        this.pattern = pattern;
        this.formatter = compile(pattern);
    }

    /** Throws a {@link BadInputException} if the pattern is malformed. */
    static DateTimeFormatter compile(String pattern) {
        DateTimeFormatterBuilder builder = new DateTimeFormatterBuilder().parseCaseInsensitive();
        try {
            if (pattern.contains("%")) {
                appendStrftime(pattern, builder);
            } else {
                builder.appendPattern(pattern);
            }
        } catch (IllegalArgumentException e) {
            throw new BadInputException("'" + pattern + "' is not a time pattern: " + e.getMessage());
        }
        // Strict resolution refuses 30 February, and wants an era to go with yyyy.
        return builder.parseDefaulting(ChronoField.ERA, 1)
                .toFormatter(Locale.ENGLISH)
                .withResolverStyle(ResolverStyle.STRICT);
    }

    long parse(String text, TimeFormat format) {
        TemporalAccessor parsed;
        try {
            parsed = formatter.parse(text);
        } catch (DateTimeParseException e) {
            throw new BadInputException("the time does not fit the pattern " + pattern);
        }
        LocalDate date = parsed.query(TemporalQueries.localDate());
        LocalTime time = parsed.query(TemporalQueries.localTime());
        ZoneId zone = parsed.query(TemporalQueries.zone());
        if (date == null && !parsed.isSupported(ChronoField.DAY_OF_MONTH) && hasYearAndMonth(parsed)) {
            date = LocalDate.of(parsed.get(ChronoField.YEAR), parsed.get(ChronoField.MONTH_OF_YEAR), 1);
        }
        if (date == null || (time == null && parsed.isSupported(ChronoField.HOUR_OF_AMPM))) {
            throw new BadInputException("the pattern " + pattern + " does not give a whole date and time:"
                    + " yyyy is the year, MM the month, dd the day, HH the hour and mm the minute");
        }
        return date.atTime(time == null ? format.dayStart() : time)
                .atZone(zone == null ? format.zone() : zone)
                .toInstant()
                .toEpochMilli();
    }

    private static boolean hasYearAndMonth(TemporalAccessor parsed) {
        return parsed.isSupported(ChronoField.YEAR) && parsed.isSupported(ChronoField.MONTH_OF_YEAR);
    }

    private static void appendStrftime(String pattern, DateTimeFormatterBuilder builder) {
        // Lenient parsing takes 5 as well as 05.
        builder.parseLenient();
        int at = 0;
        while (at < pattern.length()) {
            char next = pattern.charAt(at++);
            if (next != '%' || at == pattern.length()) {
                builder.appendLiteral(next);
                continue;
            }
            char code = pattern.charAt(at++);
            switch (code) {
                case 'Y' -> builder.appendValue(ChronoField.YEAR, 4);
                case 'y' -> builder.appendValueReduced(ChronoField.YEAR, 2, 2, 1969);
                case 'f' -> builder.appendFraction(ChronoField.NANO_OF_SECOND, 1, 9, false);
                case 'z' -> builder.appendOffset("+HH", "Z");
                default -> builder.appendPattern(javaPattern(code));
            }
        }
    }

    private static String javaPattern(char code) {
        return switch (code) {
            case 'm' -> "MM";
            case 'b', 'B' -> "MMM";
            case 'd', 'e' -> "dd";
            case 'j' -> "DDD";
            case 'a', 'A' -> "EEE";
            case 'H' -> "HH";
            case 'I' -> "hh";
            case 'p' -> "a";
            case 'M' -> "mm";
            case 'S' -> "ss";
            case 'F' -> "uuuu-MM-dd";
            case 'T' -> "HH:mm:ss";
            case 'Z' -> "z";
            default -> throw new IllegalArgumentException("%" + code + " is not supported");
        };
    }
}
