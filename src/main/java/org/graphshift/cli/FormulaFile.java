package org.graphshift.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.graphshift.event.BadInputException;
import org.graphshift.feature.Feature;

/** Formulas as text, one a line. A line that starts with {@code #} is a comment. */
final class FormulaFile {
    private static final String TITLE = "# graphshift formulas, version ";
    private static final String HEADER = TITLE + 1;

    private FormulaFile() {}

    static List<Feature> read(Path file) {
        List<String> lines = lines(file);
        if (lines.stream()
                .anyMatch(line -> line.startsWith(TITLE) && !line.strip().equals(HEADER))) {
            throw new BadInputException(file + " holds formulas of another version of graphshift");
        }
        List<Feature> features = lines.stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(Feature::parse)
                .toList();
        if (features.isEmpty()) {
            throw new BadInputException(file + " lists no formulas");
        }
        return features;
    }

    /** Refuses a place that cannot be written, or holds anything but saved formulas, such as the user's data. */
    static void checkWritable(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(file) || !Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw unwritable(file);
        }
        if (Files.isRegularFile(file) && !holdsFormulasOrNothing(file)) {
            throw new BadInputException(file + " exists and is no file of saved formulas; remove it, or name another");
        }
    }

    static void write(Path file, Collection<Feature> features) {
        Stream<String> formulas =
                features.stream().map(Feature::formula).map(line -> line.startsWith("#") ? " " + line : line);
        try {
            Files.write(file, Stream.concat(Stream.of(HEADER), formulas).toList());
        } catch (IOException e) {
            throw unwritable(file);
        }
    }

    private static boolean holdsFormulasOrNothing(Path file) {
        try (BufferedReader text = Files.newBufferedReader(file)) {
            String first = text.readLine();
            return first == null || first.contains(TITLE);
        } catch (IOException e) {
            return false;
        }
    }

    private static BadInputException unwritable(Path file) {
        return new BadInputException(
                "cannot write the formulas to " + file + ": name a file in a folder that you can write to");
    }

    private static List<String> lines(Path file) {
        try {
            return Files.readString(file).replace("\uFEFF", "").lines().toList();
        } catch (IOException e) {
            throw new BadInputException("cannot read " + file + ": "
                    + (Files.exists(file) ? "it is not readable UTF-8 text" : "no such file"));
        }
    }
}
