package org.graphshift.ledger;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.Instant;
import java.time.OffsetDateTime;
import org.graphshift.detect.Alert;
import org.graphshift.detect.AlertStatus;
import org.jspecify.annotations.Nullable;

/** A record of the alerts topic: an alert's own fields, the window that raised it, and where it stands now. */
public record AlertRecord(
        String network,
        OffsetDateTime windowStart,
        OffsetDateTime windowEnd,
        AlertStatus status,
        @Nullable Acknowledgement acknowledged,
        @JsonUnwrapped Alert alert) {

    /** When someone said that they had looked into the alert, and what they wrote. */
    public record Acknowledgement(Instant time, String note) {}
}
