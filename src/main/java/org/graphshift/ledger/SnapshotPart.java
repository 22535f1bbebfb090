package org.graphshift.ledger;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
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

    static final int VERSION = 1;

    /** A node, with its place in the plane of the contrast if the window has one. A value that overflowed is NaN. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Node(
            String id,
            Map<String, String> attributes,
            @JsonNumbers double[] features,
            double @Nullable [] cpc) {
        private static final double[] NONE = {};

        /** Only its id and attributes. */
        public Node withoutResults() {
            return new Node(id, attributes, NONE, null);
        }
    }

    /**
     * Edges in columns. Their ends count the nodes of all parts, from 0.
     *
     * @param seconds the time in contact
     * @param stepSeconds the part of that in a sliding window's latest step, and NaN where they did not meet in it
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Edges(
            int[] sources,
            int[] targets,
            @JsonNumbers double[] weights,
            @JsonNumbers double[] seconds,

            @JsonNumbers @JsonInclude(JsonInclude.Include.NON_NULL)
            double @Nullable [] stepSeconds) {

        public static final Edges NONE = new Edges(new int[0], new int[0], new double[0], new double[0], null);

        /** Those that start or end at a node. */
        Edges of(int node) {
            int[] kept = IntStream.range(0, sources.length)
                    .filter(edge -> sources[edge] == node || targets[edge] == node)
                    .toArray();
            return new Edges(
                    IntStream.of(kept).map(edge -> sources[edge]).toArray(),
                    IntStream.of(kept).map(edge -> targets[edge]).toArray(),
                    pick(weights, kept),
                    pick(seconds, kept),
                    stepSeconds == null ? null : pick(stepSeconds, kept));
        }

        static double[] pick(double[] column, int[] rows) {
            return IntStream.of(rows).mapToDouble(row -> column[row]).toArray();
        }
    }

    /** The same part with only some of what it lists. */
    public SnapshotPart with(List<Node> someNodes, Edges someEdges) {
        return new SnapshotPart(
                version,
                network,
                windowStart,
                windowEnd,
                revision,
                part,
                parts,
                directed,
                features,
                someNodes,
                someEdges);
    }

    /** About what it takes on the heap, with the graph that is made of it. */
    public long heapBytes() {
        return nodes.stream()
                        .mapToLong(node -> 100 + 24L * node.features.length + 100L * node.attributes.size())
                        .sum()
                + 100L * edges.sources.length;
    }
}
