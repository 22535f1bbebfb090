package org.graphshift.stream;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.graphshift.event.Assignment;
import org.graphshift.event.BadInputException;
import org.graphshift.event.Names;
import org.graphshift.event.NodeUpdate;
import org.graphshift.event.NodeUpdateJson;
import org.graphshift.ledger.Publication;
import org.graphshift.ledger.Topic;
import org.graphshift.monitor.Json;
import org.jspecify.annotations.Nullable;

/**
 * Removes from the topics what the ledger's own erasure cannot reach: the input, rejections, and published records that
 * are older than its retention or no longer hold.
 *
 * @param names the ids under which the person may appear; empty to erase the whole network
 */
public record Erasure(Monitors monitors, String network, Set<String> names) {

    /** Marks a record that the ledger has acted on already, whatever its key. */
    static final String HEADER = "graphshift.erased";

    /** Returns how many records were removed from the compacted topics. */
    public int sweep() {
        Cluster cluster = monitors.cluster();
        Map<Map.Entry<Topic, String>, Publication> doomed = new HashMap<>();
        List<Topic> compacted =
                List.of(Topic.NODES, Topic.SNAPSHOTS, Topic.INSIGHTS, Topic.SHIFTS, Topic.ALERTS, Topic.REJECTED);
        try (TopicReader reader = new TopicReader(
                cluster,
                compacted,
                record -> doomed.compute(
                        Map.entry(record.topic(), record.key()),
                        (key, was) -> concerns(record)
                                ? new Publication(record.topic(), record.key(), remainder(record))
                                : null))) {
            reader.catchUp();
        }
        try (Outbox outbox = new Outbox(cluster)) {
            doomed.values().forEach(record -> {
                ProducerRecord<String, byte[]> replacement =
                        new ProducerRecord<>(cluster.topic(record.topic()), record.key(), record.json());
                replacement.headers().add(HEADER, null);
                outbox.send(replacement);
            });
            outbox.flush();
        }
        // Records cannot be deleted one by one here, but the ledgers hold all that has been read.
        Offsets offsets = new Offsets(cluster, monitors.admin());
        Map<TopicPartition, RecordsToDelete> read = offsets
                .positions(offsets.ends(List.of(cluster.topic(Topic.EDGES), cluster.topic(Topic.ORDERS)))
                        .keySet())
                .entrySet()
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, each -> RecordsToDelete.beforeOffset(each.getValue())));
        cluster.await(monitors.admin().deleteRecords(read).all(), "delete the input that has been read");
        return doomed.size();
    }

    private boolean concerns(Publication record) {
        byte[] value = record.json();
        if (value == null) {
            return false;
        }
        try {
            if (record.topic() == Topic.NODES) {
                NodeUpdate update = NodeUpdateJson.parse(value);
                return update.network().equals(network)
                        && (names.isEmpty()
                                || !without(update).equals(update)
                                || (update.attributes().isEmpty() && names.contains(update.node())));
            }
            JsonNode json = Json.read(value, JsonNode.class);
            String owner = json.path("network").textValue();
            if (record.topic() == Topic.REJECTED && owner == null) {
                return mentions(json.path("record").textValue(), names.isEmpty() ? Set.of(network) : names);
            }
            return network.equals(owner)
                    && (names.isEmpty() || mentions(json.path("record").textValue(), names) || lists(json));
        } catch (BadInputException | UncheckedIOException e) {
            return mentions(new String(value, StandardCharsets.UTF_8), names.isEmpty() ? Set.of(network) : names);
        }
    }

    /** What takes the place of a record: nothing, except for a badge assignment, which stays without its person. */
    private byte @Nullable [] remainder(Publication record) {
        if (record.topic() != Topic.NODES || record.json() == null || names.isEmpty()) {
            return null;
        }
        try {
            NodeUpdate left = without(NodeUpdateJson.parse(record.json()));
            return left.attributes().isEmpty() ? null : NodeUpdateJson.write(left);
        } catch (BadInputException e) {
            return null;
        }
    }

    private NodeUpdate without(NodeUpdate update) {
        NodeUpdate left = update;
        for (String name : names) {
            left = Assignment.without(name, left);
        }
        return left;
    }

    /** Whatever is published holds node ids only in arrays named {@code nodes}. */
    private boolean lists(JsonNode json) {
        return json.path("nodes")
                        .valueStream()
                        .flatMap(node -> Stream.of(node, node.path("node"), node.path("id")))
                        .anyMatch(id -> id.isTextual() && names.contains(id.textValue()))
                || json.valueStream().anyMatch(this::lists);
    }

    /** Whether unreadable text has one of some words in it. */
    private static boolean mentions(@Nullable String text, Set<String> words) {
        return text != null
                && words.stream()
                        .anyMatch(word -> Names.mention(word).matcher(text).find());
    }
}
