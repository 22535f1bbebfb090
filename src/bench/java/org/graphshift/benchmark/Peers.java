package org.graphshift.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.CountDownLatch;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.Serde;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.StreamsBuilder;
import org.apache.kafka.streams.kstream.Consumed;
import org.apache.kafka.streams.kstream.Grouped;
import org.apache.kafka.streams.kstream.Materialized;
import org.apache.kafka.streams.kstream.Suppressed;
import org.apache.kafka.streams.kstream.TimeWindows;
import org.graphshift.monitor.Json;
import org.graphshift.stream.Cluster;

/** The two programs that {@code run} is measured against. Each ends once it has been through all events. */
final class Peers {
    private Peers() {}

    public static void main(String[] args) throws InterruptedException {
        if (args[0].equals("parse")) {
            parse(args[1], args[2]);
        } else {
            textbook(args[1], args[2], args[3]);
        }
        Runtime.getRuntime().halt(0);
    }

    /** A plain consumer that reads each event's fields with Jackson, and does nothing with them. */
    private static void parse(String servers, String topic) {
        try (Consumer<String, byte[]> consumer =
                new Cluster(servers, "parse", Map.of("max.poll.records", "10000")).consumer()) {
            consumer.assign(consumer.partitionsFor(topic).stream()
                    .map(info -> new TopicPartition(topic, info.partition()))
                    .toList());
            for (int seen = 0; seen < Streams.EVENTS; ) {
                for (ConsumerRecord<String, byte[]> record : consumer.poll(Duration.ofSeconds(1))) {
                    JsonNode event = Json.read(record.value(), JsonNode.class);
                    seen += time(event) > 0 && !edge(event).isEmpty() ? 1 : 0;
                }
            }
        }
    }

    /** Group by edge, window, count and suppress, exactly once. It only counts edges: no graph is built or analysed. */
    private static void textbook(String servers, String topic, String stateFolder) throws InterruptedException {
        Serde<JsonNode> json =
                Serdes.serdeFrom((name, event) -> Json.bytes(event), (name, bytes) -> Json.read(bytes, JsonNode.class));
        CountDownLatch counted = new CountDownLatch(Streams.EVENTS);
        StreamsBuilder builder = new StreamsBuilder();
        builder.stream(
                        topic,
                        Consumed.with(Serdes.ByteArray(), json)
                                .withTimestampExtractor((record, previous) -> time((JsonNode) record.value())))
                .groupBy((key, event) -> edge(event), Grouped.with(Serdes.String(), json))
                // With less grace, skew between partitions would make it drop events.
                .windowedBy(TimeWindows.ofSizeAndGrace(Duration.ofDays(1), Duration.ofDays(30)))
                .aggregate(
                        () -> 0L,
                        (edge, event, count) -> {
                            counted.countDown();
                            return count + 1;
                        },
                        Materialized.with(Serdes.String(), Serdes.Long()))
                .suppress(Suppressed.untilWindowCloses(Suppressed.BufferConfig.unbounded()));
        Properties config = new Properties();
        config.putAll(Map.of(
                "application.id",
                "textbook",
                "bootstrap.servers",
                servers,
                "processing.guarantee",
                "exactly_once_v2",
                "state.dir",
                stateFolder));
        // A transaction that timed out would be done again, and counted twice.
        config.put("transaction.timeout.ms", 120_000);
        new KafkaStreams(builder.build(), config).start();
        counted.await();
    }

    private static long time(JsonNode event) {
        return Instant.parse(event.get("time").asText()).toEpochMilli();
    }

    private static String edge(JsonNode event) {
        return String.join(
                "|",
                List.of(
                        event.get("network").asText(),
                        event.get("source").asText(),
                        event.get("target").asText()));
    }
}
