package org.graphshift.io;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URLEncoder;
import java.nio.channels.Channels;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;
import org.graphshift.event.BadInputException;
import org.graphshift.graph.Graph;
import org.jspecify.annotations.Nullable;

/** A folder that takes graphs with results for each node. Its files name people, so only their owner can read them. */
public final class ExportFolder {
    /** The table that every backtest exports. */
    public static final String WINDOWS = "windows";

    private static final String NODES = ".nodes.csv";
    private static final String EDGES = ".edges.csv";
    private static final String GRAPHML = ".graphml";
    private static final int MAX_NAME_CHARS = 150;

    private final Path folder;
    private final Set<String> tables = new HashSet<>();

    /** Creates the folder if need be. One with an earlier export is refused, so that none is overwritten or mixed in. */
    public ExportFolder(Path folder) {
        this.folder = folder;
        try (Stream<Path> files = Files.list(Files.createDirectories(folder))) {
            if (files.anyMatch(file -> file.toString().endsWith(NODES) || file.endsWith(WINDOWS + ".csv"))) {
                throw new BadInputException(folder + " already holds an export; name another folder, or empty it");
            }
        } catch (IOException e) {
            throw new BadInputException("cannot export to " + folder + ": it is not a folder that you can write to");
        }
    }

    /**
     * Writes NAME.nodes.csv, NAME.edges.csv and NAME.graphml.
     *
     * @param name any text; what a file name cannot hold is percent-encoded
     * @param columns values in the graph's node order, by name, in the order in which to write them
     */
    public void write(String name, Graph graph, Map<String, double[]> columns) {
        GraphExport export = new GraphExport(graph, columns);
        String stem = fileName(name);
        try (Writer nodes = create(stem + NODES);
                Writer edges = create(stem + EDGES);
                Writer graphMl = create(stem + GRAPHML)) {
            export.writeNodes(nodes);
            export.writeEdges(edges);
            export.writeGraphMl(graphMl);
        } catch (IOException | XMLStreamException e) {
            throw new UncheckedIOException("cannot export " + folder.resolve(stem) + ": " + e, new IOException(e));
        }
    }

    /** Adds rows to NAME.csv, which the first call creates with its header. Null is an empty cell. */
    public void append(String name, List<String> header, List<List<@Nullable Object>> rows) {
        String file = name + ".csv";
        boolean isNew = tables.add(name);
        try (CsvWriter csv = GraphExport.csv(
                isNew ? create(file) : Files.newBufferedWriter(folder.resolve(file), StandardOpenOption.APPEND))) {
            if (isNew) {
                csv.writeRecord(header);
            }
            rows.forEach(row -> csv.writeRecord(row.stream()
                    .map(cell -> GraphExport.safeInSpreadsheet(Objects.toString(cell, "")))
                    .toList()));
        } catch (IOException e) {
            throw new UncheckedIOException("cannot export " + folder.resolve(file), e);
        }
    }

    private static String fileName(String name) {
        String encoded = URLEncoder.encode(name, StandardCharsets.UTF_8)
                .replace("*", "%2A")
                .replaceFirst("^\\.", "%2E");
        // The end is kept, because that is where names carry their date.
        return encoded.length() <= MAX_NAME_CHARS
                ? encoded
                : UUID.nameUUIDFromBytes(name.getBytes(StandardCharsets.UTF_8))
                        + encoded.substring(encoded.length() - MAX_NAME_CHARS);
    }

    private Writer create(String name) throws IOException {
        FileAttribute<?>[] ownerOnly =
                folder.getFileSystem().supportedFileAttributeViews().contains("posix")
                        ? new FileAttribute<?>[] {
                            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------"))
                        }
                        : new FileAttribute<?>[0];
        Set<StandardOpenOption> newFile = Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        return new BufferedWriter(new OutputStreamWriter(
                Channels.newOutputStream(Files.newByteChannel(folder.resolve(name), newFile, ownerOnly)),
                StandardCharsets.UTF_8));
    }
}
