package org.graphshift.ledger;

import com.fasterxml.jackson.annotation.JsonValue;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A record of the rejected topic: something that was not counted.
 *
 * @param detail the cause in words, without any of the record's content
 * @param network null if the record could not be read
 * @param record the start of the record as text; null if it had no value, or if it could hold ids that must not be kept
 */
public record Rejection(
        Reason reason,
        String detail,
        String topic,
        int partition,
        long offset,
        @Nullable String network,
        @Nullable String record) {

    private static final int MAX_RECORD_BYTES = 4096;

    /** Why a record was not counted. */
    public enum Reason {
        /** An event that cannot be read, or is past a limit. */
        MALFORMED,
        /** Dated over an hour after it arrived. */
        FUTURE,
        /** Its window can no longer be revised. */
        LATE,
        /** It would start one network too many. */
        TOO_MANY_NETWORKS,
        /** A node update or an order that cannot be read. It is not an event, and no part of the events' totals. */
        MALFORMED_UPDATE;

        @JsonValue
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** As much of a record as a rejection keeps. */
    public static String excerpt(byte[] record) {
        return new String(record, 0, Math.min(record.length, MAX_RECORD_BYTES), StandardCharsets.UTF_8);
    }

    Publication publication() {
        return Publication.of(Topic.REJECTED, topic + "/" + partition + "/" + offset, this);
    }
}
