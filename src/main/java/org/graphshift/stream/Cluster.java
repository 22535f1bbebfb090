package org.graphshift.stream;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.CommonClientConfigs;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.RangeAssignor;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.config.ConfigException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.streams.StreamsConfig;
import org.graphshift.event.BadInputException;
import org.graphshift.event.ServiceException;
import org.graphshift.ledger.Topic;
import org.jspecify.annotations.Nullable;

/**
 * How to reach one deployment in a Kafka cluster.
 *
 * @param prefix starts the names of its topics, and is its Kafka Streams application id
 * @param properties any Kafka client or Streams properties; as in Streams, a prefix such as {@code producer.} limits one
 *     to a kind of client
 */
public record Cluster(String bootstrapServers, String prefix, Map<String, String> properties) {
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final Set<String> CLIENT_PREFIXES = Set.of("admin.", "producer.", "consumer.");

    /** Those that Kafka's clients and Kafka Streams know, without any prefix. */
    public static Set<String> propertyNames() {
        return Stream.of(
                        AdminClientConfig.configNames(),
                        ConsumerConfig.configNames(),
                        ProducerConfig.configNames(),
                        StreamsConfig.configDef().names())
                .flatMap(Set::stream)
                .collect(Collectors.toSet());
    }

    public String topic(Topic topic) {
        return topic.named(prefix);
    }

    /** The same deployment, with one property set. */
    Cluster with(String key, String value) {
        Map<String, String> more = new HashMap<>(properties);
        more.put(key, value);
        return new Cluster(bootstrapServers, prefix, more);
    }

    public Admin admin() {
        return client(
                "admin.",
                Map.of(
                        AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, (int) PATIENCE.toMillis(),
                        AdminClientConfig.REQUEST_TIMEOUT_MS_CONFIG, (int) PATIENCE.toMillis()),
                Admin::create);
    }

    public Producer<String, byte[]> producer() {
        return client(
                "producer.",
                Map.of(
                        ProducerConfig.COMPRESSION_TYPE_CONFIG,
                        "lz4",
                        ProducerConfig.BATCH_SIZE_CONFIG,
                        512 * 1024,
                        ProducerConfig.LINGER_MS_CONFIG,
                        20,
                        // A partition that is still being created can refuse the first batch and take the second,
                        // after which the first is refused for good.
                        ProducerConfig.MAX_IN_FLIGHT_REQUESTS_PER_CONNECTION,
                        1),
                config -> new KafkaProducer<>(config, new StringSerializer(), new ByteArraySerializer()));
    }

    /** A consumer of committed records that belongs to no group. */
    public Consumer<String, byte[]> consumer() {
        return consumer(Map.of());
    }

    /** A consumer of committed records in a group, which commits by hand and gives up all it has in a rebalance. */
    Consumer<String, byte[]> member(String group) {
        return consumer(Map.of(
                ConsumerConfig.GROUP_ID_CONFIG,
                group,
                ConsumerConfig.GROUP_PROTOCOL_CONFIG,
                "classic",
                ConsumerConfig.PARTITION_ASSIGNMENT_STRATEGY_CONFIG,
                RangeAssignor.class.getName(),
                ConsumerConfig.SESSION_TIMEOUT_MS_CONFIG,
                10_000,
                ConsumerConfig.HEARTBEAT_INTERVAL_MS_CONFIG,
                3_000,
                ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG,
                false));
    }

    private Consumer<String, byte[]> consumer(Map<String, Object> membership) {
        return client(
                "consumer.",
                Map.of(
                        ConsumerConfig.AUTO_OFFSET_RESET_CONFIG,
                        "earliest",
                        ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG,
                        200),
                config -> {
                    config.keySet().removeIf(key -> key.startsWith("group."));
                    config.putAll(membership);
                    config.put(ConsumerConfig.ISOLATION_LEVEL_CONFIG, "read_committed");
                    config.put(ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG, false);
                    return new KafkaConsumer<>(config, new StringDeserializer(), new ByteArrayDeserializer());
                });
    }

    /** Waits for the cluster's answer. A failure becomes one line that names its cause. */
    <T> T await(KafkaFuture<T> answer, String action) {
        try {
            return answer.get();
        } catch (ExecutionException e) {
            throw failure(action, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new ServiceException("interrupted while trying to " + action, e);
        }
    }

    /** As {@link #await}, but gives null for one kind of failure. */
    <T> @Nullable T awaitUnless(Class<? extends Throwable> expected, KafkaFuture<T> answer, String action) {
        try {
            return await(answer, action);
        } catch (ServiceException e) {
            if (new Diagnosis(this, e).involves(expected)) {
                return null;
            }
            throw e;
        }
    }

    /** One line on why something, such as "create the topics", could not be done. */
    ServiceException failure(String action, Throwable error) {
        return new ServiceException("cannot " + action + ": " + new Diagnosis(this, error).line(), error);
    }

    /** The error for a client that could not be set up. */
    RuntimeException setUpFailure(String action, KafkaException error) {
        return error instanceof ConfigException
                ? new BadInputException("a Kafka property is wrong: " + error.getMessage())
                : failure(action, error);
    }

    /** The properties may hold passwords. */
    @Override
    public String toString() {
        return prefix + " at " + bootstrapServers;
    }

    private <T> T client(String own, Map<String, Object> defaults, Function<Map<String, Object>, T> create) {
        Map<String, Object> config = new HashMap<>(defaults);
        config.put(CommonClientConfigs.ENABLE_METRICS_PUSH_CONFIG, false);
        config.put(CommonClientConfigs.METRIC_REPORTER_CLASSES_CONFIG, "");
        properties.forEach((key, value) -> {
            if (CLIENT_PREFIXES.stream().noneMatch(key::startsWith)) {
                config.put(key, value);
            }
        });
        properties.forEach((key, value) -> {
            if (key.startsWith(own)) {
                config.put(key.substring(own.length()), value);
            }
        });
        config.put(CommonClientConfigs.BOOTSTRAP_SERVERS_CONFIG, bootstrapServers);
        try {
            return create.apply(config);
        } catch (KafkaException e) {
            throw setUpFailure("connect to Kafka", e);
        }
    }
}
