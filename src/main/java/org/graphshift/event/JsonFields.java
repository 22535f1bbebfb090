package org.graphshift.event;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Picks values out of JSON objects by paths such as {@code badge.id} or {@code pair.0}, without building a tree. */
public final class JsonFields {
    public static final JsonFactory JSON = new JsonFactoryBuilder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Limits.MAX_NESTING)
                    .maxStringLength(Limits.MAX_RECORD_BYTES)
                    .build())
            .build();

    private static final class Step {
        private final Map<String, Step> next = new HashMap<>();
        private int place = -1;
    }

    private final List<String> paths;
    private final boolean takesBooleans;
    private final Step root = new Step();
    private final FlatJson flat;

    /** Takes distinct paths, and whether true and false are values or faults. */
    public JsonFields(List<String> paths, boolean takesBooleans) {
        this.takesBooleans = takesBooleans;
        this.paths = List.copyOf(paths);
        this.flat = new FlatJson(paths);
        for (int place = 0; place < paths.size(); place++) {
            Step step = root;
            for (String name : paths.get(place).split("\\.", -1)) {
                step = step.next.computeIfAbsent(name, unused -> new Step());
            }
            step.place = place;
            // A name may itself hold full stops.
            root.next.computeIfAbsent(paths.get(place), unused -> new Step()).place = place;
        }
    }

    /** The text at each path of a record that is one object; null where there is none. */
    public @Nullable String[] read(byte[] record) {
        Limits.checkRecord(record.length);
        @Nullable String[] plain = flat.read(record);
        if (plain != null) {
            return plain;
        }
        try (JsonParser parser = JSON.createParser(record)) {
            parser.nextToken();
            @Nullable String[] cells = read(parser);
            checkEnd(parser);
            return cells;
        } catch (IOException e) {
            throw malformed(e);
        }
    }

    /** The text at each path of the object that the parser stands at the start of. */
    public @Nullable String[] read(JsonParser parser) throws IOException {
        checkObject(parser);
        @Nullable String[] cells = new String[paths.size()];
        readValue(parser, root, cells);
        return cells;
    }

    /** Names the fault without Jackson's message, which quotes the record. */
    public static BadInputException malformed(IOException fault) {
        return new BadInputException(
                fault instanceof StreamConstraintsException
                        ? "the JSON is nested over " + Limits.MAX_NESTING + " deep or has an overlong value"
                        : "the record is not valid JSON");
    }

    static void checkObject(JsonParser parser) {
        if (parser.currentToken() != JsonToken.START_OBJECT) {
            throw new BadInputException("the record is not a JSON object");
        }
    }

    public static void checkEnd(JsonParser parser) throws IOException {
        if (parser.nextToken() != null) {
            throw new BadInputException("the record holds more than one JSON value");
        }
    }

    /** The text of a single value, or null for JSON's null. The number 7.0 is 7, as it is to JSON. */
    static @Nullable String text(JsonParser parser) throws IOException {
        JsonToken token = parser.currentToken();
        if (token == JsonToken.VALUE_NULL) {
            return null;
        }
        String text = parser.getText();
        return token == JsonToken.VALUE_NUMBER_FLOAT ? number(text) : text;
    }

    static String number(String text) {
        return text.endsWith(".0") ? text.substring(0, text.length() - 2) : text;
    }

    private void readValue(JsonParser parser, @Nullable Step step, @Nullable String[] cells) throws IOException {
        JsonToken token = parser.currentToken();
        if (step == null) {
            parser.skipChildren();
        } else if (!token.isStructStart()) {
            if (step.place >= 0) {
                if (token.isBoolean() && !takesBooleans) {
                    throw new BadInputException("the field " + paths.get(step.place) + " is not text or a number");
                }
                cells[step.place] = text(parser);
            }
        } else if (step.next.isEmpty()) {
            throw new BadInputException("the field " + paths.get(step.place) + " is not a single value");
        } else if (token == JsonToken.START_OBJECT) {
            for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
                parser.nextToken();
                readValue(parser, step.next.get(name), cells);
            }
        } else {
            for (int index = 0; parser.nextToken() != JsonToken.END_ARRAY; index++) {
                readValue(parser, step.next.get(Integer.toString(index)), cells);
            }
        }
    }
}
