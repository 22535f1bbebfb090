package org.graphshift.ledger;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.OffsetDateTime;
import org.graphshift.detect.Alert;
import org.graphshift.detect.AlertStatus;

/** A record of the alerts topic: an alert's own fields, the window that raised it, and where it stands now. */
public record AlertRecord(
        String network,
        OffsetDateTime windowStart,
        OffsetDateTime windowEnd,
        AlertStatus status,
        @JsonUnwrapped Alert alert) {}
