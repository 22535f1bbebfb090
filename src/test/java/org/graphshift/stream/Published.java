package org.graphshift.stream;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.graphshift.ledger.Archive;
import org.graphshift.ledger.ArchivedWindow;
import org.graphshift.ledger.Publication;
import org.graphshift.ledger.SnapshotPart;
import org.graphshift.ledger.Topic;
import org.graphshift.monitor.Json;

/** The records of the output topics, each checked against its schema. */
public final class Published implements Archive {
    private record Entry(Topic topic, String key, JsonNode value) {}

    private final List<Entry> entries = new ArrayList<>();

    /** What is committed in some topics now. */
    public static Published read(Cluster cluster, Topic... topics) {
        Published published = new Published();
        try (TopicReader reader = new TopicReader(cluster, List.of(topics), published::add)) {
            reader.catchUp();
        }
        return published;
    }

    public void add(Publication record) {
        entries.add(new Entry(
                record.topic(),
                record.key(),
                record.json() == null ? null : Schemas.valid(record.topic(), record.json())));
    }

    /** Every record of a topic but the tombstones, in order. */
    public List<JsonNode> all(Topic topic) {
        return entries.stream()
                .filter(entry -> entry.topic == topic && entry.value != null)
                .map(Entry::value)
                .toList();
    }

    /** What compaction would leave of a topic, in the order of the keys. */
    public List<JsonNode> latest(Topic topic) {
        Map<String, JsonNode> latest = new TreeMap<>();
        entries.stream()
                .filter(entry -> entry.topic == topic)
                .forEach(entry -> latest.compute(entry.key, (key, old) -> entry.value));
        return List.copyOf(latest.values());
    }

    @Override
    public NavigableSet<Instant> windows(String network) {
        return new TreeSet<>(snapshots(network).keySet());
    }

    @Override
    public ArchivedWindow read(String network, Instant start, UnaryOperator<SnapshotPart> thin) {
        List<SnapshotPart> parts = snapshots(network).get(start);
        return parts == null
                ? null
                : new ArchivedWindow(parts.stream().map(thin).toList());
    }

    private Map<Instant, List<SnapshotPart>> snapshots(String network) {
        return latest(Topic.SNAPSHOTS).stream()
                .map(part -> Json.read(Json.bytes(part), SnapshotPart.class))
                .filter(part -> part.network().equals(network))
                .sorted(Comparator.comparingInt(SnapshotPart::part))
                .collect(Collectors.groupingBy(part -> part.windowStart().toInstant()));
    }

    /** The final reports, as a file run would print them. */
    public List<JsonNode> finalReports() {
        return latest(Topic.SHIFTS).stream()
                .<JsonNode>map(report -> report.<ObjectNode>deepCopy().put("revision", 0))
                .toList();
    }
}
