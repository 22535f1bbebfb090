package org.graphshift.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.NodeHistory;
import org.graphshift.graph.Graph;
import org.graphshift.graph.Snapshot;
import org.graphshift.graph.SnapshotBuilder;
import org.graphshift.io.EventSpool;
import org.graphshift.window.Window;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** What the options of a command line make of some files. */
record Reading(List<EdgeEvent> events, List<Snapshot> snapshots, String notes) {
    @Command
    private static final class Options {
        @Mixin
        private EventInputOptions input;

        @Mixin
        private WindowOptions windows;
    }

    /** Reads a file of events with options that are separated by spaces. */
    static Reading of(Path file, String options) {
        Options parsed = CommandLine.populateCommand(new Options(), words(options, file.toString()));
        StringWriter notes = new StringWriter();
        List<EdgeEvent> events = new ArrayList<>();
        List<Snapshot> snapshots = new ArrayList<>();
        try (EventSpool spool = parsed.input.read(
                network -> parsed.windows.windowing(),
                parsed.windows.windowing().zone(),
                new PrintWriter(notes))) {
            for (String network : spool.networks()) {
                NodeHistory history = new NodeHistory();
                spool.nodeUpdates(network).forEach(history::add);
                for (Window window : spool.windows(network)) {
                    SnapshotBuilder snapshot = new SnapshotBuilder(window, window, parsed.windows.rules(), history);
                    spool.forEachBatch(network, window, batch -> {
                        snapshot.add(batch);
                        IntStream.range(0, batch.size()).forEach(event -> events.add(batch.event(network, event)));
                    });
                    snapshots.add(snapshot.build());
                }
            }
        }
        return new Reading(events, snapshots, notes.toString());
    }

    static Graph graph(Path file, Path nodes, String options) {
        return CommandLine.populateCommand(new GraphInputOptions(), words(options))
                .read(file, nodes, new PrintWriter(new StringWriter()));
    }

    /** A graph's edges as "a-b:1.0", and its nodes without any. */
    static List<String> edges(Graph graph) {
        List<String> edges = new ArrayList<>();
        for (int node = 0; node < graph.nodeCount(); node++) {
            if (graph.all().degree(node) == 0) {
                edges.add(graph.nodes().get(node));
            }
            for (int arc = graph.out().offsets()[node]; arc < graph.out().offsets()[node + 1]; arc++) {
                int other = graph.out().neighbours()[arc];
                if (graph.directed() || node < other) {
                    edges.add(graph.nodes().get(node) + (graph.directed() ? ">" : "-")
                            + graph.nodes().get(other) + ":" + graph.out().weights()[arc]);
                }
            }
        }
        return edges;
    }

    List<String> times() {
        return events.stream()
                .map(event -> Instant.ofEpochMilli(event.timeMillis()).toString())
                .toList();
    }

    long nodeCount() {
        return events.stream()
                .flatMap(event -> Stream.of(event.source(), event.target()))
                .distinct()
                .count();
    }

    private static String[] words(String options, String... more) {
        return Stream.concat(Arrays.stream(options.split(" ")).filter(word -> !word.isEmpty()), Arrays.stream(more))
                .toArray(String[]::new);
    }
}
