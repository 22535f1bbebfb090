package org.graphshift.io;

import java.time.Duration;
import java.time.ZoneOffset;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.graphshift.event.BadInputException;
import org.graphshift.event.Field;
import org.graphshift.event.Numbers;
import org.graphshift.event.SpeltTimes;
import org.graphshift.event.TimeFormat;
import org.graphshift.event.TimeFormat.DateOrder;
import org.graphshift.event.TimeParser;
import org.graphshift.event.TimeScale;

/** Settles how a table's times are written, from what the user has said and what the table proves. */
final class TimeSearch {
    /** No zone is further from UTC, even when a date stands for its whole day. */
    private static final long MAX_COPY_OFFSET_MILLIS = Duration.ofHours(38).toMillis();

    private static final Pattern DIGITS_OF_DATE =
            Pattern.compile("(19|20)\\d\\d(0[1-9]|1[0-2])(0[1-9]|[12]\\d|3[01])(([01]\\d|2[0-3])([0-5]\\d){1,2})?");
    private static final Map<Integer, String> PATTERN_BY_DIGITS =
            Map.of(8, "uuuuMMdd", 12, "uuuuMMddHHmm", 14, "uuuuMMddHHmmss");
    private static final Pattern ROUNDED_BY_SPREADSHEET = Pattern.compile("\\d[.,]\\d{2,5}E\\+(09|1\\d)");

    private TimeSearch() {}

    /** Settles what numbers count, or throws a {@link BadInputException} that names the option to give. */
    static TimeFormat scale(Body body, int column, TimeFormat given) {
        List<String> times = body.column(column);
        if (given.pattern() != null || !Cells.mostly(times, Numbers::isPlain)) {
            if (given.pattern() == null && Cells.mostly(times, SpeltTimes::isTimeOfDay)) {
                throw new BadInputException("its times are times of day, and no one column holds their date;"
                        + " name it with --fields date=HEADING, or as date in --columns");
            }
            return given;
        }
        if (times.stream().allMatch(ROUNDED_BY_SPREADSHEET.asMatchPredicate())) {
            throw new BadInputException("a spreadsheet has rounded its times to a few digits, as in " + times.get(0)
                    + "; format that column as a whole number and save the file again");
        }
        if (given.scale() != TimeScale.AUTO) {
            return given;
        }
        if (given.originMillis() != null) {
            TimeScale unit = Headings.unit(body.heading(column), Field.TIME);
            return given.with(unit == null ? TimeScale.SECONDS : unit);
        }
        String digitsPattern = PATTERN_BY_DIGITS.get(times.get(0).length());
        if (digitsPattern != null && Cells.mostly(times, DIGITS_OF_DATE.asMatchPredicate())) {
            return given.withPattern(digitsPattern);
        }
        if (Cells.mostly(times, Cells::isEpoch)) {
            return given;
        }
        return switch (Headings.plain(body.heading(column))) {
            case "year" -> given.with(TimeScale.YEARS);
            case "step" -> given.with(TimeScale.STEPS);
            default ->
                throw new BadInputException("its times, such as " + times.get(0) + ", are too small to count from 1970."
                        + " If they are seconds from some start, give it, as in --origin 2024-02-05 for that"
                        + " midnight in --zone;"
                        + " otherwise give their unit: --time-unit step, year, spreadsheet, s or ms");
        };
    }

    /** Refuses a column beside the dates that does not spell times of day in a way that is known. */
    static void checkTimesOfDay(List<String> times, TimeFormat given) {
        if (given.pattern() == null && !times.isEmpty() && times.stream().noneMatch(SpeltTimes::isTimeOfDay)) {
            throw new BadInputException(
                    "its times of day, such as " + Notes.quoted(times.get(0)) + ", are not spelt like 09:30."
                            + " Give the spelling of date and time together, as in --time-pattern 'yyyy-MM-dd HHmm',"
                            + " or name the one column that is the time, as in --fields time=HEADING");
        }
    }

    /** The order of day and month that some tables prove. It takes a whole pass only if their tops leave it open. */
    static DateOrder order(List<ContactTable> tables) {
        Set<DateOrder> shown = EnumSet.noneOf(DateOrder.class);
        List<ContactTable> concerned = tables.stream()
                .filter(table -> table.sampleOfDates().stream().anyMatch(date -> SpeltTimes.orderShownBy(date) != null))
                .toList();
        concerned.forEach(table -> table.sampleOfDates().forEach(date -> note(date, shown)));
        for (ContactTable table : concerned) {
            if (shown.isEmpty()) {
                table.forEachDate(date -> note(date, shown));
            }
        }
        if (!concerned.isEmpty() && shown.size() != 1) {
            ContactTable first = concerned.get(0);
            throw first.input()
                    .fault((shown.isEmpty()
                                    ? "dates such as "
                                            + Notes.quoted(first.sampleOfDates().get(0))
                                            + " could start with the day or the month"
                                    : "some dates start with the day and some with the month")
                            + "; say which with --date-order dmy or --date-order mdy");
        }
        return shown.stream().findFirst().orElse(DateOrder.UNKNOWN);
    }

    /** With the order of day and month that the first rows prove, unless the user has given one. A column may be -1. */
    static TimeFormat withOrder(TimeFormat times, Body body, int... columns) {
        Set<DateOrder> shown = EnumSet.noneOf(DateOrder.class);
        IntStream.of(columns)
                .filter(column -> column >= 0)
                .forEach(column -> body.column(column).forEach(date -> note(date, shown)));
        return times.order() == DateOrder.UNKNOWN && shown.size() == 1
                ? times.with(shown.iterator().next())
                : times;
    }

    /** Whether a column spells out the times that another counts from 1970. */
    static boolean isCopy(Body body, int spelt, int epoch) {
        if (spelt == epoch || !Cells.mostly(body.column(spelt), SpeltTimes::isDate)) {
            return false;
        }
        return List.of(DateOrder.DMY, DateOrder.MDY).stream().anyMatch(order -> {
            TimeParser times = new TimeParser(TimeFormat.in(ZoneOffset.UTC).with(order));
            long agreeing = body.sample().stream()
                    .filter(row -> Cells.isEpoch(row.cell(epoch)) && agree(times, row.cell(spelt), row.cell(epoch)))
                    .count();
            return 3 * agreeing > 2L * body.sample().size();
        });
    }

    /** For people: "seconds since 1970". */
    static String describe(TimeFormat format, List<String> times) {
        if (format.pattern() != null) {
            return "times as " + format.pattern();
        }
        if (!Cells.mostly(times, Numbers::isPlain)) {
            boolean hasOrder = times.stream().anyMatch(time -> SpeltTimes.orderShownBy(time) != null);
            String order = !hasOrder ? "" : format.order() == DateOrder.DMY ? ", day first" : ", month first";
            boolean hasOffsets = Cells.mostly(times, SpeltTimes::hasZone);
            return (hasOffsets
                            ? "dates with offsets"
                            : "dates in " + format.zone().getId().replaceFirst("^Z$", "UTC"))
                    + order;
        }
        TimeScale scale = format.scale();
        if (scale == TimeScale.AUTO || scale == TimeScale.EPOCH) {
            String sample = times.stream().filter(Numbers::isPlain).findFirst().orElseThrow();
            scale = TimeScale.ofEpoch(Double.parseDouble(sample.replace(',', '.')));
        }
        return switch (scale) {
            case YEARS -> "times in years";
            case STEPS -> "times in steps, each taken as a day";
            case SPREADSHEET -> "times in spreadsheet days";
            default ->
                "times in " + scale.label() + (format.originMillis() == null ? " since 1970" : " from the origin");
        };
    }

    private static boolean agree(TimeParser times, String spelt, String epoch) {
        try {
            return Math.abs(times.parse(spelt) - times.parse(epoch)) <= MAX_COPY_OFFSET_MILLIS;
        } catch (BadInputException e) {
            return false;
        }
    }

    private static void note(String date, Set<DateOrder> shown) {
        DateOrder order = SpeltTimes.orderShownBy(date);
        if (order != null && order != DateOrder.UNKNOWN) {
            shown.add(order);
        }
    }
}
