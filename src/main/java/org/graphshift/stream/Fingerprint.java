package org.graphshift.stream;

import static com.carrotsearch.hppc.BitMixer.mix64;

import java.util.HexFormat;
import org.graphshift.event.EventBatch;

/**
 * The id of an upload: a hash of its events that ignores their order, then one that does not. The first recognises
 * events that were sent before. The second says whether an attempt that broke off can be continued by position.
 */
final class Fingerprint {
    private long events;
    private long content;
    private long order;

    void add(EventBatch batch) {
        long[] nodes = batch.nodes().stream()
                .mapToLong(node -> node.chars().asLongStream().reduce(1, (hash, letter) -> mix64(hash + letter)))
                .toArray();
        for (int i = 0; i < batch.size(); i++) {
            long hash = mix64(mix64(nodes[batch.sources()[i]]) + nodes[batch.targets()[i]]);
            hash = mix64(mix64(hash + batch.timeMillis(i)) + batch.durationMillis(i));
            hash = mix64(hash + Double.doubleToLongBits(batch.weight(i)));
            content += hash;
            order = mix64(order + hash);
        }
        events += batch.size();
    }

    long events() {
        return events;
    }

    String id() {
        return prefix() + HexFormat.of().toHexDigits((int) order);
    }

    boolean sameEvents(String otherId) {
        return otherId.startsWith(prefix());
    }

    private String prefix() {
        return HexFormat.of().toHexDigits(content) + "-";
    }
}
