package org.graphshift.io;

import java.util.Locale;

/** Pieces of what readers tell people. */
final class Notes {
    private static final int MAX_QUOTED_CHARS = 40;

    private Notes() {}

    /** "1 row", "1,200 rows". */
    static String counted(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }

    /** Text from a file, cut short and without the control characters that a terminal would obey. */
    static String quoted(String text) {
        String shown = text.length() > MAX_QUOTED_CHARS ? text.substring(0, MAX_QUOTED_CHARS) + "..." : text;
        return "'" + printable(shown) + "'";
    }

    static String printable(String text) {
        return text.replaceAll("\\p{Cc}", "?");
    }
}
