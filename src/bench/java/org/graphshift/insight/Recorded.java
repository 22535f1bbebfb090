package org.graphshift.insight;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.zip.GZIPInputStream;
import org.graphshift.graph.Adjacency;
import org.graphshift.graph.Graph;
import org.graphshift.graph.GraphBuilder;

/**
 * A SocioPatterns study, in windows that are weighted by seconds. Everyone's class or department is the attribute
 * {@link #GROUP}.
 */
record Recorded(String name, List<Graph> windows) {
    static final String GROUP = "group";

    private static final int SLOT_SECONDS = 20;

    /** A window with fewer pairs is the edge of a day. */
    private static final int MIN_PAIRS = 100;

    /** The first is the one that settings are tuned on. */
    static List<Recorded> all(Path data, int windowSeconds) throws IOException {
        return List.of(
                read(
                        data.resolve("high-school"),
                        "HighSchool2013_proximity_net.csv.gz",
                        "HighSchool2013_metadata.txt",
                        windowSeconds),
                read(
                        data.resolve("primary-school"),
                        "primaryschool.csv.gz",
                        "primaryschool_metadata.txt",
                        windowSeconds),
                read(
                        data.resolve("workplace"),
                        "workplace_InVS15_tij.dat.gz",
                        "workplace_InVS15_metadata.txt",
                        windowSeconds));
    }

    /** The pairs of a window for which a test, asked once for each, says yes. */
    static GraphBuilder copy(Graph window, BooleanSupplier keep) {
        GraphBuilder kept = new GraphBuilder(false, true);
        Adjacency arcs = window.all();
        for (int node = 0; node < window.nodeCount(); node++) {
            for (int arc = arcs.offsets()[node]; arc < arcs.offsets()[node + 1]; arc++) {
                if (node < arcs.neighbours()[arc] && keep.getAsBoolean()) {
                    kept.addEdge(
                            window.nodes().get(node), window.nodes().get(arcs.neighbours()[arc]), arcs.weight(arc));
                }
            }
        }
        return kept;
    }

    private static Recorded read(Path folder, String contacts, String people, int windowSeconds) throws IOException {
        Map<String, Map<String, String>> groups = new HashMap<>();
        for (String line : Files.readAllLines(folder.resolve(people))) {
            String[] cells = line.split("\\s+", -1);
            // Teachers meet their own class, and are no class themselves.
            if (cells.length > 1 && !cells[1].equals("Teachers")) {
                groups.put(cells[0], Map.of(GROUP, cells[1]));
            }
        }
        SortedMap<Long, GraphBuilder> windows = new TreeMap<>();
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(
                new GZIPInputStream(Files.newInputStream(folder.resolve(contacts))), StandardCharsets.UTF_8))) {
            lines.lines()
                    .map(line -> line.split("\\s+", -1))
                    .forEach(cells -> windows.computeIfAbsent(
                                    Long.parseLong(cells[0]) / windowSeconds, window -> new GraphBuilder(false, true))
                            .addEdge(cells[1], cells[2], SLOT_SECONDS));
        }
        return new Recorded(
                String.valueOf(folder.getFileName()),
                windows.values().stream()
                        .map(window -> window.build(id -> groups.getOrDefault(id, Map.of())))
                        .filter(window -> window.edgeCount() >= MIN_PAIRS)
                        .toList());
    }
}
