package org.graphshift.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.graphshift.graph.Graph;
import org.graphshift.io.GraphFiles;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;

/** How to read static networks. */
final class GraphInputOptions {
    @Mixin
    private EdgeOptions edges = new EdgeOptions();

    @Mixin
    private TableOptions tables = new TableOptions();

    /** Reads a network, and says how on {@code err}. */
    Graph read(Path file, @Nullable Path nodes, PrintWriter err) {
        return files().read(file, nodes, err::println);
    }

    /** Reads networks at the same time, each with its file of nodes if there are any, and says how in their order. */
    List<Graph> readAll(List<Path> networks, @Nullable List<Path> nodes, PrintWriter err) {
        GraphFiles files = files();
        List<List<String>> notes =
                networks.stream().<List<String>>map(unused -> new ArrayList<>()).toList();
        List<Graph> graphs = IntStream.range(0, networks.size())
                .parallel()
                .mapToObj(i -> files.read(
                        networks.get(i), nodes == null ? null : nodes.get(i % nodes.size()), notes.get(i)::add))
                .toList();
        notes.forEach(lines -> lines.forEach(err::println));
        return graphs;
    }

    GraphFiles files() {
        return new GraphFiles(
                edges.directed(), edges.weighted(), tables.format(), tables.values(ZoneOffset.UTC, LocalTime.MIDNIGHT));
    }
}
