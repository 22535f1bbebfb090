package org.graphshift;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;

/** Random edits of valid input, for fuzz tests. */
public final class Damage {
    private static final List<String> PIECES = List.of(
            "",
            "",
            ",",
            ";",
            "\t",
            " ",
            "\n",
            "\"",
            "#",
            "%",
            "{",
            "}",
            "[",
            "]",
            ":",
            "<",
            ">",
            "&",
            "\\",
            "-",
            "+",
            ".",
            "/",
            "0",
            "13",
            "99999999999999999999",
            "e999",
            "e-999",
            "null",
            "NA",
            "é",
            "\0",
            "time",
            "source",
            "T",
            "Z");

    private Damage() {}

    /** The text with a few stretches replaced by awkward pieces or by other parts of itself. */
    public static byte[] to(String text, Random random) {
        StringBuilder damaged = new StringBuilder(text);
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            int start = random.nextInt(damaged.length() + 1);
            int from = random.nextInt(text.length());
            String piece = random.nextInt(5) == 0
                    ? text.substring(from, Math.min(text.length(), from + random.nextInt(30)))
                    : PIECES.get(random.nextInt(PIECES.size()));
            damaged.replace(start, start + random.nextInt(random.nextInt(8) == 0 ? 40 : 3), piece);
        }
        byte[] bytes = damaged.toString().getBytes(StandardCharsets.UTF_8);
        if (bytes.length > 0 && random.nextInt(20) == 0) {
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
        }
        return bytes;
    }
}
