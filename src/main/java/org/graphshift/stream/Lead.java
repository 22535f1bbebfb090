package org.graphshift.stream;

import java.time.Duration;
import java.util.Collection;
import java.util.List;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.graphshift.ledger.Topic;

/** Chooses one of several instances for a job: the member of a consumer group that has a topic's first partition. */
final class Lead implements AutoCloseable {
    private final Cluster cluster;
    private final Consumer<String, byte[]> member;

    Lead(Cluster cluster, String job, Topic topic) {
        this.cluster = cluster;
        member = cluster.member(cluster.prefix() + "-" + job);
        member.subscribe(List.of(cluster.topic(topic)), new ConsumerRebalanceListener() {
            @Override
            public void onPartitionsRevoked(Collection<TopicPartition> partitions) {}

            @Override
            public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
                member.pause(partitions);
            }
        });
    }

    /** Whether this instance is the one. Asking keeps it in the group, so it must go on every few minutes. */
    boolean held() {
        try {
            member.poll(Duration.ofMillis(member.assignment().isEmpty() ? 200 : 0));
            return member.assignment().stream().anyMatch(partition -> partition.partition() == 0);
        } catch (KafkaException e) {
            throw cluster.failure("join a consumer group", e);
        }
    }

    @Override
    public void close() {
        member.close(CloseOptions.timeout(Duration.ofSeconds(1)));
    }
}
