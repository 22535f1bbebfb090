package org.graphshift.io;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.graphshift.event.BadInputException;
import org.graphshift.event.EventAssembler;
import org.graphshift.event.Field;
import org.graphshift.event.Numbers;
import org.graphshift.event.TimeFormat;
import org.graphshift.event.TimeScale;
import org.graphshift.event.ValueFormat;

/** A table of contacts or edges, with its layout and the format of its values settled. */
record ContactTable(Table table, TableFormat format, Body body, Columns columns, ValueFormat values) {
    private static final List<Field> NUMERIC = List.of(Field.WEIGHT, Field.DURATION, Field.SIGNAL);

    /**
     * Settles the tables that have rows of data.
     *
     * @param needsTime false where only the edges matter, and times are read only to measure intervals
     */
    static List<ContactTable> of(List<Input> inputs, TableFormat format, ValueFormat given, boolean needsTime) {
        List<ContactTable> tables = new ArrayList<>();
        for (Input input : inputs) {
            Table table = Table.of(input, format);

            Body body = table.top().isEmpty() ? null : HeaderSearch.body(table, format);
            try {
                if (body != null && !body.sample().isEmpty()) {
                    Columns columns = ColumnSearch.columns(body, format, needsTime);
                    Body wide = body.withWidthOf(format.columns().size());
                    tables.add(new ContactTable(table, format, wide, columns, values(body, columns, given, needsTime)));
                }
            } catch (BadInputException e) {
                throw input.fault(String.valueOf(e.getMessage()));
            }
        }
        if (given.times().pattern() != null || given.times().order() != TimeFormat.DateOrder.UNKNOWN) {
            return tables;
        }
        TimeFormat.DateOrder order = TimeSearch.order(tables.stream()
                .filter(table -> needsTime || table.columns.has(Field.END))
                .toList());
        return tables.stream()
                .map(one -> new ContactTable(
                        one.table,
                        format,
                        one.body,
                        one.columns,
                        one.values.with(one.values.times().with(order))))
                .toList();
    }

    Input input() {
        return table.input();
    }

    EventAssembler assembler() {
        return new EventAssembler(columns.places(), Map.of(), values);
    }

    /** Hands over the rows, refusing those where a node has lost its id or a number is in doubt. */
    void forEach(BadRows badRows, Consumer<String[]> sink) {
        int source = columns.of(Field.SOURCE);
        int target = columns.of(Field.TARGET);
        IdCheck sources = IdCheck.of("node", body.column(source), format);
        // In a network of two kinds of node, such as people and countries, each column has ids of its own sort.
        IdCheck targets = body.overlap(source, target) > 0 ? sources : IdCheck.of("node", body.column(target), format);
        boolean doubtsPoints = table.mayGroupWithPoints() && values.decimal() == Numbers.Mark.UNKNOWN;
        Field[] doubted = NUMERIC.stream()
                .filter(field -> doubtsPoints && columns.has(field))
                .toArray(Field[]::new);
        table.forEach(body, badRows, cells -> {
            for (Field field : doubted) {
                Numbers.checkPoint(field.label(), Row.cell(cells, columns.of(field)));
            }
            sources.check(Row.cell(cells, source));
            targets.check(Row.cell(cells, target));
            sink.accept(cells);
        });
    }

    List<String> sampleOfDates() {
        return sample(columns.has(Field.DATE) ? Field.DATE : Field.TIME);
    }

    void forEachDate(Consumer<String> sink) {
        int column = columns.of(columns.has(Field.DATE) ? Field.DATE : Field.TIME);
        table.forEach(body, new BadRows(true), cells -> sink.accept(Row.cell(cells, column)));
    }

    /** For people: "comma-separated, a header, columns time,source,target". */
    String describeLayout() {
        return table.kind()
                + (body.titleRows() == 0 ? "" : ", " + Notes.counted(body.titleRows(), "title row"))
                + (table.isKeyed() ? "" : body.header().isEmpty() ? ", no header" : ", a header")
                + ", columns " + Notes.printable(String.join(",", columns.names(body.width())))
                + describeUnused();
    }

    /** A column of durations or weights under an unusual heading would else be lost without a word. */
    private String describeUnused() {
        List<String> names = columns.names(body.width());
        List<String> unused = IntStream.range(0, names.size())
                .filter(column ->
                        names.get(column).equals("_") && !body.heading(column).isEmpty())
                .mapToObj(column -> Notes.quoted(body.heading(column)))
                .toList();
        return unused.isEmpty() ? "" : " (not using " + Notes.some(unused) + ")";
    }

    String describeTimes() {
        boolean hasDurations =
                columns.has(Field.DURATION) && !sample(Field.DURATION).isEmpty();
        return TimeSearch.describe(values.times(), sampleOfDates())
                + (hasDurations && !columns.has(Field.END)
                        ? ", durations in " + values.durationScale().label()
                        : "");
    }

    List<String> sample(Field field) {
        return columns.has(field) ? body.column(columns.of(field)) : List.of();
    }

    private static ValueFormat values(Body body, Columns columns, ValueFormat given, boolean needsTime) {
        if (given.minSignal() != null && !columns.has(Field.SIGNAL)) {
            throw new BadInputException("--min-signal needs a column of signal strengths;"
                    + " name it 'signal' in --columns, or give --fields signal=HEADING");
        }
        if (needsTime && columns.has(Field.DATE)) {
            TimeSearch.checkTimesOfDay(body.column(columns.of(Field.TIME)), given.times());
        }
        TimeFormat times = needsTime && !columns.has(Field.DATE)
                ? TimeSearch.scale(body, columns.of(Field.TIME), given.times())
                : given.times();
        Numbers.Mark decimal = given.decimal() != Numbers.Mark.UNKNOWN
                ? given.decimal()
                : Cells.decimalMark(NUMERIC.stream()
                        .filter(columns::has)
                        .flatMap(field -> body.column(columns.of(field)).stream())
                        .toList());
        TimeScale unit = columns.has(Field.DURATION) && given.durationScale() == TimeScale.AUTO
                ? Headings.unit(body.heading(columns.of(Field.DURATION)), Field.DURATION)
                : null;
        return new ValueFormat(
                times, unit == null ? given.durationUnit() : unit, decimal, given.minSignal(), given.network());
    }
}
