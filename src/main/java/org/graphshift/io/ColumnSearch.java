package org.graphshift.io;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.graphshift.event.BadInputException;
import org.graphshift.event.Field;
import org.graphshift.event.Numbers;
import org.graphshift.event.SpeltTimes;

/** Finds what the columns of a table of contacts hold, from the user's word, the header or the cells, in that order. */
final class ColumnSearch {
    /** Far more shared values between two columns than between two others show which two hold the same nodes. */
    private static final double CLEAR_LEAD = 4;

    private static final double SOME_OVERLAP = 0.1;
    private static final int ROWS_FOR_OVERLAP = 20;

    private final Body body;
    private final TableFormat format;
    private final boolean needsTime;
    private final Map<Field, Integer> places = new EnumMap<>(Field.class);
    private final List<Columns.Attribute> attributes = new ArrayList<>();

    private ColumnSearch(Body body, TableFormat format, boolean needsTime) {
        this.body = body;
        this.format = format;
        this.needsTime = needsTime;
    }

    /** Throws a {@link BadInputException} that names the option to give, where the table is ambiguous. */
    static Columns columns(Body body, TableFormat format, boolean needsTime) {
        ColumnSearch search = new ColumnSearch(body, format, needsTime);
        return format.columns().isEmpty() ? search.found() : search.given();
    }

    private Columns given() {
        Columns given = Columns.parse(format.columns());
        places.putAll(given.places());
        if (!places.containsKey(Field.TIME) && places.containsKey(Field.DATE)) {
            places.put(Field.TIME, places.remove(Field.DATE));
        }
        if (!places.containsKey(Field.END) && places.containsKey(Field.END_DATE)) {
            places.put(Field.END, places.remove(Field.END_DATE));
        }
        for (Field field : List.of(Field.TIME, Field.SOURCE, Field.TARGET)) {
            if (!places.containsKey(field) && (needsTime || field != Field.TIME)) {
                throw new BadInputException("--columns names no " + field.label());
            }
        }
        int widest = body.sample().stream().mapToInt(Row::width).reduce(body.width(), Math::max);
        if (places.values().stream().anyMatch(column -> column >= widest)) {
            throw new BadInputException(
                    "--columns names " + format.columns().size() + " columns, and the table has " + widest);
        }
        return new Columns(places, given.attributes());
    }

    private Columns found() {
        places.putAll(Headings.places(body.header(), format.fields()));
        format.fields().forEach((field, name) -> {
            if (!places.containsKey(field)) {
                throw new BadInputException("--fields says that the " + field.label() + " is in '" + name
                        + "', and no column has that heading" + listOfHeadings());
            }
        });
        if (!Headings.hasEnds(places)) {
            places.remove(Field.SOURCE);
            places.remove(Field.TARGET);
        }
        findEndDate();
        if (!format.fields().containsKey(Field.TIME)) {
            findTime();
        }
        if (!Headings.hasEnds(places)) {
            findEnds();
        }
        if (needsTime && !places.containsKey(Field.TIME)) {
            throw ambiguous("no column is clearly the time");
        }
        for (Headings.Pair pair : Headings.pairs(body.header())) {
            carry(pair.stem().equals("c") ? "class" : pair.stem(), pair.source(), pair.target());
        }
        return new Columns(places, attributes);
    }

    private void findEndDate() {
        Integer end = places.get(Field.END);
        if (end != null && mostly(SpeltTimes::isTimeOfDay).test(end)) {
            Headings.candidates(body.header(), Field.END).stream()
                    .filter(free(mostly(SpeltTimes::isDate))::contains)
                    .findFirst()
                    .ifPresent(column -> places.putIfAbsent(Field.END_DATE, column));
        }
    }

    private void findTime() {
        places.remove(Field.TIME);
        List<Integer> named = Headings.candidates(body.header(), Field.TIME).stream()
                .filter(column -> !places.containsValue(column))
                .toList();
        List<Integer> dates = free(mostly(SpeltTimes::isDate));
        List<Integer> clocks = free(mostly(SpeltTimes::isTimeOfDay));
        List<Integer> epochs = free(mostly(Cells::isEpoch));
        // What is headed as the time beside a bare date is the time of day in any spelling, and must not be dropped.
        List<Integer> timesOfDay = named.isEmpty() && clocks.size() == 1
                ? clocks
                : Stream.concat(
                                named.stream().filter(clocks::contains),
                                named.stream()
                                        .filter(column -> needsTime
                                                && !dates.contains(column)
                                                && epochs.isEmpty()
                                                && !body.column(column).isEmpty()
                                                && !Headings.namesPeriod(body.heading(column))))
                        .toList();
        if (!timesOfDay.isEmpty()
                && (places.containsKey(Field.DATE) || (dates.size() == 1 && !hasClock(dates.get(0))))) {
            places.computeIfAbsent(Field.DATE, unused -> dates.get(0));
            places.put(Field.TIME, timesOfDay.get(0));
        } else if (!named.isEmpty()) {
            // A start goes with an end. Otherwise, of several columns of times, the finest is the one.
            Comparator<Integer> finest = Comparator.comparing(
                    column -> epochs.contains(column) ? 0 : !dates.contains(column) ? 3 : hasClock(column) ? 1 : 2);
            places.put(
                    Field.TIME,
                    places.containsKey(Field.END)
                            ? named.get(0)
                            : named.stream().min(finest).orElseThrow());
        } else if (dates.size() == 1 || (dates.isEmpty() && epochs.size() == 1 && body.width() > 2)) {
            places.put(Field.TIME, dates.isEmpty() ? epochs.get(0) : dates.get(0));
        } else if (needsTime && body.header().isEmpty()) {
            List<Integer> numbers = free(mostly(Numbers::isPlain));
            if ((numbers.size() == 1 && body.width() == 3) || (numbers.equals(List.of(0, 1, 2)) && startsWithTicks())) {
                places.put(Field.TIME, numbers.get(0));
            }
        }
        preferEpochCopy(epochs);
    }

    /** In {@code t i j} the first column only ever rises, and shares no value with the next two, which share many. */
    private boolean startsWithTicks() {
        long[] first = body.column(0).stream().mapToLong(Numbers::digits).toArray();
        return first.length > ROWS_FOR_OVERLAP
                && first[0] >= 0
                && first[0] < first[first.length - 1]
                && IntStream.range(1, first.length).allMatch(row -> first[row - 1] <= first[row])
                && body.overlap(0, 1) + body.overlap(0, 2) == 0
                && body.overlap(1, 2) > SOME_OVERLAP;
    }

    /** A spelt-out copy may be local time, or rounded, and the epoch is neither. */
    private void preferEpochCopy(List<Integer> epochs) {
        int spelt = places.getOrDefault(Field.DATE, places.getOrDefault(Field.TIME, -1));
        for (int epoch : epochs) {
            if (spelt >= 0 && !places.containsKey(Field.END) && TimeSearch.isCopy(body, spelt, epoch)) {
                places.remove(Field.DATE);
                places.put(Field.TIME, epoch);
                return;
            }
        }
    }

    private void findEnds() {
        boolean hasTime = places.containsKey(Field.TIME);
        IntPredicate isTime = mostly(cell -> SpeltTimes.isDate(cell) || SpeltTimes.isTimeOfDay(cell));
        List<Integer> rest = free(column -> !body.column(column).isEmpty()
                && (body.header().isEmpty() || !body.heading(column).isEmpty())
                && !(hasTime && isTime.test(column) && isCopyOfTime(column)));
        List<Headings.Pair> pairs = Headings.pairs(body.header());
        if (pairs.size() == 1) {
            rest = List.of(pairs.get(0).source(), pairs.get(0).target());
        }
        if (needsTime && !hasTime) {
            throw ambiguous(body.width() < 3 ? "it has no column of times" : "no column is clearly the time");
        }
        if (rest.size() < 2) {
            throw ambiguous("it has no two columns of nodes");
        }
        places.put(Field.SOURCE, rest.get(0));
        places.put(Field.TARGET, rest.get(1));
        boolean isSettled = rest.size() == 2
                || (body.header().isEmpty()
                        && switch (rest.size()) {
                            case 3 -> takesWeight(rest.get(0), rest.get(1), rest.get(2), hasTime);
                            case 4 ->
                                hasTime
                                        && !mostly(Cells::isValue).test(rest.get(2))
                                        && carry("class", rest.get(2), rest.get(3));
                            default -> false;
                        });
        if (!isSettled) {
            throw ambiguous("it is not clear what its " + body.width() + " columns hold");
        }
    }

    private boolean isCopyOfTime(int column) {
        return TimeSearch.isCopy(body, column, places.getOrDefault(Field.TIME, -1));
    }

    /** Beside a time, a third number may be a weight, a duration or a signal. Without one, it is the usual weight. */
    private boolean takesWeight(int source, int target, int third, boolean hasTime) {
        if (body.column(third).stream().allMatch("1"::equals)) {
            return true;
        }
        boolean lastTwoAreNodes = body.sample().size() > ROWS_FOR_OVERLAP
                && body.overlap(target, third) > CLEAR_LEAD * body.overlap(source, target) + SOME_OVERLAP;
        places.put(Field.WEIGHT, third);
        return !hasTime && !lastTwoAreNodes && mostly(Numbers::isNumber).test(third);
    }

    /** Takes two columns as an attribute of the two ends if, in the sample, each node keeps one value. */
    private boolean carry(String name, int ofSource, int ofTarget) {
        if (places.containsValue(ofSource) || places.containsValue(ofTarget) || Headings.field(name) != null) {
            return false;
        }
        List<Columns.Attribute> both = List.of(
                new Columns.Attribute(Field.SOURCE, name, ofSource),
                new Columns.Attribute(Field.TARGET, name, ofTarget));
        Map<String, String> values = new HashMap<>();
        for (Row row : body.sample()) {
            for (Columns.Attribute attribute : both) {
                String value = row.cell(attribute.column());
                String node = row.cell(places.getOrDefault(attribute.end(), 0));
                if (!value.isEmpty()
                        && !values.computeIfAbsent(node, unused -> value).equals(value)) {
                    return false;
                }
            }
        }
        return attributes.addAll(both);
    }

    private boolean hasClock(int column) {
        return Cells.mostly(
                body.column(column), cell -> SpeltTimes.withoutMidnight(cell).contains(":"));
    }

    private IntPredicate mostly(Predicate<String> test) {
        return column -> Cells.mostly(body.column(column), test);
    }

    private List<Integer> free(IntPredicate test) {
        return IntStream.range(0, body.width())
                .filter(column -> !places.containsValue(column) && test.test(column))
                .boxed()
                .toList();
    }

    private BadInputException ambiguous(String why) {
        List<String> example =
                new ArrayList<>(needsTime ? List.of("time", "source", "target") : List.of("source", "target"));
        while (example.size() < Math.min(body.width(), 8)) {
            example.add("_");
        }
        return new BadInputException(why + listOfHeadings() + ". Name the columns in their order, as in --columns "
                + String.join(",", example) + " (others: weight, end, duration, signal, network; _ skips one)"
                + (body.header().isEmpty() ? "" : ", or by heading, as in --fields source=HEADING,target=HEADING"));
    }

    private String listOfHeadings() {
        List<String> shown = body.header().stream().map(Notes::quoted).toList();
        return shown.isEmpty() ? ", and it has no header" : "; its headings are " + Notes.some(shown);
    }
}
