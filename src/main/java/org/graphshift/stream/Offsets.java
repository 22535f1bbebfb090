package org.graphshift.stream;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.TopicPartition;

/** Asks the cluster how long topics are, and how far the application has read them. */
record Offsets(Cluster cluster, Admin admin) {

    /** The end of every partition, open transactions included. */
    Map<TopicPartition, Long> ends(Collection<String> topics) {
        List<TopicPartition> partitions =
                cluster.await(admin.describeTopics(topics).allTopicNames(), "describe the topics").values().stream()
                        .flatMap(topic -> topic.partitions().stream()
                                .map(info -> new TopicPartition(topic.name(), info.partition())))
                        .toList();
        return list(partitions, OffsetSpec.latest());
    }

    /** Where the application would go on in each partition: at its last commit, unless retention has passed that. */
    Map<TopicPartition, Long> positions(Collection<TopicPartition> partitions) {
        Map<TopicPartition, Long> positions = starts(partitions);
        committed()
                .forEach((partition, committed) ->
                        positions.computeIfPresent(partition, (unused, start) -> Math.max(start, committed)));
        return positions;
    }

    /** The first offset that each partition still holds. */
    Map<TopicPartition, Long> starts(Collection<TopicPartition> partitions) {
        return list(partitions, OffsetSpec.earliest());
    }

    /** The application's last commit in every partition that has one. */
    Map<TopicPartition, Long> committed() {
        return cluster
                .await(
                        admin.listConsumerGroupOffsets(cluster.prefix()).partitionsToOffsetAndMetadata(),
                        "read the offsets of the group " + cluster.prefix())
                .entrySet()
                .stream()
                .filter(each -> each.getValue() != null)
                .collect(Collectors.toMap(
                        Map.Entry::getKey, each -> each.getValue().offset()));
    }

    static long lag(Map<TopicPartition, Long> positions, Map<TopicPartition, Long> ends) {
        return ends.entrySet().stream()
                .mapToLong(end -> Math.max(0, end.getValue() - positions.getOrDefault(end.getKey(), 0L)))
                .sum();
    }

    private Map<TopicPartition, Long> list(Collection<TopicPartition> partitions, OffsetSpec spec) {
        Map<TopicPartition, Long> offsets = new HashMap<>();
        cluster.await(
                        admin.listOffsets(partitions.stream()
                                        .collect(Collectors.toMap(partition -> partition, partition -> spec)))
                                .all(),
                        "read offsets")
                .forEach((partition, info) -> offsets.put(partition, info.offset()));
        return offsets;
    }
}
