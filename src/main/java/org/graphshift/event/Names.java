package org.graphshift.event;

import java.text.Normalizer;
import java.util.regex.Pattern;

/** Ids and other names. They are opaque, except that text which Unicode calls equivalent is the same name. */
public final class Names {
    private static final char FIRST_COMBINING_MARK = 0x300;

    private Names() {}

    /** Drops the padding around a cell: spaces, no-break spaces, control characters and byte-order marks. */
    public static String trimmed(String cell) {
        int start = 0;
        int end = cell.length();
        while (start < end && isPadding(cell.charAt(start))) {
            start++;
        }
        while (end > start && isPadding(cell.charAt(end - 1))) {
            end--;
        }
        return cell.substring(start, end);
    }

    /** Finds a name in free text, where it is no part of a longer word. */
    public static Pattern mention(String name) {
        return Pattern.compile("(?<![\\p{L}\\p{N}])" + Pattern.quote(name) + "(?![\\p{L}\\p{N}])");
    }

    private static boolean isPadding(char c) {
        return c <= ' ' || (c >= 0xA0 && (Character.isSpaceChar(c) || c == 0xFEFF));
    }

    /** Composes accents, which macOS stores apart from their letters. Refuses what JSON can escape but is no text. */
    public static String composed(String name) {
        for (int i = 0; i < name.length(); i++) {
            if (name.charAt(i) >= FIRST_COMBINING_MARK) {
                if (name.codePoints().anyMatch(c -> c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE)) {
                    throw new BadInputException("a name holds half of a Unicode character");
                }
                // Normalising takes quadratic time on a long run of marks, and such a name is refused anyway.
                return name.length() > 4 * Limits.MAX_ID_CHARS ? name : Normalizer.normalize(name, Normalizer.Form.NFC);
            }
        }
        return name;
    }
}
