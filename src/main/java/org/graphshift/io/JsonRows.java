package org.graphshift.io;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.graphshift.event.BadInputException;
import org.graphshift.event.Field;
import org.graphshift.event.JsonFields;
import org.graphshift.event.Names;
import org.jspecify.annotations.Nullable;

/** JSON Lines, or one array of objects, as a table. Its first row, at line 0, holds the paths of the fields. */
final class JsonRows implements Rows {
    /** Records may leave these out, so they can first appear anywhere in a file. */
    private static final List<Field> OPTIONAL = List.of(Field.WEIGHT, Field.NETWORK, Field.DURATION, Field.END);

    private final @Nullable Lines lines;
    private @Nullable JsonParser parser;
    private final List<String> paths;
    private final JsonFields fields;
    private boolean hasGivenPaths;
    private long line;

    private JsonRows(Input input, TableFormat format, boolean isLines, List<String> paths) throws IOException {
        this.lines = isLines ? new Lines(input, format.encoding()) : null;
        this.parser = isLines ? null : JsonFields.JSON.createParser(input.text(format.encoding()));
        this.paths = paths;
        this.fields = new JsonFields(paths, true);
    }

    static Table table(Input input, TableFormat format) throws IOException {
        String firstLine =
                input.start(format.encoding()).lines().findFirst().orElse("").strip();
        boolean isLines = firstLine.startsWith("{") && firstLine.length() > 1;
        Set<String> found = new LinkedHashSet<>();
        try (JsonRows rows = new JsonRows(input, format, isLines, List.of())) {
            rows.collectPaths(found);
        }
        // A path into an array is not among those found, and one that names a found field in another case is.
        List<String> plain = found.stream().map(Headings::plain).toList();
        format.fields().values().stream()
                .filter(path -> !plain.contains(Headings.plain(path)))
                .forEach(found::add);
        List<String> paths = new ArrayList<>(found);
        if (Headings.hasEnds(Headings.places(paths, format.fields()))) {
            OPTIONAL.stream()
                    .filter(field -> !Headings.places(paths, format.fields()).containsKey(field))
                    .forEach(field -> paths.add(field.label()));
        }
        if (paths.isEmpty() && !firstLine.matches("\\[\\s*]")) {
            throw input.fault("it is not valid JSON, with an object for each row");
        }
        return Table.of(
                input,
                isLines ? "JSON Lines" : "JSON",
                () -> new JsonRows(input, format, isLines, paths),
                List.of(),
                true,
                Table.MAX_COLUMNS);
    }

    @Override
    public String @Nullable [] next() throws IOException {
        if (!hasGivenPaths) {
            hasGivenPaths = true;
            return paths.toArray(String[]::new);
        }
        try {
            JsonParser record = nextRecord();
            if (record == null) {
                return null;
            }
            String[] cells = fields.read(record);
            if (lines != null) {
                JsonFields.checkEnd(record);
            }
            for (int column = 0; column < cells.length; column++) {
                cells[column] = cells[column] == null ? null : Names.trimmed(cells[column]);
            }
            if (Row.width(cells) == 0) {
                throw new BadInputException("the record has none of the fields of the others");
            }
            return cells;
        } catch (JsonProcessingException e) {
            if (lines == null) {
                throw new IOException("the JSON is not valid after line " + line, e);
            }
            throw JsonFields.malformed(e);
        }
    }

    @Override
    public long line() {
        return line;
    }

    @Override
    public void close() throws IOException {
        if (parser != null) {
            parser.close();
        }
        if (lines != null) {
            lines.close();
        }
    }

    /** A parser at the start of the next record, or null at the end. */
    private @Nullable JsonParser nextRecord() throws IOException {
        if (lines != null) {
            String text = lines.next();
            while (text != null && (text.isBlank() || text.startsWith("#"))) {
                text = lines.next();
            }
            line = lines.number();
            if (parser != null) {
                parser.close();
            }
            parser = text == null ? null : JsonFields.JSON.createParser(text);
            return parser == null || parser.nextToken() == null ? null : parser;
        }
        for (JsonToken token = parser == null ? null : parser.nextToken();
                parser != null && token != null;
                token = parser.nextToken()) {
            boolean isOuterArray = (token == JsonToken.START_ARRAY
                            && parser.getParsingContext().getNestingDepth() == 1)
                    || token == JsonToken.END_ARRAY;
            if (!isOuterArray) {
                line = parser.currentTokenLocation().getLineNr();
                return parser;
            }
        }
        return null;
    }

    private void collectPaths(Set<String> found) throws IOException {
        for (int records = 0; records < Table.TOP_ROWS; records++) {
            try {
                JsonParser record = nextRecord();
                if (record == null) {
                    return;
                }
                collectPaths(record, "", found);
            } catch (JsonProcessingException e) {
                // The pass that reads the rows reports the fault. Only lines can be read on from one.
                if (lines == null) {
                    return;
                }
            }
        }
    }

    private static void collectPaths(JsonParser record, String prefix, Set<String> found) throws IOException {
        if (record.currentToken() != JsonToken.START_OBJECT) {
            record.skipChildren();
            return;
        }
        for (String name = record.nextFieldName(); name != null; name = record.nextFieldName()) {
            if (record.nextToken().isStructStart()) {
                collectPaths(record, prefix + name + ".", found);
            } else {
                found.add(prefix + name);
                Table.checkWidth(found.size(), Table.MAX_COLUMNS);
            }
        }
    }
}
