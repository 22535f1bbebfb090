package org.graphshift.event;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The fast path of {@link JsonFields}, for what nearly every record is: one object of plain ASCII text and decimal
 * numbers. It declines all else, right or wrong, and so has no errors of its own. One instance serves one thread.
 */
final class FlatJson {
    private static final int DECLINED = -1;
    private static final int MAX_NUMBER_BYTES = 100;
    private static final int MAX_TEXT_BYTES = 1000;

    private final byte[][] names;

    /** Takes the field names, in the order of their cells. */
    FlatJson(List<String> names) {
        this.names = names.stream()
                .map(name -> name.getBytes(StandardCharsets.UTF_8))
                .toArray(byte[][]::new);
    }

    /** The text of each field, or null if the record is not of the plain sort. */
    @Nullable
    String @Nullable [] read(byte[] json) {
        @Nullable String[] cells = new String[names.length];
        int at = skipSpace(json, 0);
        int before = '{';
        while (byteAt(json, at) == before) {
            int name = skipSpace(json, at + 1);
            int nameEnd = endOfText(json, name);
            if (nameEnd == DECLINED || byteAt(json, skipSpace(json, nameEnd)) != ':') {
                return null;
            }
            int value = skipSpace(json, skipSpace(json, nameEnd) + 1);
            boolean text = byteAt(json, value) == '"';
            int end = text ? endOfText(json, value) : endOfNumber(json, value);
            if (end == DECLINED) {
                return null;
            }
            int place = place(json, name + 1, nameEnd - 1);
            if (place >= 0) {
                cells[place] = text ? ascii(json, value + 1, end - 1) : JsonFields.number(ascii(json, value, end));
            }
            at = skipSpace(json, end);
            before = ',';
        }
        return before == ',' && byteAt(json, at) == '}' && skipSpace(json, at + 1) == json.length ? cells : null;
    }

    private int place(byte[] json, int from, int until) {
        for (int place = 0; place < names.length; place++) {
            byte[] name = names[place];
            if (name.length == until - from) {
                // For a few bytes, this is quicker than Arrays.equals.
                int same = 0;
                while (same < name.length && name[same] == json[from + same]) {
                    same++;
                }
                if (same == name.length) {
                    return place;
                }
            }
        }
        return -1;
    }

    /** The place after the closing quote. */
    private static int endOfText(byte[] json, int start) {
        if (byteAt(json, start) != '"') {
            return DECLINED;
        }
        int limit = Math.min(json.length, start + MAX_TEXT_BYTES);
        // Bytes beyond ASCII are negative.
        for (int at = start + 1; at < limit && json[at] >= ' ' && json[at] != '\\'; at++) {
            if (json[at] == '"') {
                return at + 1;
            }
        }
        return DECLINED;
    }

    private static int endOfNumber(byte[] json, int start) {
        int first = byteAt(json, start) == '-' ? start + 1 : start;
        int end = endOfDigits(json, first);
        if (end == DECLINED || (json[first] == '0' && end > first + 1)) {
            return DECLINED;
        }
        end = byteAt(json, end) == '.' ? endOfDigits(json, end + 1) : end;
        return end - start > MAX_NUMBER_BYTES ? DECLINED : end;
    }

    private static int endOfDigits(byte[] json, int start) {
        int at = start;
        while (at < json.length && json[at] >= '0' && json[at] <= '9') {
            at++;
        }
        return at == start ? DECLINED : at;
    }

    private static int skipSpace(byte[] json, int start) {
        int at = start;
        while (at < json.length && (json[at] == ' ' || json[at] == '\n')) {
            at++;
        }
        return at;
    }

    private static int byteAt(byte[] json, int at) {
        return at < json.length ? json[at] : 0;
    }

    private static String ascii(byte[] json, int from, int until) {
        return new String(json, from, until - from, StandardCharsets.ISO_8859_1);
    }
}
