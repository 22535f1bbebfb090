package org.graphshift.cli;

import java.time.LocalTime;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.graphshift.event.BadInputException;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.Field;
import org.graphshift.event.Numbers;
import org.graphshift.event.TimeFormat;
import org.graphshift.event.TimeParser;
import org.graphshift.event.TimeScale;
import org.graphshift.event.ValueFormat;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where the fields of a contact are and how their values are written, in files and topics alike. */
final class FieldOptions {
    @Option(
            names = "--columns",
            split = ",",
            paramLabel = "NAME",
            description = "What each column holds, in order: time, date, end, duration, source, target, weight,"
                    + " signal, network, source.NAME or target.NAME for a node attribute, or _ to skip it."
                    + " Overrides a header.")
    private @Nullable List<String> columns;

    @Option(
            names = "--fields",
            split = ",",
            paramLabel = "FIELD=NAME",
            description = "Your own heading or JSON path for a field, as in source=badge.id,target=peer.")
    private @Nullable List<String> fields;

    @Option(
            names = "--origin",
            paramLabel = "INSTANT",
            description = "The start that times count from, in seconds or --time-unit: 2024-02-05T00:00:00Z.")
    private @Nullable String origin;

    @Option(
            names = "--time-unit",
            paramLabel = "UNIT",
            description = "What numeric times count: s, ms, us, ns, min, h, d, step, year or spreadsheet."
                    + " Default: the unit since 1970 that their size shows.")
    private @Nullable String timeUnit;

    @Option(
            names = "--time-pattern",
            paramLabel = "PATTERN",
            description = "An unusual spelling of times, as 'dd.MM.yyyy HH.mm' or '%%d.%%m.%%Y %%H.%%M'.")
    private @Nullable String timePattern;

    @Option(
            names = "--date-order",
            paramLabel = "dmy|mdy",
            description = "Whether 03/04/2024 starts with the day or the month, where no date shows it.")
    private @Nullable String dateOrder;

    @Option(
            names = "--duration-unit",
            paramLabel = "UNIT",
            description = "What durations count: ms, s, min, h or d. Default: the unit in their heading, or s.")
    private @Nullable String durationUnit;

    @Option(
            names = "--decimal",
            paramLabel = "point|comma",
            description = "The decimal mark, where numbers such as 1,234 leave it open.")
    private @Nullable String decimal;

    @Option(
            names = "--min-signal",
            paramLabel = "NUMBER",
            description = "Leave out events whose signal strength is below this, such as -80.")
    private @Nullable Double minSignal;

    List<String> columns() {
        return columns == null ? List.of() : columns;
    }

    Map<Field, String> fields() {
        Map<Field, String> named = new EnumMap<>(Field.class);
        for (String field : fields == null ? List.<String>of() : fields) {
            String[] parts = field.split("=", 2);
            if (parts.length < 2 || parts[1].isBlank()) {
                throw new BadInputException("--fields takes pairs such as source=badge, not '" + field + "'");
            }
            named.put(Field.of(parts[0]), parts[1].strip());
        }
        return named;
    }

    ValueFormat values(ZoneId zone, LocalTime dayStart) {
        TimeFormat.DateOrder order = choice("--date-order", dateOrder, TimeFormat.DateOrder.UNKNOWN);
        TimeFormat times = new TimeFormat(
                zone,
                dayStart,
                scale(timeUnit),
                originMillis(TimeFormat.in(zone).with(order)),
                timePattern,
                order);
        return new ValueFormat(
                times,
                scale(durationUnit),
                choice("--decimal", decimal, Numbers.Mark.UNKNOWN),
                minSignal,
                EdgeEvent.DEFAULT_NETWORK);
    }

    /** The constant that an option names in any letter case, or {@code otherwise} if the option is absent. */
    static <E extends Enum<E>> E choice(String option, @Nullable String name, E otherwise) {
        if (name == null) {
            return otherwise;
        }
        List<E> all = Arrays.asList(otherwise.getDeclaringClass().getEnumConstants());
        List<String> names =
                all.stream().map(one -> one.name().toLowerCase(Locale.ROOT)).toList();
        int index = names.indexOf(name.toLowerCase(Locale.ROOT));
        if (index < 0) {
            List<String> offered =
                    names.stream().filter(one -> !one.equals("unknown")).toList();
            throw new BadInputException(option + " takes " + String.join(" or ", offered) + ", not '" + name + "'");
        }
        return all.get(index);
    }

    private @Nullable Long originMillis(TimeFormat format) {
        try {
            return origin == null ? null : new TimeParser(format).parse(origin);
        } catch (BadInputException e) {
            throw new BadInputException(
                    "--origin takes a date or a time such as 2024-02-05T00:00:00Z, not '" + origin + "'");
        }
    }

    private static TimeScale scale(@Nullable String unit) {
        return unit == null ? TimeScale.AUTO : TimeScale.of(unit);
    }
}
