package org.graphshift;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/** What some tests need from outside the repository. Without it they skip, except in CI, where they fail. */
public final class Prerequisites {
    private Prerequisites() {}

    /** A file of the public data sets. */
    public static Path data(String name) {
        Path file = Path.of("../shared/data", name).toAbsolutePath().normalize();
        require(Files.exists(file), "needs the optional public data at " + file + "; see docs/contributing.md");
        return file;
    }

    /** The path of a program on the PATH. */
    public static String program(String name) {
        Optional<Path> found = Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> Path.of(folder, name))
                .filter(Files::isExecutable)
                .findFirst();
        require(found.isPresent(), "needs the program " + name + " on the PATH; see docs/contributing.md");
        return found.orElseThrow().toString();
    }

    private static void require(boolean present, String reason) {
        if ("true".equals(System.getenv("CI"))) {
            assertTrue(present, reason);
        }
        assumeTrue(present, reason);
    }
}
