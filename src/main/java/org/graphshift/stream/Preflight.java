package org.graphshift.stream;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.errors.ApiException;
import org.graphshift.event.ServiceException;
import org.graphshift.ledger.Topic;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Looks, before an instance starts, for what Kafka has lost or will lose, and of which Kafka Streams says nothing. */
public final class Preflight {
    private static final Logger LOG = LoggerFactory.getLogger(Preflight.class);

    private Preflight() {}

    /**
     * Refuses to go on from an earlier run where the results would be wrong, and warns of lesser harm.
     *
     * @param resuming whether the deployment has published the status of any network
     * @param created the topics that were missing at this start
     */
    public static void check(Cluster cluster, Inputs inputs, boolean resuming, List<String> created) {
        try (Admin admin = cluster.admin()) {
            if (resuming) {
                created.forEach(topic -> LOG.warn(
                        "The topic {} was missing, and is empty now; the runbook says how to fill it again", topic));
                checkState(cluster, admin);
                checkOffsets(new Offsets(cluster, admin), inputs.all(cluster));
            }
            checkCompaction(cluster, admin);
        }
    }

    private static void checkState(Cluster cluster, Admin admin) {
        String changelog = MonitorTopology.changelogTopic(cluster);
        // A running instance has the cluster make a deleted topic again, empty or with its default settings.
        if (!Topics.names(cluster, admin).contains(changelog)
                || isUncompacted(cluster, admin, changelog)
                || new Offsets(cluster, admin)
                        .ends(List.of(changelog)).values().stream().allMatch(end -> end == 0)) {
            throw new ServiceException(
                    "the topic " + changelog + ", which held the monitor's whole state, is gone or was made anew."
                            + " Start afresh under another --topic-prefix");
        }
    }

    private static void checkOffsets(Offsets offsets, List<String> inputs) {
        Map<TopicPartition, Long> committed = offsets.committed();
        if (committed.isEmpty()) {
            throw new ServiceException("Kafka has forgotten how far the group "
                    + offsets.cluster().prefix()
                    + " had read, so events would count twice; the runbook says how to set its offsets again");
        }
        try {
            warnOfUnread(offsets, inputs, committed);
        } catch (ServiceException e) {
            LOG.warn("Cannot tell whether Kafka deleted unread records: {}", e.getMessage());
        }
    }

    private static void warnOfUnread(Offsets offsets, List<String> inputs, Map<TopicPartition, Long> committed) {
        Map<String, Long> lost = new TreeMap<>();
        offsets.starts(offsets.ends(inputs).keySet()).forEach((partition, start) -> {
            long unread = start - committed.getOrDefault(partition, start);
            if (unread > 0) {
                lost.merge(partition.topic(), unread, Long::sum);
            }
        });
        lost.forEach((topic, count) -> LOG.warn(
                "Kafka deleted up to {} records of {} before they were read; see its retention", count, topic));
    }

    /** A topic that someone else made, or the cluster itself, is likely to delete its records after a week. */
    private static void checkCompaction(Cluster cluster, Admin admin) {
        Stream.of(Topic.values())
                .filter(Topics::compacted)
                .map(cluster::topic)
                .filter(topic -> isUncompacted(cluster, admin, topic))
                .forEach(topic -> LOG.warn(
                        "The topic {} needs cleanup.policy=compact, or it loses what is current and keeps what is erased",
                        topic));
    }

    /** False if that is not known, since the permission to see settings is optional. */
    private static boolean isUncompacted(Cluster cluster, Admin admin, String name) {
        ConfigResource topic = new ConfigResource(ConfigResource.Type.TOPIC, name);
        Map<ConfigResource, Config> configs = cluster.awaitUnless(
                ApiException.class, admin.describeConfigs(List.of(topic)).all(), "read the settings of " + name);
        return configs != null
                && configs.values().stream()
                        .map(config -> config.get(TopicConfig.CLEANUP_POLICY_CONFIG))
                        .anyMatch(policy -> policy != null
                                && !String.valueOf(policy.value()).contains(TopicConfig.CLEANUP_POLICY_COMPACT));
    }
}
