package org.graphshift.metrics;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.graphshift.detect.AlertKind;
import org.graphshift.detect.AlertStatus;
import org.graphshift.detect.GroupMixing;
import org.graphshift.ledger.AlertRecord;
import org.graphshift.ledger.Effort;
import org.graphshift.ledger.NetworkStatus;
import org.graphshift.ledger.Rejection.Reason;
import org.graphshift.ledger.Tally;
import org.graphshift.ledger.Today;
import org.graphshift.ledger.Wait;

/** The series that only a running service has: those of a network's status and of its alerts' records. */
record StatusSamples(Samples out) {
    private static final int MAX_ALERTS = 20;

    void status(NetworkStatus status) {
        tally(status.events());
        out.flag(Series.NETWORK_LIVE, status.live());
        out.time(Series.LAST_EVENT_TIMESTAMP_SECONDS, status.latestEvent());
        out.add(Series.TODAY_NODES, status.today() == null ? 0 : status.today().peopleSeen());
        out.add(Series.OPEN_WINDOWS, status.openWindows());
        for (Wait wait : Wait.values()) {
            out.flag(Series.WAITING, status.waitingFor() == wait, wait.label());
        }
        Effort effort = status.effort();
        out.add(Series.WINDOW_CLOSE_SECONDS, effort.closeSeconds());
        out.add(Series.ANALYSIS_WINDOWS_TOTAL, effort.windows());
        out.add(Series.ANALYSIS_SECONDS_TOTAL, effort.graphSeconds(), "graph");
        out.add(Series.ANALYSIS_SECONDS_TOTAL, effort.monitorSeconds(), "monitor");
        out.add(Series.ANALYSIS_SECONDS_TOTAL, effort.encodeSeconds(), "encode");
    }

    void tally(Tally tally) {
        out.add(Series.EVENTS_RECEIVED_TOTAL, tally.received());
        out.add(Series.EVENTS_COUNTED_TOTAL, tally.counted());
        out.add(Series.EVENTS_SELF_LOOPS_TOTAL, tally.selfLoops());
        out.add(Series.EVENTS_FILTERED_TOTAL, tally.filtered());
        for (Reason reason : Reason.values()) {
            long count = tally.rejected().getOrDefault(reason, 0L);
            if (reason == Reason.MALFORMED_UPDATE) {
                out.add(Series.UPDATES_REJECTED_TOTAL, count);
            } else {
                out.add(Series.EVENTS_REJECTED_TOTAL, count, reason.label());
            }
        }
    }

    /** Covers the groups that are large enough today, or were in the latest window with groups. */
    void groupsToday(Today today, List<GroupMixing> latest) {
        for (Today.Group group : today.groups()) {
            int before = latest.stream()
                    .filter(each -> each.attribute().equals(group.attribute())
                            && each.groups().contains(group.group()))
                    .mapToInt(each -> each.people().get(each.groups().indexOf(group.group())))
                    .sum();
            if (Math.max(before, group.peopleSeen()) >= ReportSamples.MIN_GROUP_NODES) {
                out.add(Series.TODAY_GROUP_NODES, group.peopleSeen(), group.attribute(), group.group());
                out.time(
                        Series.GROUP_LAST_EVENT_TIMESTAMP_SECONDS, group.lastEvent(), group.attribute(), group.group());
            }
        }
    }

    /** Takes a network's alerts, oldest first. See {@link AlertRecord#isNews} for {@code within}. */
    void alerts(List<AlertRecord> alerts, Duration within, Instant now) {
        Map<String, Integer> byKind = new TreeMap<>();
        for (AlertKind kind : AlertKind.values()) {
            byKind.put(kind.label(), 0);
        }
        alerts.forEach(record -> byKind.merge(record.alert().kind(), 1, Integer::sum));
        byKind.forEach((kind, count) -> out.add(Series.ALERTS_TOTAL, count, kind));

        List<AlertRecord> standing = alerts.stream()
                .filter(record -> record.status() != AlertStatus.WITHDRAWN)
                .toList();
        out.add(
                Series.ALERTS_OPEN,
                standing.stream()
                        .filter(record -> record.status() == AlertStatus.RAISED)
                        .count());
        for (AlertRecord record : standing.subList(Math.max(0, standing.size() - MAX_ALERTS), standing.size())) {
            new ReportSamples(out).alert(record.windowStart(), record.alert(), record.status());
            if (record.isNews(within) && record.activeUntil().isAfter(now)) {
                out.put(
                        Series.ALERT_ACTIVE,
                        1,
                        record.windowStart().toInstant().toString(),
                        record.alert().kind(),
                        record.alert().severity().label());
            }
        }
    }
}
