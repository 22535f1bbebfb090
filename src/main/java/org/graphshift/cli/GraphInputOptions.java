package org.graphshift.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.LocalTime;
import java.time.ZoneOffset;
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

    /** Reads a network, and says how on {@code err}. Several threads may call this at once. */
    Graph read(Path file, @Nullable Path nodes, PrintWriter err) {
        return files().read(file, nodes, err::println);
    }

    GraphFiles files() {
        return new GraphFiles(
                edges.directed(), edges.weighted(), tables.format(), tables.values(ZoneOffset.UTC, LocalTime.MIDNIGHT));
    }
}
