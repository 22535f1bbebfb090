package org.graphshift.api;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import org.apache.kafka.common.config.types.Password;
import org.apache.kafka.common.serialization.Serde;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.KeyValue;
import org.apache.kafka.streams.StreamsBuilder;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.kstream.KStream;
import org.apache.kafka.streams.kstream.Named;
import org.apache.kafka.streams.kstream.Produced;
import org.graphshift.event.BadInputException;
import org.graphshift.event.EventJson;
import org.graphshift.ledger.LedgerSettings;
import org.graphshift.ledger.Topic;
import org.graphshift.monitor.Json;
import org.graphshift.monitor.NetworkSettings;
import org.graphshift.monitor.WindowReport;
import org.graphshift.stream.Attachment;
import org.graphshift.stream.Cluster;

/**
 * The monitor of {@code graphshift run}, inside your own Kafka Streams topology. Windows close, late contacts revise
 * them and state survives a crash as they do there, with the default grace, lateness and retention.
 *
 * <p>Its topics are named after your application id, as in {@code my-app.edges}, {@code my-app.nodes} and {@code
 * my-app.alerts}, and the command line reaches them with {@code --topic-prefix my-app}. So an application holds one
 * monitor, which watches any number of networks. Close it after the {@code KafkaStreams}.
 */
public final class StreamsMonitor implements AutoCloseable {
    private final Attachment attachment;
    private final KStream<String, WindowReport> reports;

    private StreamsMonitor(Attachment attachment) {
        this.attachment = attachment;
        reports = attachment
                .published()
                .filter(
                        (publication, json) -> publication.topic() == Topic.SHIFTS && json != null,
                        Named.as("graphshift-report-records"))
                .map(
                        (publication, json) -> KeyValue.pair(publication.key(), Json.read(json, WindowReport.class)),
                        Named.as("graphshift-reports"));
    }

    /**
     * Adds the monitor to a topology, creates its missing topics, and starts its background threads.
     *
     * @param builder the builder of your topology
     * @param contacts a stream of that builder, with any keys and in any order; null values are skipped
     * @param sourceTopics the topics that the contacts come from, and then any repartition topics that they pass. No
     *     window closes while a backlog in these may hold its contacts.
     * @param properties those of your {@code KafkaStreams}; {@code processing.guarantee} must be {@code exactly_once_v2}
     * @param config the settings of every network
     */
    public static StreamsMonitor addTo(
            StreamsBuilder builder,
            KStream<?, Contact> contacts,
            List<String> sourceTopics,
            Properties properties,
            MonitorConfig config) {
        Cluster cluster = cluster(properties);
        Attachment attachment = new Attachment(
                builder, cluster, sourceTopics, LedgerSettings.of(new NetworkSettings(config.settings, Map.of())));
        contacts.filter((key, contact) -> contact != null, Named.as("graphshift-contacts"))
                .map(
                        (key, contact) -> KeyValue.pair((String) null, EventJson.write(contact.event())),
                        Named.as("graphshift-events"))
                .to(
                        cluster.topic(Topic.EDGES),
                        Produced.with(Serdes.String(), Serdes.ByteArray()).withName("graphshift-edges"));
        return new StreamsMonitor(attachment);
    }

    /**
     * Returns a report for each closed window, keyed as in {@code default@2024-02-05T00:00:00Z}. A revision comes under
     * the same key.
     */
    public KStream<String, WindowReport> reports() {
        return reports;
    }

    /** Returns a serde of reports as the published JSON. */
    public static Serde<WindowReport> reportSerde() {
        return Serdes.serdeFrom(
                (topic, report) -> report == null ? null : Json.bytes(report),
                (topic, json) -> json == null ? null : Json.read(json, WindowReport.class));
    }

    /** Stops the background threads. */
    @Override
    public void close() {
        attachment.close();
    }

    private static Cluster cluster(Properties properties) {
        Map<String, String> texts = new HashMap<>();
        properties.forEach((key, value) -> texts.put(key.toString(), text(value)));
        if (!StreamsConfig.EXACTLY_ONCE_V2.equals(texts.get(StreamsConfig.PROCESSING_GUARANTEE_CONFIG))) {
            throw new BadInputException(
                    "set processing.guarantee to exactly_once_v2: without it, a crash would count contacts twice");
        }
        return new Cluster(
                required(texts, StreamsConfig.BOOTSTRAP_SERVERS_CONFIG),
                required(texts, StreamsConfig.APPLICATION_ID_CONFIG),
                texts);
    }

    private static String required(Map<String, String> properties, String key) {
        String value = properties.get(key);
        if (value == null) {
            throw new BadInputException("the Kafka property " + key + " is missing");
        }
        return value;
    }

    /** Kafka takes classes, lists and passwords as objects or as text. */
    private static String text(Object value) {
        if (value instanceof Collection<?> list) {
            return list.stream().map(StreamsMonitor::text).collect(Collectors.joining(","));
        }
        if (value instanceof Password password) {
            return password.value();
        }
        return value instanceof Class<?> type ? type.getName() : value.toString();
    }
}
