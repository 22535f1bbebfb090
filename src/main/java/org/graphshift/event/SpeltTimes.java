package org.graphshift.event;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Month;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.graphshift.event.TimeFormat.DateOrder;
import org.jspecify.annotations.Nullable;

/** Dates and times as people, spreadsheets and databases spell them, with month names in English. */
public final class SpeltTimes {
    private static final String CLOCK =
            "(?<hour>\\d\\d?):(?<minute>\\d\\d)(?::(?<second>\\d\\d)(?:[.,](?<part>\\d+))?)?"
                    + "\\h?(?:(?<half>[ap])\\.?m\\b\\.?)?"
                    + "\\h?(?:(?<utc>z|utc|gmt)?(?<offset>[-+]\\d\\d?(?::?\\d\\d)?)?(?:\\[[\\w/+-]+]| utc)?"
                    + "|(?<region>[a-z]+/[\\w/+-]+))";
    private static final Pattern TIME_OF_DAY = Pattern.compile(CLOCK, Pattern.CASE_INSENSITIVE);
    private static final Pattern FORM = Pattern.compile(
            "(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\\.?,? )?"
                    + "(?:(?<a>\\d{4}|\\d\\d?|[a-z]{3,9})(?<mark>[-/. ]) ?(?<b>\\d\\d?|[a-z]{3,9})(?:st|nd|rd|th)?"
                    + "[-/., ] ?(?<c>\\d{4}|\\d\\d?))"
                    + "(?:(?:t|,?\\h+(?:at )?)" + CLOCK + ")?",
            Pattern.CASE_INSENSITIVE);

    private static final Pattern MIDNIGHT = Pattern.compile("(?i)[ T](0?0:00(:00(\\.0+)?)?|12:00(:00)? ?AM)$");

    private SpeltTimes() {}

    /** A date without the midnight that databases and data frames write after one. */
    public static String withoutMidnight(String date) {
        return date.indexOf(':') < 0 ? date : MIDNIGHT.matcher(date).replaceFirst("");
    }

    /** Whether a text has the form of a date, with or without a time of day. The date need not exist. */
    public static boolean isDate(String text) {
        return FORM.matcher(text).matches();
    }

    /** Whether a date and time names its own offset or zone. */
    public static boolean hasZone(String text) {
        Matcher form = FORM.matcher(text);
        return form.matches()
                && (form.group("utc") != null || form.group("offset") != null || form.group("region") != null);
    }

    public static boolean isTimeOfDay(String text) {
        return TIME_OF_DAY.matcher(text).matches();
    }

    /** What a date such as 25/04/2024 shows of the order of day and month; null if its spelling needs no order. */
    public static @Nullable DateOrder orderShownBy(String text) {
        Matcher form = FORM.matcher(text);
        if (!form.matches() || !needsOrder(form)) {
            return null;
        }
        boolean dayFirst = Integer.parseInt(form.group("a")) > 12;
        boolean daySecond = Integer.parseInt(form.group("b")) > 12;
        return dayFirst == daySecond ? DateOrder.UNKNOWN : dayFirst ? DateOrder.DMY : DateOrder.MDY;
    }

    static long parse(String text, TimeFormat format) {
        Matcher form = FORM.matcher(text);
        if (!form.matches()) {
            throw unknownSpelling();
        }
        LocalDate date = date(form, format.order());
        boolean hasClock = form.group("hour") != null;
        LocalDateTime local = hasClock ? atClock(date, form) : date.atTime(format.dayStart());
        return local.atZone(zone(form, format.zone())).toInstant().toEpochMilli();
    }

    /** Dates with full stops start with the day wherever they are in use. */
    private static boolean needsOrder(Matcher form) {
        return form.group("a").length() <= 2
                && !isName(form.group("b"))
                && !form.group("mark").equals(".");
    }

    private static LocalDate date(Matcher form, DateOrder order) {
        String a = form.group("a");
        String b = form.group("b");
        String c = form.group("c");
        if (isName(a)) {
            return date(c, a, b);
        }
        if (a.length() == 4) {
            return date(a, b, c);
        }
        if (isName(b)) {
            return date(c, b, a);
        }
        if (c.length() < 4 && form.group("mark").equals("-") && order == DateOrder.UNKNOWN) {
            throw unknownSpelling();
        }
        if (order == DateOrder.UNKNOWN && needsOrder(form)) {
            throw new BadInputException(
                    "the date could start with the day or the month; say which with --date-order dmy or mdy");
        }
        return order == DateOrder.MDY ? date(c, a, b) : date(c, b, a);
    }

    private static LocalDate date(String year, String month, String day) {
        if (isName(day) || year.length() == 1) {
            throw unknownSpelling();
        }
        int number = Integer.parseInt(year);
        // Two digits mean 1969 to 2068, as in POSIX.
        int century = year.length() == 4 ? 0 : number < 69 ? 2000 : 1900;
        return LocalDate.of(century + number, month(month), Integer.parseInt(day));
    }

    private static Month month(String text) {
        if (!isName(text)) {
            return Month.of(Integer.parseInt(text));
        }
        for (Month month : Month.values()) {
            if (month.name().startsWith(text.toUpperCase(Locale.ROOT))) {
                return month;
            }
        }
        throw unknownSpelling();
    }

    private static LocalDateTime atClock(LocalDate date, Matcher form) {
        int hour = Integer.parseInt(form.group("hour"));
        int minute = Integer.parseInt(form.group("minute"));
        int second = form.group("second") == null ? 0 : Integer.parseInt(form.group("second"));
        int millis = form.group("part") == null ? 0 : Integer.parseInt((form.group("part") + "00").substring(0, 3));
        if (form.group("half") != null) {
            if (hour > 12) {
                throw new DateTimeException("an hour past 12 with AM or PM");
            }
            hour = hour % 12 + (form.group("half").equalsIgnoreCase("p") ? 12 : 0);
        }
        if (hour == 24 && minute + second + millis == 0) {
            return date.plusDays(1).atStartOfDay();
        }
        return date.atTime(hour, minute, second, millis * 1_000_000);
    }

    private static ZoneId zone(Matcher form, ZoneId otherwise) {
        if (form.group("offset") != null) {
            return ZoneOffset.of(form.group("offset").replaceFirst("^(.)(\\d:)", "$10$2"));
        }
        if (form.group("region") != null) {
            return ZoneId.of(form.group("region"));
        }
        return form.group("utc") == null ? otherwise : ZoneOffset.UTC;
    }

    private static boolean isName(String part) {
        return Character.isLetter(part.charAt(0));
    }

    private static BadInputException unknownSpelling() {
        return new BadInputException("the time is not a number or a date such as 2024-02-05T09:30:20Z;"
                + " for another spelling give --time-pattern");
    }
}
