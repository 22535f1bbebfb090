package org.graphshift.io;

import java.text.Normalizer;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;

/** Ids are opaque, so {@code 7} and {@code 7.0} stay two nodes. Often a tool has respelt one, which users must hear. */
final class LookAlikes {
    /** The ids that are compared; a respelt column shows long before this. */
    static final int MAX_IDS = 20_000;

    private LookAlikes() {}

    static void note(Set<String> ids, Consumer<String> notes) {
        note("id", ids, "Ids are text, so they are different nodes.", notes);
    }

    /** The same for other names, with what follows from keeping them apart. */
    static void note(String noun, Set<String> ids, String consequence, Consumer<String> notes) {
        Set<String> plain = new HashSet<>();
        long alike =
                ids.stream().limit(MAX_IDS).filter(id -> !plain.add(plain(id))).count();
        if (alike > 0) {
            notes.accept("Note: " + Notes.counted(alike, noun) + " would match another but for letter case, leading"
                    + " zeros or a final '.0'. " + consequence);
        }
    }

    private static String plain(String id) {
        String text = Normalizer.normalize(id, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        int end = text.length() - (text.endsWith(".0") ? 2 : text.endsWith(".") ? 1 : 0);
        int start = 0;
        while (start < end - 1 && text.charAt(start) == '0') {
            start++;
        }
        return text.substring(start, end);
    }
}
