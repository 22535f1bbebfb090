package org.graphshift.event;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the event in a topic's record. One instance serves one thread. */
public final class RecordParser {
    private final RecordFormat format;
    private final JsonFields json;
    private final EventAssembler assembler;
    private final CharsetDecoder utf8 = StandardCharsets.UTF_8.newDecoder();

    public RecordParser(RecordFormat format) {
        this.format = format;
        List<String> paths = format.paths().values().stream().distinct().toList();
        Map<Field, Integer> places = new EnumMap<>(Field.class);
        format.paths().forEach((field, path) -> places.put(field, paths.indexOf(path)));
        this.json = new JsonFields(paths, false);
        this.assembler = new EventAssembler(
                format.columns().isEmpty() ? places : format.columns(), format.paths(), format.values());
    }

    /**
     * The event, or null if its signal is too weak.
     *
     * @throws BadInputException if the record is malformed or past the {@link Limits}; the message quotes none of it
     */
    public @Nullable EdgeEvent parse(
            byte @Nullable [] value, byte @Nullable [] key, String topic, long recordTimeMillis) {
        if (value == null || value.length == 0) {
            throw new BadInputException("the record has no value");
        }
        @Nullable String[] cells = format.columns().isEmpty() ? json.read(value) : split(text("value", value));
        String network = switch (format.networkFrom()) {
            case FIELD -> assembler.network(cells);
            case KEY -> Names.composed(text("key", key));
            case TOPIC -> topic;
        };
        if (format.usesRecordTime() && recordTimeMillis < 0) {
            throw new BadInputException("the record has no timestamp");
        }
        return assembler.assemble(
                cells, network, format.usesRecordTime() ? recordTimeMillis : assembler.timeMillis(cells));
    }

    /** Splits at the first separator that gives the columns that the format names. */
    private String[] split(String line) {
        int needed = format.columns().values().stream()
                .mapToInt(place -> place + 1)
                .max()
                .orElse(0);
        for (Separator separator : Separator.values()) {
            if (separator.occursIn(line)) {
                String[] cells = separator.split(line.strip());
                if (cells.length >= needed) {
                    return cells;
                }
            }
        }
        throw new BadInputException("the record has fewer than the " + needed + " cells that --columns names");
    }

    private String text(String what, byte @Nullable [] bytes) {
        if (bytes == null) {
            throw new BadInputException("the record has no " + what);
        }
        Limits.checkRecord(bytes.length);
        try {
            return utf8.decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException e) {
            throw new BadInputException("the record's " + what + " is not UTF-8 text");
        }
    }
}
