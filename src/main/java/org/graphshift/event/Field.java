package org.graphshift.event;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** What a column of a table, or a field of a JSON record, tells of a contact. */
public enum Field {
    TIME,
    /** The date, where {@link #TIME} holds only the time of day. */
    DATE,
    END,
    /** The date, where {@link #END} holds only the time of day. */
    END_DATE,
    DURATION,
    SOURCE,
    TARGET,
    WEIGHT,
    NETWORK,
    SIGNAL;

    /** The name in options, in messages and in the JSON of the edges topic. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    public static Field of(String label) {
        for (Field field : values()) {
            if (field.label().equalsIgnoreCase(label.strip())) {
                return field;
            }
        }
        throw new BadInputException("'" + label + "' is not one of " + labels());
    }

    public static String labels() {
        return Arrays.stream(values()).map(Field::label).collect(Collectors.joining(", "));
    }
}
