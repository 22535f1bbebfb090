package org.graphshift.io;

import java.util.List;
import java.util.Locale;

/** Pieces of what readers tell people. */
final class Notes {
    private static final int MAX_QUOTED_CHARS = 40;
    private static final int MAX_LISTED = 12;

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

    /** The first few of some names. */
    static String some(List<String> names) {
        return names.size() > MAX_LISTED
                ? String.join(", ", names.subList(0, MAX_LISTED)) + ", ..."
                : String.join(", ", names);
    }

    static String printable(String text) {
        return text.replaceAll("\\p{Cc}", "?");
    }
}
