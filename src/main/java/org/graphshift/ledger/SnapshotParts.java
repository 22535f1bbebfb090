package org.graphshift.ledger;

import com.carrotsearch.hppc.IntArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.graphshift.contrast.Contrast;
import org.graphshift.feature.Feature;
import org.graphshift.graph.Adjacency;
import org.graphshift.graph.Graph;
import org.graphshift.graph.Snapshot;
import org.graphshift.ledger.SnapshotPart.Edges;
import org.graphshift.ledger.SnapshotPart.Node;
import org.graphshift.monitor.Json;
import org.graphshift.monitor.Monitor;

/** Cuts a window into {@link SnapshotPart}s, of which only one is on the heap at a time. */
final class SnapshotParts {
    private static final int MAX_BYTES = 700_000;
    private static final int NUMBER_BYTES = 26;
    private static final int EDGE_BYTES = 20 + 3 * NUMBER_BYTES;

    /** JSON may need six bytes for a character. */
    private static final int CHAR_BYTES = 6;

    private final Snapshot snapshot;
    private final Monitor.Step step;
    private final Graph graph;

    /** The next arc to be listed, and the node that it leaves. */
    private int arc;

    private int source;

    private SnapshotParts(Snapshot snapshot, Monitor.Step step) {
        this.snapshot = snapshot;
        this.step = step;
        this.graph = step.table().graph();
    }

    /** Hands over the JSON of each part, in order. */
    static void write(Snapshot snapshot, Monitor.Step step, int revision, Consumer<byte[]> out) {
        SnapshotParts rows = new SnapshotParts(snapshot, step);
        int nodes = rows.graph.nodeCount();
        List<String> features =
                step.table().features().stream().map(Feature::formula).toList();
        int[] cuts = rows.cuts();
        for (int part = 0; part < cuts.length - 1; part++) {
            out.accept(Json.bytes(new SnapshotPart(
                    SnapshotPart.VERSION,
                    step.report().network(),
                    step.report().windowStart(),
                    step.report().windowEnd(),
                    revision,
                    part,
                    cuts.length - 1,
                    rows.graph.directed(),
                    features,
                    IntStream.range(cuts[part], Math.min(nodes, cuts[part + 1]))
                            .mapToObj(rows::node)
                            .toList(),
                    rows.nextEdges(Math.max(0, cuts[part + 1] - Math.max(nodes, cuts[part]))))));
        }
    }

    /** Where each part starts, and the last ends, counting the nodes and then the edges. */
    private int[] cuts() {
        IntArrayList cuts = IntArrayList.from(0);
        int rows = graph.nodeCount() + graph.edgeCount();
        int used = 0;
        for (int row = 0; row < rows; row++) {
            int bytes = row < graph.nodeCount() ? maxBytes(row) : EDGE_BYTES;
            used += bytes;
            if (used > MAX_BYTES) {
                cuts.add(row);
                used = bytes;
            }
        }
        cuts.add(rows);
        return cuts.toArray();
    }

    private int maxBytes(int node) {
        int text = graph.nodes().get(node).length()
                + graph.attributes().of(node).entrySet().stream()
                        .mapToInt(
                                each -> each.getKey().length() + each.getValue().length() + 1)
                        .sum();
        return CHAR_BYTES * text + NUMBER_BYTES * (step.table().features().size() + 4);
    }

    private Node node(int node) {
        Contrast contrast = step.contrast();
        return new Node(
                graph.nodes().get(node),
                graph.attributes().of(node),
                step.table().columns().stream()
                        .mapToDouble(column -> column[node])
                        .toArray(),
                contrast == null
                        ? null
                        : contrast.embedding().target().stream()
                                .mapToDouble(axis -> axis[node])
                                .toArray());
    }

    private Edges nextEdges(int count) {
        Adjacency out = graph.out();
        Snapshot.Latest latest = snapshot.latest();
        int[] sources = new int[count];
        int[] arcs = new int[count];
        for (int edge = 0; edge < count; arc++) {
            while (arc >= out.offsets()[source + 1]) {
                source++;
            }
            if (graph.directed() || source < out.neighbours()[arc]) {
                sources[edge] = source;
                arcs[edge++] = arc;
            }
        }
        return new Edges(
                sources,
                IntStream.of(arcs).map(each -> out.neighbours()[each]).toArray(),
                Edges.pick(out.weights(), arcs),
                Edges.pick(snapshot.timed().out().weights(), arcs),
                latest == null ? null : Edges.pick(latest.timed().out().weights(), arcs));
    }
}
