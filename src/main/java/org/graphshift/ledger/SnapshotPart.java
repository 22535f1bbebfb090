package org.graphshift.ledger;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import java.io.IOException;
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
            @JsonSerialize(contentUsing = Plain.class) List<Double> weights,
            @JsonSerialize(contentUsing = Plain.class) List<Double> seconds,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            List<@Nullable Double> stepSeconds) {
        /** Those that start or end at a node. */
        public Edges of(int node) {
            List<Integer> kept = IntStream.range(0, sources.size())
                    .filter(edge -> sources.get(edge) == node || targets.get(edge) == node)
                    .boxed()
                    .toList();
            return new Edges(
                    kept.stream().map(sources::get).toList(),
                    kept.stream().map(targets::get).toList(),
                    kept.stream().map(weights::get).toList(),
                    kept.stream().map(seconds::get).toList(),
                    stepSeconds == null
                            ? null
                            : kept.stream()
                                    .<@Nullable Double>map(stepSeconds::get)
                                    .toList());
        }
    }

    /** Most weights are whole, and an integer is shorter and several times quicker to write. */
    static final class Plain extends JsonSerializer<Double> {
        @Override
        public void serialize(Double value, JsonGenerator out, SerializerProvider unused) throws IOException {
            if (value == value.intValue()) {
                out.writeNumber(value.intValue());
            } else {
                out.writeNumber(value);
            }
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

    /** About what it takes on the heap. */
    public long heapBytes() {
        return nodes.stream()
                        .mapToLong(node -> 100 + 24L * node.features.size() + 100L * node.attributes.size())
                        .sum()
                + 100L * edges.sources.size();
    }
}
