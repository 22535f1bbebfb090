package org.graphshift.stream;

import java.util.List;
import org.apache.kafka.streams.StreamsBuilder;
import org.apache.kafka.streams.kstream.KStream;
import org.graphshift.ledger.LedgerSettings;
import org.graphshift.ledger.Publication;
import org.graphshift.ledger.Workers;

/** The monitor as part of someone else's Kafka Streams application, whose id is the cluster's prefix. */
public final class Attachment implements AutoCloseable {
    private final Workers workers = new Workers();
    private final DrainWatch watch;
    private final KStream<Publication, byte[]> published;

    /**
     * Creates any missing topics of the monitor, and adds its processors.
     *
     * @param upstream the application's own topics on the way to the edges topic, in the order that events pass them
     */
    public Attachment(StreamsBuilder builder, Cluster cluster, List<String> upstream, LedgerSettings settings) {
        // Kafka Streams creates its repartition topics only when it starts.
        Topics.require(
                cluster,
                upstream.stream()
                        .filter(topic -> !topic.endsWith("-repartition"))
                        .toList(),
                (topic, existing) -> "");
        Topics.createMissing(cluster);
        watch = new DrainWatch(cluster, upstream, Inputs.DEFAULT.all(cluster));
        published = MonitorTopology.addTo(
                builder, cluster, Inputs.DEFAULT, () -> new Assembler(settings, workers, watch::drained));
        watch.start();
    }

    /** Everything that goes to the output topics. */
    public KStream<Publication, byte[]> published() {
        return published;
    }

    @Override
    public void close() {
        watch.close();
        workers.close();
    }
}
