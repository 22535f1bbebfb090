package org.graphshift.stream;

import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.DescribeTopicsOptions;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.graphshift.event.ServiceException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Notices a cluster that does not answer, and a topic that is deleted. Kafka Streams waits through both in silence, and
 * goes on calling itself RUNNING. Either must be seen twice in a row, since one broker may be slow or out of date.
 */
final class ClusterWatch implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ClusterWatch.class);
    private static final Duration INTERVAL = Duration.ofSeconds(3);

    private final Cluster cluster;
    private final Admin admin;
    private final Collection<String> topics;
    private final Consumer<ServiceException> onDeletion;
    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();

    /** Of the topics seen so far. One that a cluster creates again by itself has another id. */
    private final Map<String, Uuid> ids = new HashMap<>();

    private final Set<String> missed = new HashSet<>();
    private volatile int failures;

    ClusterWatch(Cluster cluster, Collection<String> topics, Consumer<ServiceException> onDeletion) {
        this.cluster = cluster;
        this.admin = cluster.admin();
        this.topics = topics;
        this.onDeletion = onDeletion;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A check handles its own failures.
    void start() {
        thread.scheduleWithFixedDelay(this::check, 0, INTERVAL.toMillis(), TimeUnit.MILLISECONDS);
    }

    boolean connected() {
        return failures < 2;
    }

    @Override
    public void close() {
        thread.shutdownNow();
        admin.close(Duration.ZERO);
    }

    private void check() {
        boolean wasConnected = connected();
        try {
            admin.describeTopics(topics, new DescribeTopicsOptions().includeAuthorizedOperations(true))
                    .topicNameValues()
                    .forEach((name, answer) -> note(name, described(answer)));
            failures = 0;
            if (!wasConnected) {
                LOG.info("Kafka answers again");
            }
        } catch (ServiceException e) {
            failures = Math.min(2, failures + 1);
            if (wasConnected && !connected() && !thread.isShutdown()) {
                LOG.warn("The monitor waits, since it {}", e.getMessage());
            }
        }
    }

    private void note(String name, @Nullable TopicDescription topic) {
        Uuid known = ids.get(name);
        if (known == null) {
            if (topic != null) {
                ids.put(name, topic.topicId());
                checkPurging(topic);
            }
        } else if (topic != null && topic.topicId().equals(known)) {
            missed.remove(name);
        } else if (!missed.add(name)) {
            onDeletion.accept(
                    new ServiceException("the topic " + name + " was deleted; the runbook says how to go on"));
        }
    }

    /** The shuffle topic has no retention. Kafka Streams deletes what it has read, and ignores a refusal. */
    private void checkPurging(TopicDescription topic) {
        Set<AclOperation> allowed = topic.authorizedOperations();
        if (topic.name().equals(MonitorTopology.shuffleTopic(cluster))
                && allowed != null
                && !allowed.contains(AclOperation.DELETE)) {
            LOG.warn("The permission Delete is missing on {}, so it keeps every event for ever", topic.name());
        }
    }

    /** Null if there is no such topic. */
    private @Nullable TopicDescription described(KafkaFuture<TopicDescription> answer) {
        return cluster.awaitUnless(UnknownTopicOrPartitionException.class, answer, "reach its topics");
    }
}
