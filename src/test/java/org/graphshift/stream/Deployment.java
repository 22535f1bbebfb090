package org.graphshift.stream;

import static org.assertj.core.api.Assertions.assertThat;
import static org.graphshift.cli.Running.eventually;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.graphshift.cli.Commands;
import org.graphshift.cli.Running;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.EventJson;
import org.graphshift.ledger.Topic;

/** One deployment under test, used as its users would use it. */
public record Deployment(Cluster cluster, Path folder) {

    public static Deployment fresh(Path folder) {
        return new Deployment(Brokers.freshCluster(), folder);
    }

    /** Starts an instance, which keeps its data under its name. Its idle timeout is short. */
    public Running run(String instance, Object... options) {
        return new Running(
                folder,
                arguments(Stream.concat(
                        Stream.of("run", "--port", 0, "--data-dir", folder.resolve(instance), "--idle-timeout", "2s"),
                        Stream.of(options))));
    }

    /** Runs a command against the deployment. */
    public Commands.Result command(Object... args) {
        return Commands.run(arguments(Stream.of(args)));
    }

    /** Produces events in turn to all partitions. */
    public void produce(List<EdgeEvent> events) {
        produce(events, index -> index % 6);
    }

    public void produce(List<EdgeEvent> events, IntUnaryOperator partitionOfIndex) {
        try (Outbox outbox = new Outbox(cluster)) {
            for (int i = 0; i < events.size(); i++) {
                outbox.send(new ProducerRecord<>(
                        cluster.topic(Topic.EDGES),
                        partitionOfIndex.applyAsInt(i),
                        null,
                        EventJson.write(events.get(i))));
            }
            outbox.flush();
        }
    }

    public void produce(String topic, String key, byte[]... values) {
        try (Outbox outbox = new Outbox(cluster)) {
            Stream.of(values).forEach(value -> outbox.send(new ProducerRecord<>(topic, key, value)));
            outbox.flush();
        }
    }

    public List<JsonNode> all(Topic topic, String network) {
        return ofNetwork(Published.read(cluster, topic).all(topic), network);
    }

    public List<JsonNode> latest(Topic topic, String network) {
        return ofNetwork(Published.read(cluster, topic).latest(topic), network);
    }

    /** Waits until a network's final reports are the expected ones. */
    public void awaitReports(String network, List<JsonNode> expected) {
        eventually()
                .untilAsserted(() -> assertThat(
                                ofNetwork(Published.read(cluster, Topic.SHIFTS).finalReports(), network))
                        .withRepresentation(reports ->
                                String.valueOf(reports).replaceAll("\"contrast\":.*?(?=\\{\"network\"|$)", "\n"))
                        .isEqualTo(expected));
    }

    private static List<JsonNode> ofNetwork(List<JsonNode> records, String network) {
        return records.stream()
                .filter(record -> record.path("network").asText("").equals(network))
                .toList();
    }

    private Object[] arguments(Stream<Object> own) {
        Stream<String> properties = cluster.properties().entrySet().stream().map(each -> "--kafka=" + each);
        return Stream.of(
                        own,
                        Stream.of(
                                "--bootstrap-servers", cluster.bootstrapServers(), "--topic-prefix", cluster.prefix()),
                        properties)
                .flatMap(part -> part)
                .toArray();
    }
}
