package org.graphshift.ledger;

import java.time.Instant;
import org.graphshift.monitor.Json;
import org.jspecify.annotations.Nullable;

/**
 * A record of an output topic.
 *
 * @param json null removes what the key held
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Publication(Topic topic, String key, byte @Nullable [] json) {

    static Publication of(Topic topic, String key, Object value) {
        return new Publication(topic, key, Json.bytes(value));
    }

    static String windowKey(String network, long startMillis) {
        return network + "@" + Instant.ofEpochMilli(startMillis);
    }

    /** The key of one part of a window's record. */
    public static String partKey(String network, long startMillis, int part) {
        return windowKey(network, startMillis) + "#" + part;
    }
}
