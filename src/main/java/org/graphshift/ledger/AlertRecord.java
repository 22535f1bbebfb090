package org.graphshift.ledger;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Objects;
import java.util.stream.Stream;
import org.graphshift.detect.Alert;
import org.graphshift.detect.AlertStatus;
import org.jspecify.annotations.Nullable;

/**
 * A record of the alerts topic: an alert's own fields, the window that raised it, and where it stands now.
 *
 * @param raisedAt on the wall clock; only being withdrawn and raised again changes it
 * @param recomputed whether a recomputation raised it, in a window that had been reported before
 */
public record AlertRecord(
        String network,
        OffsetDateTime windowStart,
        OffsetDateTime windowEnd,
        Instant raisedAt,
        boolean recomputed,
        AlertStatus status,
        @Nullable Acknowledgement acknowledged,
        @JsonUnwrapped Alert alert) {

    /** An alert that no later window settles stops asking for attention after this. */
    public static final Duration MAX_ACTIVE = Duration.ofDays(7);

    private static final Duration STAYED_ACTIVE = Duration.ofDays(2);

    public AlertRecord {
        // Jackson turns the exception into its own, so that a record which someone else wrote is skipped.
        Stream.of(network, windowStart, windowEnd, raisedAt, status, alert.id(), alert.severity())
                .forEach(Objects::requireNonNull);
    }

    /** Whether it should notify anyone: it is history if it was raised longer than {@code within} after its window. */
    public boolean isNews(Duration within) {
        return !recomputed && !raisedAt.isAfter(windowEnd.toInstant().plus(within));
    }

    /** Until when it asks for attention, as things stand. */
    public Instant activeUntil() {
        Duration active = switch (status) {
            case RAISED -> MAX_ACTIVE;
            case STAYED -> STAYED_ACTIVE;
            case PASSED, WITHDRAWN -> Duration.ZERO;
        };
        return acknowledged == null ? raisedAt.plus(active) : raisedAt;
    }

    /** When someone said that they had looked into the alert, and what they wrote. */
    public record Acknowledgement(Instant time, String note) {}
}
