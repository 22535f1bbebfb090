package org.graphshift.io;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.graphshift.event.BadInputException;
import org.jspecify.annotations.Nullable;

/** The files behind some paths: folders and zip archives are opened, and {@code -} is standard input. */
final class Inputs implements AutoCloseable {
    /** What systems, editors and publishers leave beside the data in a folder or an archive. */
    private static final Pattern CLUTTER = Pattern.compile(
            "(?i)\\..*|~\\$.*|.*~|__MACOSX|_SUCCESS|thumbs\\.db|desktop\\.ini|(readme|licen[cs]e).*|.*\\.(md|pdf)");

    private static final byte[] ZIP_SIGNATURE = {'P', 'K', 3, 4};

    private final List<Input> all = new ArrayList<>();
    private final Set<Path> seen = new HashSet<>();
    private final Deque<Closeable> resources = new ArrayDeque<>();

    private final List<Path> except;

    private Inputs(@Nullable Path... except) {
        this.except = Arrays.stream(except)
                .filter(Objects::nonNull)
                .map(path -> path.toAbsolutePath().normalize())
                .toList();
    }

    static Inputs of(Path path) {
        return of(List.of(path));
    }

    /** Leaves out the tables of another kind that may lie in a folder among them. */
    static Inputs of(List<Path> paths, @Nullable Path... except) {
        Inputs inputs = new Inputs(except);
        try {
            paths.forEach(inputs::add);
            return inputs;
        } catch (RuntimeException e) {
            inputs.close();
            throw e;
        }
    }

    List<Input> all() {
        return all;
    }

    @Override
    public void close() {
        try {
            while (!resources.isEmpty()) {
                resources.pop().close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void add(Path path) {
        String name = path.toString();
        try {
            if (name.equals("-")) {
                addFile("standard input", copyOf(System.in));
            } else if (Files.isDirectory(path)) {
                addFolder(path);
            } else if (!Files.isRegularFile(path)) {
                try (InputStream pipe = Files.newInputStream(path)) {
                    addFile(name, copyOf(pipe));
                }
            } else if (seen.add(path.toRealPath())) {
                addFile(name, path);
            }
        } catch (IOException e) {
            throw Input.unreadable(name, e);
        } catch (UncheckedIOException e) {
            throw Input.unreadable(name, new IOException(e.getMessage(), e));
        }
    }

    private void addFolder(Path folder) throws IOException {
        if (!seen.add(folder.toRealPath())) {
            return;
        }
        try (Stream<Path> entries = Files.list(folder)) {
            entries.filter(entry -> !isClutter(String.valueOf(entry.getFileName())))
                    .filter(entry -> !except.contains(entry.toAbsolutePath().normalize()))
                    .sorted()
                    .forEach(this::add);
        }
    }

    private void addFile(String name, Path file) throws IOException {
        Input.Bytes bytes = () -> Files.newInputStream(file);
        try (InputStream in = bytes.open()) {
            if (!Arrays.equals(in.readNBytes(ZIP_SIGNATURE.length), ZIP_SIGNATURE)) {
                all.add(new Input(name, false, bytes));
                return;
            }
        }
        // Names that an archive does not mark as UTF-8 are only shown, and this encoding never fails.
        ZipFile zip = new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1);
        resources.push(zip);
        if (zip.getEntry("xl/workbook.xml") != null) {
            all.add(new Input(name, true, bytes));
        } else if (zip.getEntry("mimetype") != null) {
            throw new BadInputException(name + ": save this document as xlsx or CSV");
        } else {
            zip.stream()
                    .filter(entry -> !entry.isDirectory() && !isClutter(entry.getName()))
                    .sorted(Comparator.comparing(ZipEntry::getName))
                    .forEach(entry -> all.add(new Input(
                            name + "/" + Notes.printable(entry.getName()),
                            entry.getName().endsWith(".xlsx"),
                            () -> zip.getInputStream(entry))));
        }
    }

    /** A pipe can be read only once, so it is copied to a file that only its owner can read. */
    private Path copyOf(InputStream pipe) throws IOException {
        Path copy = Files.createTempFile("graphshift-", ".input");
        copy.toFile().deleteOnExit();
        resources.push(() -> Files.deleteIfExists(copy));
        try (OutputStream out = Files.newOutputStream(copy)) {
            pipe.transferTo(out);
        }
        return copy;
    }

    private static boolean isClutter(String path) {
        return Arrays.stream(path.split("/"))
                .anyMatch(name -> !name.equals(".") && CLUTTER.matcher(name).matches());
    }
}
