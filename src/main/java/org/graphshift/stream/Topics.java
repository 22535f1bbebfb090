package org.graphshift.stream;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.errors.TopicExistsException;
import org.graphshift.event.ServiceException;
import org.graphshift.ledger.Topic;
import org.graphshift.monitor.Json;

/** Creates the product's missing topics from their definitions in {@code topics/}. Existing ones are left as they are. */
public final class Topics {
    private static final int MAX_REPLICAS = 3;

    private record Definition(int partitions, Map<String, String> config) {}

    private Topics() {}

    public static void createMissing(Cluster cluster) {
        try (Admin admin = cluster.admin()) {
            Set<String> existing = names(cluster, admin);
            short replicas = replicas(cluster, admin);
            List<NewTopic> missing = Arrays.stream(Topic.values())
                    .filter(topic -> !existing.contains(cluster.topic(topic)))
                    .map(topic -> {
                        Definition definition = Json.read(definition(topic), Definition.class);
                        return new NewTopic(cluster.topic(topic), definition.partitions, replicas)
                                .configs(definition.config);
                    })
                    .toList();
            admin.createTopics(missing).values().forEach((name, created) -> awaitCreation(cluster, name, created));
        }
    }

    /** The JSON that defines a topic: its settings, its schema and an example. */
    public static byte[] definition(Topic topic) {
        String resource = "/org/graphshift/topics/" + topic.named(Topic.DEFAULT_PREFIX) + ".json";
        try (InputStream in = Objects.requireNonNull(Topics.class.getResourceAsStream(resource), resource)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Set<String> names(Cluster cluster, Admin admin) {
        return cluster.await(admin.listTopics().names(), "list the topics");
    }

    static short replicas(Cluster cluster, Admin admin) {
        int brokers = cluster.await(admin.describeCluster().nodes(), "describe the cluster")
                .size();
        return (short) Math.min(MAX_REPLICAS, brokers);
    }

    private static void awaitCreation(Cluster cluster, String name, KafkaFuture<Void> created) {
        try {
            cluster.await(created, "create the topic " + name);
        } catch (ServiceException e) {
            // Another instance may have been quicker.
            if (!(Cluster.rootCause(e) instanceof TopicExistsException)) {
                throw e;
            }
        }
    }
}
