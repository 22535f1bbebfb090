package org.graphshift.event;

import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.EnumMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Makes an event of a record's cells, in the same way for files and topics. A null cell is a field that the record
 * lacks. An interval without a weight weighs its length in seconds. One instance serves one thread.
 */
public final class EventAssembler {
    private static final Pattern CLOCK = Pattern.compile("(\\d{1,4}):([0-5]\\d):([0-5]\\d(?:\\.\\d{1,9})?)");
    private static final Pattern WITH_UNIT = Pattern.compile("([\\d.,]{1,20}) ?(\\p{L}{1,12})");
    private static final long DAY_MILLIS = 86_400_000;

    private final Map<Field, Integer> places = new EnumMap<>(Field.class);
    private final Map<Field, String> paths;
    private final ValueFormat format;
    private final TimeParser starts;
    private final TimeParser ends;

    /**
     * Takes the place among the cells of each field that records have.
     *
     * @param paths where in a JSON record the cells come from, for messages; empty for a table
     */
    public EventAssembler(Map<Field, Integer> places, Map<Field, String> paths, ValueFormat format) {
        this.paths = paths;
        this.places.putAll(places);
        this.format = format;
        this.starts = new TimeParser(format.times());
        this.ends = new TimeParser(format.times());
    }

    public long timeMillis(@Nullable String[] cells) {
        String time = required(cells, Field.TIME);
        String date = cell(cells, Field.DATE);
        return starts.parse(date == null ? time : joined(date, time));
    }

    /** The network that a record names, or else the format's. */
    public String network(@Nullable String[] cells) {
        String network = cell(cells, Field.NETWORK);
        return network == null ? format.network() : Names.composed(network);
    }

    /** The event, or null if its signal is too weak. */
    public @Nullable EdgeEvent assemble(@Nullable String[] cells, String network, long timeMillis) {
        Double minSignal = format.minSignal();
        if (minSignal != null && number(Field.SIGNAL, required(cells, Field.SIGNAL)) < minSignal) {
            return null;
        }
        long durationMillis = durationMillis(cells, timeMillis);
        String weight = cell(cells, Field.WEIGHT);
        return new EdgeEvent(
                network,
                timeMillis,
                durationMillis,
                Names.composed(required(cells, Field.SOURCE)),
                Names.composed(required(cells, Field.TARGET)),
                weight == null ? impliedWeight(durationMillis) : number(Field.WEIGHT, weight));
    }

    public static double impliedWeight(long durationMillis) {
        return durationMillis > 0 ? durationMillis / 1000.0 : 1;
    }

    private long durationMillis(@Nullable String[] cells, long timeMillis) {
        String end = cell(cells, Field.END);
        if (end == null) {
            String duration = cell(cells, Field.DURATION);
            return duration == null ? 0 : lengthMillis(duration);
        }
        try {
            String endDate = cell(cells, Field.END_DATE);
            if (endDate != null && !endDate.isEmpty()) {
                return ends.parse(joined(endDate, end)) - timeMillis;
            }
            String date = cell(cells, Field.DATE);
            if (date == null || !SpeltTimes.isTimeOfDay(end)) {
                return ends.parse(end) - timeMillis;
            }
            // An earlier time of day on the same date is a contact that lasted past midnight.
            long sameDay = ends.parse(joined(date, end)) - timeMillis;
            return sameDay < 0 ? sameDay + DAY_MILLIS : sameDay;
        } catch (BadInputException e) {
            throw new BadInputException("at the end of the contact, " + e.getMessage());
        }
    }

    private static String joined(String date, String timeOfDay) {
        return SpeltTimes.withoutMidnight(date) + " " + timeOfDay;
    }

    private long lengthMillis(String text) {
        if (text.isEmpty() || Numbers.isNumber(text)) {
            return millis(number(Field.DURATION, text), format.durationUnit());
        }
        Matcher clock = CLOCK.matcher(text);
        if (clock.matches()) {
            long minutes = 60 * Long.parseLong(clock.group(1)) + Long.parseLong(clock.group(2));
            return millis(60 * minutes + Double.parseDouble(clock.group(3)), TimeScale.SECONDS);
        }
        Matcher withUnit = WITH_UNIT.matcher(text);
        for (TimeScale scale : TimeScale.values()) {
            if (scale.isLength() && withUnit.matches() && scale.hasName(withUnit.group(2))) {
                return millis(number(Field.DURATION, withUnit.group(1)), scale);
            }
        }
        try {
            return Duration.parse(text).toMillis();
        } catch (DateTimeParseException | ArithmeticException e) {
            throw new BadInputException("the duration is not a number or a length such as 0:05:20, 5 min or PT5M");
        }
    }

    private static long millis(double count, TimeScale scale) {
        return Math.round(count * (double) scale.nanos() / 1e6);
    }

    private double number(Field field, String text) {
        long whole = Numbers.digits(text);
        return whole >= 0 ? (double) whole : Numbers.parse(field.label(), text, format.decimal());
    }

    private @Nullable String cell(@Nullable String[] cells, Field field) {
        Integer place = places.get(field);
        return place == null ? null : place < cells.length ? cells[place] : "";
    }

    private String required(@Nullable String[] cells, Field field) {
        String cell = cell(cells, field);
        if (cell == null) {
            throw new BadInputException("the " + field.label() + " is missing"
                    + (paths.containsKey(field) ? ": the record has nothing at '" + paths.get(field) + "'" : ""));
        }
        return cell;
    }
}
