package org.graphshift.io;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.graphshift.event.BadInputException;
import org.graphshift.event.Field;
import org.graphshift.event.Limits;

/**
 * What each column of a table of contacts holds.
 *
 * @param places the column of each field, from 0
 * @param attributes the columns that describe one end of the contact
 */
public record Columns(Map<Field, Integer> places, List<Attribute> attributes) {
    /** An attribute of the node in the field {@code end}. */
    public record Attribute(Field end, String name, int column) {}

    /** Reads a name for each column: a field, {@code source.NAME} or {@code target.NAME}, or {@code _} for none. */
    public static Columns parse(List<String> names) {
        Map<Field, Integer> places = new EnumMap<>(Field.class);
        List<Attribute> attributes = new ArrayList<>();
        for (int column = 0; column < names.size(); column++) {
            String[] parts = names.get(column).strip().split("\\.", 2);
            if (parts[0].equals("_")) {
                continue;
            }
            Field field = Headings.field(parts[0]);
            if (field == null || (parts.length == 2 && field != Field.SOURCE && field != Field.TARGET)) {
                throw new BadInputException("--columns cannot take '" + names.get(column) + "': use " + Field.labels()
                        + ", source.NAME, target.NAME, or _ to skip a column");
            }
            if (parts.length == 2) {
                Limits.checkName("attribute name", parts[1]);
                attributes.add(new Attribute(field, parts[1], column));
            } else if (places.put(field, column) != null) {
                throw new BadInputException("--columns names the " + field.label() + " twice");
            }
        }
        return new Columns(places, attributes);
    }

    boolean has(Field field) {
        return places.containsKey(field);
    }

    /** A field's column, or -1. */
    int of(Field field) {
        return places.getOrDefault(field, -1);
    }

    /** The names that {@link #parse} reads. */
    List<String> names(int width) {
        List<String> names = new ArrayList<>();
        while (names.size() < width) {
            names.add("_");
        }
        places.forEach((field, column) -> names.set(column, field.label()));
        attributes.forEach(attribute -> names.set(attribute.column, attribute.end.label() + "." + attribute.name));
        return names;
    }
}
