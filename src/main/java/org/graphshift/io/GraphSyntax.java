package org.graphshift.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The languages of graph files, told apart by how a file starts. */
enum GraphSyntax {
    GRAPHML("GraphML", "\\s*<.*<(\\w+:)?graphml\\b|\\s*<graphml\\b"),
    GEXF("GEXF", "\\s*<.*<(\\w+:)?gexf\\b|\\s*<gexf\\b"),
    GML("GML", "(.*\\n)?\\s*graph\\s*\\[");

    private static final int START_BYTES = 2048;

    private final String label;
    private final Pattern start;

    GraphSyntax(String label, String start) {
        this.label = label;
        this.start = Pattern.compile(start, Pattern.DOTALL);
    }

    /** Null for anything else, such as a table. */
    static @Nullable GraphSyntax of(Input input) {
        try (InputStream bytes = input.bytes()) {
            // Only ASCII matters here, and XML may declare an encoding of its own.
            String text = new String(bytes.readNBytes(START_BYTES), StandardCharsets.ISO_8859_1)
                    .replaceAll("[^\\x01-\\x7f]", "")
                    .replace('\r', '\n');
            for (GraphSyntax syntax : values()) {
                if (syntax.start.matcher(text).lookingAt()) {
                    return syntax;
                }
            }
            return null;
        } catch (IOException e) {
            throw Input.unreadable(input.name(), e);
        }
    }

    String label() {
        return label;
    }
}
