package org.graphshift.stream;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ConsumerGroupDescription;
import org.apache.kafka.clients.admin.MemberDescription;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.GroupIdNotFoundException;
import org.graphshift.event.BadInputException;
import org.graphshift.event.ServiceException;
import org.graphshift.ledger.Board;
import org.graphshift.ledger.NetworkStatus;
import org.graphshift.ledger.Order;
import org.graphshift.ledger.Publication;
import org.graphshift.ledger.Topic;
import org.graphshift.ledger.Wait;
import org.jspecify.annotations.Nullable;

/** A deployment as its clients see it: what it says of each network, and whether any instance is running. */
public final class Monitors implements AutoCloseable {
    /** Long enough for a rebalance, or for an instance that was started a moment ago. */
    private static final Duration ABSENCE = Duration.ofSeconds(5);

    private static final Duration ORDER_PATIENCE = Duration.ofMinutes(30);
    private static final int MAX_NAMED = 20;

    private final Cluster cluster;
    private final Admin admin;
    private final Board board = new Board();
    private final TopicReader reader;

    /** A busy network is back at once after its erasure, so its status may never be seen absent. */
    private final Set<String> erasedNetworks = new HashSet<>();

    /** Reads every network's status. It creates nothing, so a mistyped prefix leaves no topics behind. */
    public Monitors(Cluster cluster) {
        try (Admin first = cluster.admin()) {
            if (!Topics.names(cluster, first).contains(cluster.topic(Topic.NETWORKS))) {
                throw new ServiceException(
                        "there is no topic " + cluster.topic(Topic.NETWORKS) + " at " + cluster.bootstrapServers()
                                + ", or the permission to read it is missing; check --topic-prefix, or start 'graphshift run'");
            }
        }
        this.cluster = cluster;
        this.reader = new TopicReader(cluster, List.of(Topic.NETWORKS), this::take);
        this.admin = cluster.admin();
        reader.catchUp();
    }

    public Cluster cluster() {
        return cluster;
    }

    public Board board() {
        return board;
    }

    public int instances() {
        return (int) members().stream()
                .map(member -> member.clientId().replaceFirst("-StreamThread-.*", ""))
                .distinct()
                .count();
    }

    /** How many records of the topics that the instances read are still unread. */
    public long lag() {
        Offsets offsets = new Offsets(cluster, admin);
        Map<TopicPartition, Long> ends = offsets.ends(inputTopics());
        return Offsets.lag(offsets.positions(ends.keySet()), ends);
    }

    /**
     * Waits for a network's status, which is null while there is no such network, to meet a condition.
     *
     * @return false if no instance is running, or if the status stood still for longer than the patience
     */
    public boolean await(String network, Predicate<@Nullable NetworkStatus> done, Duration patience) {
        NetworkStatus last = board.status(network);
        long changedNanos = System.nanoTime();
        long seenNanos = changedNanos;
        while (!done.test(last)) {
            reader.poll();
            long now = System.nanoTime();
            NetworkStatus status = board.status(network);
            changedNanos = Objects.equals(status, last) ? changedNanos : now;
            last = status;
            seenNanos = members().isEmpty() ? seenNanos : now;
            if (now - changedNanos > patience.toNanos() || now - seenNanos > ABSENCE.toNanos()) {
                return false;
            }
        }
        return true;
    }

    /** Has the running monitor carry out an order, and waits until it is done. */
    public void order(Order order) {
        String network = order.network();
        if (board.status(network) == null) {
            throw unknown(network);
        }
        if (members().isEmpty()) {
            throw new ServiceException("no monitor is running; start 'graphshift run' first");
        }

        awaitRead();
        erasedNetworks.clear();
        new OrderDesk(cluster).submit(order);
        if (!await(
                network,
                status -> erasedNetworks.contains(network)
                        || (status != null
                                && status.orders().contains(order.id())
                                && (order.action() == Order.Action.ACKNOWLEDGE
                                        || !status.recomputing()
                                        || status.waitingFor() == Wait.FAILURE)),
                ORDER_PATIENCE)) {
            throw new ServiceException(
                    "the order was sent, but the monitor has not finished it; see 'graphshift status'");
        }
        NetworkStatus status = board.status(network);
        if (status != null && status.recomputing() && status.waitingFor() == Wait.FAILURE) {
            throw new ServiceException("the order was taken up, but " + status.failure());
        }
    }

    public BadInputException unknown(String network) {
        List<String> known = board.networks().stream()
                .map(NetworkStatus::network)
                .limit(MAX_NAMED)
                .toList();
        return new BadInputException("there is no network '" + network + "'"
                + (known.isEmpty() ? "" : "; there is " + String.join(", ", known)));
    }

    Admin admin() {
        return admin;
    }

    @Override
    public void close() {
        reader.close();
        admin.close(Duration.ZERO);
    }

    /** An order travels on its own topic, and must not overtake the events that were sent before it. */
    private void awaitRead() {
        Offsets offsets = new Offsets(cluster, admin);
        Map<TopicPartition, Long> ends = offsets.ends(inputTopics());
        long movedNanos = System.nanoTime();
        long last = Long.MAX_VALUE;
        // Aborted records at the end of a partition may never be committed, so a standstill ends the wait too.
        while (last > 0 && System.nanoTime() - movedNanos < ABSENCE.toNanos()) {
            long lag = Offsets.lag(offsets.positions(ends.keySet()), ends);
            movedNanos = lag < last ? System.nanoTime() : movedNanos;
            last = lag;
            reader.poll();
        }
    }

    private void take(Publication publication) {
        board.accept(publication);
        if (publication.json() == null) {
            erasedNetworks.add(publication.key());
        }
    }

    /** Those that the instances read or, while none runs, those that they have read. */
    private List<String> inputTopics() {
        List<MemberDescription> members = members();
        Stream<TopicPartition> read = members.isEmpty()
                ? new Offsets(cluster, admin).committed().keySet().stream()
                : members.stream().flatMap(member -> member.assignment().topicPartitions().stream());
        return Stream.concat(Stream.of(cluster.topic(Topic.EDGES)), read.map(TopicPartition::topic))
                .filter(topic -> !topic.equals(MonitorTopology.shuffleTopic(cluster)))
                .distinct()
                .toList();
    }

    private List<MemberDescription> members() {
        Map<String, ConsumerGroupDescription> groups = cluster.awaitUnless(
                GroupIdNotFoundException.class,
                admin.describeConsumerGroups(List.of(cluster.prefix())).all(),
                "describe the group " + cluster.prefix());
        return groups == null
                ? List.of()
                : groups.values().stream()
                        .flatMap(group -> group.members().stream())
                        .toList();
    }
}
