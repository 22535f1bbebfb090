package org.graphshift.stream;

import java.util.List;
import java.util.stream.Stream;
import org.graphshift.event.RecordFormat;
import org.graphshift.ledger.Topic;

/**
 * Where the monitor's events come from, besides its own edges topic.
 *
 * @param topics the users' own topics
 * @param format how the records of those are read
 */
public record Inputs(List<String> topics, RecordFormat format, Pseudonyms pseudonyms) {
    public static final Inputs DEFAULT = new Inputs(List.of(), RecordFormat.DEFAULT, Pseudonyms.NONE);

    /** Every topic that the topology reads. */
    List<String> all(Cluster cluster) {
        return Stream.concat(Stream.of(Topic.EDGES, Topic.NODES, Topic.ORDERS).map(cluster::topic), topics.stream())
                .distinct()
                .toList();
    }
}
