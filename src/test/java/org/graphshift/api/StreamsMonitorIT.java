package org.graphshift.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.graphshift.cli.Running.eventually;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.streams.StreamsBuilder;
import org.graphshift.cli.Commands;
import org.graphshift.event.BadInputException;
import org.graphshift.event.EdgeEvent;
import org.graphshift.examples.MonitorInYourTopology;
import org.graphshift.monitor.Json;
import org.graphshift.stream.Brokers;
import org.graphshift.stream.Cluster;
import org.graphshift.stream.Contacts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StreamsMonitorIT {
    private final Cluster cluster = Brokers.freshCluster();

    @TempDir
    Path folder;

    @Test
    void aBacklogInAUsersTopicGivesTheReportsOfAnalyzeWithoutRevisions() throws Exception {
        // Newest first, so that a window closed before the backlog was read would show as a revision or a loss.
        List<EdgeEvent> events = Contacts.days("default", 0, 12, 3000);
        try (Admin admin = cluster.admin();
                Producer<String, byte[]> producer = cluster.producer()) {
            admin.createTopics(List.of(new NewTopic("readings", 3, (short) 1), new NewTopic("daily", 1, (short) 1)))
                    .all()
                    .get();
            for (int i = events.size() - 1; i >= 0; i--) {
                EdgeEvent event = events.get(i);
                String line = Instant.ofEpochMilli(event.timeMillis()) + " " + event.source() + " " + event.target();
                producer.send(new ProducerRecord<>("readings", event.source(), line.getBytes(StandardCharsets.UTF_8)));
            }
        }
        Path output = folder.resolve("output.txt");
        Process application =
                LibraryUser.start(MonitorInYourTopology.class, output, cluster.bootstrapServers(), "users-application");
        List<JsonNode> reports = new ArrayList<>();
        try (Consumer<String, byte[]> consumer = cluster.consumer()) {
            consumer.assign(List.of(new TopicPartition("daily", 0)));
            eventually().untilAsserted(() -> {
                consumer.poll(Duration.ofMillis(200))
                        .forEach(record -> reports.add(Json.read(record.value(), JsonNode.class)));
                assertThat(reports).as(Files.readString(output)).hasSizeGreaterThanOrEqualTo(11);
            });
            Commands.Result erased = Commands.run(
                    "erase",
                    "default",
                    "--person",
                    "p3",
                    "--bootstrap-servers",
                    cluster.bootstrapServers(),
                    "--topic-prefix",
                    "users-application");
            assertThat(erased.exitCode()).as(erased.err()).isZero();
        } finally {
            application.destroy();
            application.waitFor();
        }
        // The last day stays open until the idle timeout.
        assertThat(reports.stream().limit(11))
                .as(Files.readString(output))
                .containsExactlyElementsOf(Contacts.analyzed(folder, events).subList(0, 11));
    }

    @Test
    void aSourceTopicThatDoesNotExistIsRefused() {
        assertThatThrownBy(() -> add("exactly_once_v2"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("'misspelt'");
    }

    @Test
    void aWeakerGuaranteeIsRefused() {
        assertThatThrownBy(() -> add("at_least_once"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("exactly_once_v2");
    }

    private void add(String guarantee) {
        Properties properties = new Properties();
        properties.putAll(Map.of(
                "bootstrap.servers", List.of(cluster.bootstrapServers()),
                "application.id", cluster.prefix(),
                "processing.guarantee", guarantee));
        StreamsBuilder builder = new StreamsBuilder();
        StreamsMonitor.addTo(
                        builder, builder.stream("misspelt"), List.of("misspelt"), properties, MonitorConfig.DEFAULT)
                .close();
    }
}
