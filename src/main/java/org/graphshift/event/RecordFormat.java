package org.graphshift.event;

import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;

/**
 * How the records of a topic hold their events.
 *
 * @param paths where each field is in a JSON value, such as {@code badge.id}; by default, under its own name
 * @param columns each field's place in a value that is a line of CSV; empty when values are JSON
 * @param usesRecordTime whether the record's timestamp is the time of the event
 */
public record RecordFormat(
        Map<Field, String> paths,
        Map<Field, Integer> columns,
        ValueFormat values,
        boolean usesRecordTime,
        NetworkFrom networkFrom) {

    public enum NetworkFrom {
        FIELD,
        KEY,
        TOPIC
    }

    /** The JSON of the edges topic. */
    public static final RecordFormat DEFAULT =
            new RecordFormat(Map.of(), Map.of(), ValueFormat.of(TimeFormat.ofEdgesTopic()), false, NetworkFrom.FIELD);

    public RecordFormat {
        Map<Field, String> all = new EnumMap<>(Field.class);
        all.putAll(paths);
        for (Field field : Field.values()) {
            boolean onlyIfAsked = field == Field.DATE
                    || field == Field.END_DATE
                    || (field == Field.SIGNAL && values.minSignal() == null);
            if (!onlyIfAsked && !paths.containsValue(field.label())) {
                all.putIfAbsent(field, field.label());
            }
        }
        paths = Collections.unmodifiableMap(all);
        columns = Map.copyOf(columns);
        for (Field field : Field.values()) {
            boolean isNeeded = switch (field) {
                case SOURCE, TARGET -> true;
                case TIME -> !usesRecordTime;
                case SIGNAL -> values.minSignal() != null;
                default -> false;
            };
            if (isNeeded && !columns.isEmpty() && !columns.containsKey(field)) {
                throw new BadInputException("--columns names no " + field.label());
            }
        }
    }
}
