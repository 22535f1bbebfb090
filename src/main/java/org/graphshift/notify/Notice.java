package org.graphshift.notify;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Collectors;
import org.graphshift.detect.Alert;
import org.graphshift.detect.AlertKind;
import org.graphshift.detect.AlertStatus;
import org.graphshift.detect.Severity;
import org.graphshift.ledger.AlertRecord;
import org.jspecify.annotations.Nullable;

/**
 * All that a receiver is told of an alert. It is a chosen few of the alert's fields, so that a new field cannot leak.
 *
 * @param activeUntil see {@link AlertRecord#activeUntil}
 * @param nodes empty unless the receiver is meant to see ids
 */
record Notice(
        String id,
        String network,
        OffsetDateTime windowStart,
        OffsetDateTime windowEnd,
        AlertStatus status,
        boolean acknowledged,
        String kind,
        Severity severity,
        String summary,
        Instant raisedAt,
        Instant activeUntil,
        String link,
        @Nullable String dashboard,
        List<String> nodes) {

    private static final int NODES_IN_TEXT = 10;
    private static final Duration TEST_LASTS = Duration.ofMinutes(5);

    static Notice of(AlertRecord record, Links links, boolean withIds) {
        Alert alert = record.alert();
        return new Notice(
                alert.id(),
                record.network(),
                record.windowStart(),
                record.windowEnd(),
                record.status(),
                record.acknowledged() != null,
                alert.kind(),
                alert.severity(),
                alert.summary(),
                record.raisedAt(),
                record.activeUntil(),
                links.window(record.network(), record.windowStart().toInstant()),
                links.dashboard(record.network()),
                withIds ? alert.nodes().stream().map(Alert.Involved::node).toList() : List.of());
    }

    static Notice test(String network, Severity severity, Links links, Instant now) {
        OffsetDateTime time = Instant.ofEpochSecond(now.getEpochSecond()).atOffset(ZoneOffset.UTC);
        return new Notice(
                "test-" + now.toEpochMilli(),
                network,
                time,
                time,
                AlertStatus.RAISED,
                false,
                "test",
                severity,
                "This is a test of graphshift's notifications; nothing has changed.",
                time.toInstant(),
                now.plus(TEST_LASTS),
                links.page() + "/",
                links.dashboard(network),
                List.of());
    }

    /** The status, except that a raised alert which someone has looked into is "acknowledged". */
    String stage() {
        return status == AlertStatus.RAISED && acknowledged ? "acknowledged" : status.label();
    }

    /** The same for every attempt to deliver this, and for no other notice. */
    String messageId() {
        return String.join("_", id, stage(), severity.label(), String.valueOf(raisedAt.toEpochMilli()));
    }

    /** Such as "Critical: merge in school, 2024-02-05". */
    String headline() {
        String news = switch (status) {
            case RAISED -> acknowledged ? "Acknowledged" : severity == Severity.CRITICAL ? "Critical" : "Warning";
            case STAYED -> kind.equals(AlertKind.LIMIT.label()) ? "Exceeded again" : "Stayed, and is the new normal";
            case PASSED -> "Passed";
            case WITHDRAWN -> "Withdrawn after a revision";
        };
        boolean wholeDays = windowStart.toLocalTime().equals(LocalTime.MIDNIGHT)
                && windowEnd.toLocalTime().equals(LocalTime.MIDNIGHT);
        return news + ": " + kind + " in " + network + ", " + (wholeDays ? windowStart.toLocalDate() : windowStart);
    }

    /** A sentence that names the most involved nodes; empty if there are none. */
    String involved() {
        String more = nodes.size() > NODES_IN_TEXT ? " and " + (nodes.size() - NODES_IN_TEXT) + " more." : ".";
        return nodes.isEmpty()
                ? ""
                : nodes.stream().limit(NODES_IN_TEXT).collect(Collectors.joining(", ", "Most involved: ", more));
    }

    /** Cuts a text to a receiver's limit, between code points. */
    static String clipped(String text, int maxChars) {
        return text.length() <= maxChars ? text : text.substring(0, text.offsetByCodePoints(maxChars, -1)) + "…";
    }
}
