package org.graphshift.stream;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.config.ConfigDef;
import org.apache.kafka.common.config.ConfigException;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.errors.TopicExistsException;
import org.apache.kafka.streams.StreamsConfig;
import org.graphshift.event.BadInputException;
import org.graphshift.ledger.Topic;
import org.graphshift.monitor.Json;

/** Creates the product's missing topics from their definitions in {@code topics/}. Existing ones are left as they are. */
public final class Topics {
    private static final int MAX_REPLICAS = 3;

    private record Definition(int partitions, Map<String, String> config) {
        static Definition of(Topic topic) {
            return Json.read(definition(topic), Definition.class);
        }
    }

    private Topics() {}

    /** Returns the names of those that were missing. */
    public static List<String> createMissing(Cluster cluster) {
        try (Admin admin = cluster.admin()) {
            Set<String> existing = names(cluster, admin);
            short replicas = replicas(cluster, admin);
            List<NewTopic> missing = Arrays.stream(Topic.values())
                    .filter(topic -> !existing.contains(cluster.topic(topic)))
                    .map(topic -> {
                        Definition definition = Definition.of(topic);
                        return new NewTopic(cluster.topic(topic), definition.partitions, replicas)
                                .configs(definition.config);
                    })
                    .toList();
            // Another instance may have been quicker.
            admin.createTopics(missing)
                    .values()
                    .forEach((name, created) ->
                            cluster.awaitUnless(TopicExistsException.class, created, "create the topic " + name));
            return missing.stream().map(NewTopic::name).toList();
        }
    }

    /**
     * Refuses the first of some topics of the user's own that does not exist.
     *
     * @param hint ends the message, given that topic and those that exist
     */
    public static void require(Cluster cluster, List<String> topics, BiFunction<String, Set<String>, String> hint) {
        try (Admin admin = cluster.admin()) {
            Set<String> existing = names(cluster, admin);
            for (String topic : topics) {
                if (!existing.contains(topic)) {
                    throw new BadInputException(
                            "the topic '" + topic + "' does not exist, or the permission to read it is missing"
                                    + hint.apply(topic, existing));
                }
            }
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

    static boolean compacted(Topic topic) {
        return Definition.of(topic)
                .config
                .getOrDefault(TopicConfig.CLEANUP_POLICY_CONFIG, "")
                .contains(TopicConfig.CLEANUP_POLICY_COMPACT);
    }

    /** The same for the product's topics as for those of Kafka Streams. */
    static short replicas(Cluster cluster, Admin admin) {
        String given = cluster.properties().get(StreamsConfig.REPLICATION_FACTOR_CONFIG);
        if (given != null) {
            try {
                return (Short)
                        ConfigDef.parseType(StreamsConfig.REPLICATION_FACTOR_CONFIG, given, ConfigDef.Type.SHORT);
            } catch (ConfigException e) {
                throw cluster.setUpFailure("create the topics", e);
            }
        }
        int brokers = cluster.await(admin.describeCluster().nodes(), "describe the cluster")
                .size();
        return (short) Math.min(MAX_REPLICAS, brokers);
    }
}
