package org.graphshift.ledger;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.graphshift.contrast.Contrast;
import org.graphshift.feature.Feature;
import org.graphshift.graph.Adjacency;
import org.graphshift.graph.Graph;
import org.graphshift.graph.Snapshot;
import org.graphshift.monitor.Json;
import org.graphshift.monitor.Monitor;
import org.jspecify.annotations.Nullable;

/**
 * A record of the snapshots topic. A window's parts, in order, list all its nodes and then all its edges.
 *
 * @param features the formulas of each node's {@code features}
 */
public record SnapshotPart(
        int version,
        String network,
        OffsetDateTime windowStart,
        OffsetDateTime windowEnd,
        int revision,
        int part,
        int parts,
        boolean directed,
        List<String> features,
        List<Node> nodes,
        Edges edges) {

    private static final int VERSION = 1;
    private static final int MAX_BYTES = 700_000;
    private static final int NUMBER_BYTES = 26;
    private static final int EDGE_BYTES = 20 + 3 * NUMBER_BYTES;

    /** JSON may need six bytes for a character. */
    private static final int CHAR_BYTES = 6;

    /** A node, with its place in the plane of the contrast if the window has one. A value that overflowed is null. */
    public record Node(
            String id,
            Map<String, String> attributes,
            List<@Nullable Double> features,
            @Nullable List<Double> cpc) {}

    /**
     * Edges in columns. Their ends count the nodes of all parts, from 0.
     *
     * @param seconds the time in contact
     * @param stepSeconds the part of that in a sliding window's latest step, and null where they did not meet in it
     */
    public record Edges(
            List<Integer> sources,
            List<Integer> targets,
            List<Double> weights,
            List<Double> seconds,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            List<@Nullable Double> stepSeconds) {}

    /** The JSON of all parts of a window. */
    static List<byte[]> of(Snapshot snapshot, Monitor.Step step, int revision) {
        Cutter cutter = new Cutter(snapshot.latest() != null);
        Graph graph = step.table().graph();
        for (int node = 0; node < graph.nodeCount(); node++) {
            Node row = node(step, node);
            int text = row.id.length()
                    + row.attributes.entrySet().stream()
                            .mapToInt(a -> a.getKey().length() + a.getValue().length() + 1)
                            .sum();
            cutter.reserve(CHAR_BYTES * text + NUMBER_BYTES * (row.features.size() + 4))
                    .nodes
                    .add(row);
        }
        Adjacency out = graph.out();
        double[] seconds = snapshot.timed().out().weights();
        for (int node = 0; node < graph.nodeCount(); node++) {
            for (int arc = out.offsets()[node]; arc < out.offsets()[node + 1]; arc++) {
                if (graph.directed() || node < out.neighbours()[arc]) {
                    Edges edges = cutter.reserve(EDGE_BYTES).edges;
                    edges.sources.add(node);
                    edges.targets.add(out.neighbours()[arc]);
                    edges.weights.add(out.weights()[arc]);
                    edges.seconds.add(seconds[arc]);
                    if (edges.stepSeconds != null && snapshot.latest() != null) {
                        double inStep = snapshot.latest().timed().out().weights()[arc];
                        edges.stepSeconds.add(Double.isNaN(inStep) ? null : inStep);
                    }
                }
            }
        }
        List<String> features =
                step.table().features().stream().map(Feature::formula).toList();
        return IntStream.range(0, cutter.cuts.size())
                .mapToObj(part -> Json.bytes(new SnapshotPart(
                        VERSION,
                        step.report().network(),
                        step.report().windowStart(),
                        step.report().windowEnd(),
                        revision,
                        part,
                        cutter.cuts.size(),
                        graph.directed(),
                        features,
                        cutter.cuts.get(part).nodes,
                        cutter.cuts.get(part).edges)))
                .toList();
    }

    private static Node node(Monitor.Step step, int node) {
        Graph graph = step.table().graph();
        List<@Nullable Double> features = new ArrayList<>();
        step.table().columns().forEach(column -> features.add(Double.isFinite(column[node]) ? column[node] : null));
        Contrast contrast = step.contrast();
        return new Node(
                graph.nodes().get(node),
                graph.attributes().of(node),
                features,
                contrast == null
                        ? null
                        : contrast.embedding().target().stream()
                                .map(axis -> axis[node])
                                .toList());
    }

    private record Cut(List<Node> nodes, Edges edges) {
        Cut(boolean slides) {
            this(
                    new ArrayList<>(),
                    new Edges(
                            new ArrayList<>(),
                            new ArrayList<>(),
                            new ArrayList<>(),
                            new ArrayList<>(),
                            slides ? new ArrayList<>() : null));
        }
    }

    private static final class Cutter {
        private final List<Cut> cuts = new ArrayList<>();
        private final boolean slides;
        private int used;

        Cutter(boolean slides) {
            this.slides = slides;
            cuts.add(new Cut(slides));
        }

        /** The part that has room for so many more bytes. */
        Cut reserve(int bytes) {
            used += bytes;
            if (used > MAX_BYTES) {
                cuts.add(new Cut(slides));
                used = bytes;
            }
            return cuts.get(cuts.size() - 1);
        }
    }
}
