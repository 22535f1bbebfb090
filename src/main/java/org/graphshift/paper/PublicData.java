package org.graphshift.paper;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.graphshift.event.BadInputException;
import org.graphshift.event.TimeFormat;
import org.graphshift.event.ValueFormat;
import org.graphshift.graph.Graph;
import org.graphshift.io.GraphFiles;
import org.graphshift.io.TableFormat;

/** Finds the paper's public networks in a folder or the folders in it, and draws its random ones. */
final class PublicData {
    private PublicData() {}

    /** Every network. All that are missing, or are not of the paper's size, are refused together. */
    static Map<Network, Graph> load(Path folder, long seed) {
        List<Path> files = list(folder);
        Map<Network, Graph> graphs = new EnumMap<>(Network.class);
        List<String> faults = new ArrayList<>();
        for (Network network : Network.values()) {
            if (network.source() instanceof Network.Drawn drawn) {
                graphs.put(network, drawn.model().graph(seed));
            } else if (network.source() instanceof Network.Published published) {
                try {
                    graphs.put(network, read(folder, files, published));
                } catch (BadInputException e) {
                    faults.add(e.getMessage() + "; get " + published.where());
                }
            }
        }
        if (!faults.isEmpty()) {
            throw new BadInputException(String.join("\n", faults));
        }
        return graphs;
    }

    private static Graph read(Path folder, List<Path> files, Network.Published published) {
        PathMatcher name = folder.getFileSystem().getPathMatcher("glob:" + published.name());
        Path file = files.stream()
                .filter(each ->
                        name.matches(Path.of(String.valueOf(each.getFileName()).toLowerCase(Locale.ROOT))))
                .findFirst()
                .orElseThrow(() -> new BadInputException(folder + " has no file named " + published.name()));
        Graph graph = new GraphFiles(
                        published.directed(), false, TableFormat.DEFAULT, ValueFormat.of(TimeFormat.in(ZoneOffset.UTC)))
                .read(file, null, note -> {});
        if (graph.nodeCount() != published.nodes() || graph.edgeCount() != published.edges()) {
            throw new BadInputException(file + " has " + graph.nodeCount() + " nodes and " + graph.edgeCount()
                    + " edges, where the paper's network has " + published.nodes() + " and " + published.edges());
        }
        return graph;
    }

    private static List<Path> list(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new BadInputException(folder + " is not a folder");
        }
        try (Stream<Path> found = Files.walk(folder, 2, FileVisitOption.FOLLOW_LINKS)) {
            return found.filter(Files::isRegularFile).sorted().toList();
        } catch (IOException | UncheckedIOException e) {
            throw new BadInputException("cannot read all of " + folder + ": " + e.getMessage());
        }
    }
}
