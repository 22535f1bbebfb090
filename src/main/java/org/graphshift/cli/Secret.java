package org.graphshift.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.TypeConversionException;

/** The value of an option that must not show up in a message or a log. {@code file:PATH} reads it from a file. */
record Secret(String value) {
    static final String HOW = " Give it in the environment, or as file:PATH.";
    private static final String FILE = "file:";

    static Secret parse(String text) {
        if (!text.startsWith(FILE)) {
            return new Secret(text);
        }
        Path file = Path.of(text.substring(FILE.length()));
        try {
            return new Secret(Files.readString(file).strip());
        } catch (IOException e) {
            throw new TypeConversionException("cannot read " + file);
        }
    }

    /** The text of a secret that stands in a file, with any path in it starting from that file's folder. */
    static String beside(Path file, String text) {
        return text.startsWith(FILE) ? FILE + file.resolveSibling(text.substring(FILE.length())) : text;
    }

    static @Nullable String valueOf(@Nullable Secret secret) {
        return secret == null ? null : secret.value;
    }

    @Override
    public String toString() {
        return "(secret)";
    }
}
