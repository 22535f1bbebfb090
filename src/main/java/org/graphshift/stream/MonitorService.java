package org.graphshift.stream;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.kafka.KafkaStreamsMetrics;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.ApiException;
import org.apache.kafka.common.errors.RetriableException;
import org.apache.kafka.streams.CloseOptions;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.errors.MissingSourceTopicException;
import org.apache.kafka.streams.errors.StreamsUncaughtExceptionHandler.StreamThreadExceptionResponse;
import org.graphshift.event.BadInputException;
import org.graphshift.event.ServiceException;
import org.graphshift.ledger.Instance;
import org.graphshift.ledger.LedgerSettings;
import org.graphshift.ledger.Topic;
import org.graphshift.ledger.Workers;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One instance of the monitor on Kafka: the topology, its analysis threads, and the watch on its input. */
public final class MonitorService implements Instance, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(MonitorService.class);
    private static final Duration CLOSE_TIMEOUT = Duration.ofSeconds(8);

    private static final Map<String, Object> DEFAULTS = Map.ofEntries(
            Map.entry(StreamsConfig.COMMIT_INTERVAL_MS_CONFIG, 300),
            // Order across partitions does not matter here, so no partition waits for another.
            Map.entry(StreamsConfig.MAX_TASK_IDLE_MS_CONFIG, StreamsConfig.MAX_TASK_IDLE_MS_DISABLED),
            // So few are still in the processor's cache when they are parsed.
            Map.entry("max.poll.records", 2000),
            Map.entry("session.timeout.ms", 10_000),
            Map.entry("transaction.timeout.ms", 30_000),
            Map.entry("compression.type", "lz4"),
            Map.entry("linger.ms", 10),
            Map.entry("batch.size", 131_072),
            // When a transaction's first batch must be sent again, the broker logs those behind it as errors.
            Map.entry("max.in.flight.requests.per.connection", 1),
            // Added input partitions hold up every window until they are noticed.
            Map.entry("metadata.max.age.ms", 15_000),
            Map.entry("enable.metrics.push", false),
            Map.entry("metric.reporters", ""),
            // Rather than leave a restarted instance idle for ten minutes while it warms up.
            Map.entry(StreamsConfig.PROBING_REBALANCE_INTERVAL_MS_CONFIG, 60_000));

    private final KafkaStreams streams;
    private final DrainWatch watch;
    private final ClusterWatch clusterWatch;
    private final String shuffleTopic;
    private final Workers workers = new Workers();

    /**
     * Sets up an instance.
     *
     * @param stateFolder for local state, which can always be rebuilt from Kafka
     * @param instanceId the same after a restart, which lets the instance take back its partitions at once
     * @param onFailure told of an error that has stopped the instance
     */
    public MonitorService(
            Cluster cluster,
            Inputs inputs,
            LedgerSettings settings,
            Path stateFolder,
            String instanceId,
            Consumer<ServiceException> onFailure) {
        Properties config = config(cluster, stateFolder, instanceId);
        shuffleTopic = MonitorTopology.shuffleTopic(cluster);
        watch = new DrainWatch(cluster, List.of(), inputs.all(cluster));
        try {
            streams = new KafkaStreams(
                    MonitorTopology.build(cluster, inputs, () -> new Assembler(settings, workers, watch::drained)),
                    config);
        } catch (KafkaException e) {
            watch.close();
            throw cluster.setUpFailure("start Kafka Streams", e);
        }
        clusterWatch = new ClusterWatch(
                cluster,
                Stream.of(
                                Stream.of(Topic.values()).map(cluster::topic),
                                inputs.topics().stream(),
                                Stream.of(shuffleTopic, MonitorTopology.changelogTopic(cluster)))
                        .flatMap(topics -> topics)
                        .collect(Collectors.toSet()),
                onFailure);
        streams.setUncaughtExceptionHandler(error -> {
            Diagnosis diagnosis = new Diagnosis(cluster, error);
            // A broker that is away for minutes outlasts Kafka Streams' patience, but is no reason to stop.
            if (diagnosis.involves(RetriableException.class)) {
                LOG.warn("Processing starts again from its last commit: {}", diagnosis.line());
                return StreamThreadExceptionResponse.REPLACE_THREAD;
            }
            if (diagnosis.involves(MissingSourceTopicException.class)) {
                onFailure.accept(missingInput(cluster, inputs, error));
            } else {
                // Of a refusal by the cluster, one line says all.
                if (!diagnosis.involves(ApiException.class)) {
                    LOG.error("Processing failed", error);
                }
                onFailure.accept(cluster.failure("go on", error));
            }
            return StreamThreadExceptionResponse.SHUTDOWN_CLIENT;
        });
    }

    public void start() {
        streams.start();
        watch.start();
        clusterWatch.start();
    }

    @Override
    public String state() {
        return clusterWatch.connected() ? streams.state().name() : "DISCONNECTED";
    }

    @Override
    public boolean ready() {
        return clusterWatch.connected() && streams.state() == KafkaStreams.State.RUNNING;
    }

    @Override
    public boolean owns(String network) {
        int partition = MonitorTopology.partitionOf(network);
        return streams.metadataForLocalThreads().stream()
                .flatMap(thread -> thread.activeTasks().stream())
                .flatMap(task -> task.topicPartitions().stream())
                .anyMatch(each -> each.partition() == partition && each.topic().equals(shuffleTopic));
    }

    @Override
    public long drainedMillis() {
        return watch.drained();
    }

    @Override
    public long lag() {
        return watch.lag();
    }

    /** Registers Kafka Streams' own metrics, until the result is closed. */
    public AutoCloseable bindTo(MeterRegistry registry) {
        KafkaStreamsMetrics metrics = new KafkaStreamsMetrics(streams);
        metrics.bindTo(registry);
        return metrics;
    }

    @Override
    public void close() {
        clusterWatch.close();
        watch.close();
        streams.close(CloseOptions.timeout(CLOSE_TIMEOUT)
                .withGroupMembershipOperation(CloseOptions.GroupMembershipOperation.LEAVE_GROUP));
        workers.close();
    }

    /** Kafka Streams does not say which topic it misses. */
    private static ServiceException missingInput(Cluster cluster, Inputs inputs, Throwable error) {
        try {
            Topics.require(cluster, inputs.all(cluster), (topic, existing) -> "");
            return cluster.failure("go on", error);
        } catch (BadInputException | ServiceException e) {
            return new ServiceException("cannot go on: " + e.getMessage(), error);
        }
    }

    private static Properties config(Cluster cluster, Path stateFolder, String instanceId) {
        Properties config = new Properties();
        config.putAll(DEFAULTS);
        try (Admin admin = cluster.admin()) {
            config.put(StreamsConfig.REPLICATION_FACTOR_CONFIG, (int) Topics.replicas(cluster, admin));
            // Local state is only valid beside the changelog that it came from.
            String clusterId = cluster.await(admin.describeCluster().clusterId(), "describe the cluster");
            config.put(
                    StreamsConfig.STATE_DIR_CONFIG,
                    stateFolder.resolve(clusterId.replaceAll("[^\\w-]", "_")).toString());
        }
        config.put("group.instance.id", instanceId);
        config.putAll(cluster.properties());
        // The bundler comes last, so that a user's own interceptors see the records as they are.
        String interceptors = ConsumerConfig.INTERCEPTOR_CLASSES_CONFIG;
        config.put(
                StreamsConfig.mainConsumerPrefix(interceptors),
                Stream.of(
                                        StreamsConfig.mainConsumerPrefix(interceptors),
                                        StreamsConfig.consumerPrefix(interceptors),
                                        interceptors)
                                .map(cluster.properties()::get)
                                .filter(own -> own != null && !own.isBlank())
                                .findFirst()
                                .map(own -> own + ",")
                                .orElse("")
                        + Bundler.class.getName());
        Map.of(
                        StreamsConfig.APPLICATION_ID_CONFIG, cluster.prefix(),
                        StreamsConfig.BOOTSTRAP_SERVERS_CONFIG, cluster.bootstrapServers(),
                        StreamsConfig.PROCESSING_GUARANTEE_CONFIG, StreamsConfig.EXACTLY_ONCE_V2)
                .forEach((key, value) -> {
                    Object given = config.put(key, value);
                    if (given != null && !given.equals(value)) {
                        throw new BadInputException("the Kafka property " + key + " cannot be changed from " + value);
                    }
                });
        return config;
    }
}
