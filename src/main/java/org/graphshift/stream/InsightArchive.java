package org.graphshift.stream;

import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.graphshift.insight.Insight;
import org.graphshift.insight.Insight.Heading;
import org.graphshift.insight.Insight.Status;
import org.graphshift.ledger.Publication;
import org.graphshift.ledger.Topic;
import org.jspecify.annotations.Nullable;

/** The insights topic. It gives out no insight whose snapshot has since changed or gone. Any thread may call it. */
public final class InsightArchive implements AutoCloseable {
    private final Cluster cluster;
    private final TopicArchive snapshots;
    private final TopicArchive insights;
    private final Predicate<String> wanted;

    /** Takes the test of whether a network has insights turned on. */
    public InsightArchive(Cluster cluster, TopicArchive snapshots, Predicate<String> wanted) {
        this.cluster = cluster;
        this.snapshots = snapshots;
        this.insights = new TopicArchive(cluster, Topic.INSIGHTS);
        this.wanted = wanted;
    }

    /** The insight of each of some windows of a network, or one that says why there is none. */
    public Stream<Insight> of(String network, Stream<Heading> windows) {
        if (!wanted.test(network)) {
            return windows.map(
                    window -> window.without(Status.OFF, "insights are off for this network; see --insights"));
        }
        Arrears arrears = arrears(network);
        Set<Instant> due = arrears.due();
        return windows.map(window -> {
            Instant start = window.start().toInstant();
            Insight insight = arrears.isCurrent(start) ? read(network, start) : null;
            if (insight != null) {
                return insight;
            }
            return due.contains(start) || arrears.isCurrent(start)
                    ? window.without(Status.PENDING, "the window waits for its turn")
                    : window.without(Status.SKIPPED, "the window was too far behind the newest, or is no longer kept");
        });
    }

    @Override
    public void close() {
        insights.close();
    }

    boolean wanted(String network) {
        return wanted.test(network);
    }

    TopicArchive snapshots() {
        return snapshots;
    }

    /** By network, a number that grows whenever its insights change. */
    Map<String, Long> changes() {
        return insights.changes();
    }

    Arrears arrears(String network) {
        return new Arrears(snapshots.stamps(network), insights.stamps(network));
    }

    /** Null if it is not there whole. */
    @Nullable
    Insight read(String network, Instant start) {
        List<byte[]> parts = insights.whole(network, start);
        return parts.isEmpty() ? null : InsightParts.join(parts);
    }

    void write(Outbox outbox, String network, Instant start, Stamp snapshot, List<byte[]> parts) {
        byte[] origin = Arrears.origin(snapshot, parts.size()).getBytes(StandardCharsets.UTF_8);
        for (int part = 0; part < parts.size(); part++) {
            ProducerRecord<String, byte[]> record =
                    new ProducerRecord<>(cluster.topic(Topic.INSIGHTS), key(network, start, part), parts.get(part));
            record.headers().add(Stamp.ORIGIN, origin);
            outbox.send(record);
        }
        remove(outbox, network, start, parts.size());
    }

    /** Removes a window's parts, from some part on. */
    void remove(Outbox outbox, String network, Instant start, int fromPart) {
        insights.parts(network, start).stream()
                .filter(part -> part >= fromPart)
                .forEach(part -> outbox.send(Topic.INSIGHTS, key(network, start, part), null));
    }

    private static String key(String network, Instant start, int part) {
        return Publication.partKey(network, start.toEpochMilli(), part);
    }
}
