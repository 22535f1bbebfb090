package org.graphshift.stream;

import org.apache.kafka.common.serialization.Serde;
import org.apache.kafka.common.serialization.Serdes;
import org.jspecify.annotations.Nullable;

/**
 * The key of an input record. It is never null, and all keys are written as the same byte, so that ticks share one row
 * of their table without a change of key, which would cost a repartition.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record InputKey(byte @Nullable [] bytes) {
    static Serde<InputKey> serde() {
        return Serdes.serdeFrom((topic, key) -> new byte[1], (topic, bytes) -> new InputKey(bytes));
    }
}
