package org.graphshift.notify;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.graphshift.detect.AlertStatus;
import org.graphshift.monitor.Json;

/**
 * Prometheus Alertmanager, through its API v2. It forgets its alerts when it restarts, so those that fire are sent again
 * every minute, as Prometheus does.
 */
public final class Alertmanager extends Receiver {
    private static final Duration REPEAT = Duration.ofMinutes(1);

    /** An alert outlives its last repeat by this, so that a restart of graphshift does not resolve it. */
    private static final Duration LEASE = Duration.ofHours(1);

    /** One that resolves within Alertmanager's {@code group_wait}, by default half of this, reaches nobody. */
    private static final Duration MIN_FIRING = Duration.ofMinutes(1);

    /** Alertmanager does not shorten an alert unless the new end is past by its own clock. */
    private static final Duration CLOCK_SKEW = Duration.ofMinutes(1);

    /** The labels are the alert's identity, so they stay as first sent while its notice moves on. */
    private record Firing(Map<String, String> labels, Notice notice, Instant earliestEnd) {
        Instant end() {
            return notice.status() == AlertStatus.WITHDRAWN || notice.acknowledged()
                    ? notice.raisedAt()
                    : latest(notice.activeUntil(), earliestEnd);
        }
    }

    private record Posted(
            Map<String, String> labels,
            Map<String, String> annotations,
            Instant startsAt,
            Instant endsAt,
            String generatorURL) {}

    private final Endpoint endpoint;
    private final Map<String, Firing> firing = new HashMap<>();
    private Instant repeatAt = Instant.MIN;

    public Alertmanager(String url) {
        this.endpoint = new Endpoint(url, null);
    }

    @Override
    void send(Notice notice, Instant now) throws Undelivered {
        Firing before = firing.get(notice.id());
        Firing next = before == null || (notice.status() == AlertStatus.RAISED && !notice.acknowledged())
                ? new Firing(labels(notice), notice, now.plus(MIN_FIRING))
                : new Firing(before.labels, notice, before.earliestEnd);
        List<Posted> alerts = new ArrayList<>(List.of(posted(next, next.end(), now)));
        if (before != null && !before.labels.equals(next.labels)) {
            alerts.add(posted(before, now, now));
        }
        post(alerts);
        firing.compute(notice.id(), (id, old) -> next.end().isAfter(now) ? next : null);
    }

    @Override
    void resume(Collection<Notice> told, Instant now) {
        firing.clear();
        repeatAt = now;
        told.stream()
                .filter(notice -> notice.activeUntil().isAfter(now))
                .forEach(notice -> firing.put(notice.id(), new Firing(labels(notice), notice, now)));
    }

    @Override
    boolean keepUp(Instant now) throws Undelivered {
        if (firing.values().stream().allMatch(each -> now.isBefore(each.end()) && now.isBefore(repeatAt))) {
            return false;
        }
        post(firing.values().stream().map(each -> posted(each, each.end(), now)).toList());
        firing.values().removeIf(each -> !each.end().isAfter(now));
        repeatAt = now.plus(REPEAT);
        return true;
    }

    private void post(List<Posted> alerts) throws Undelivered {
        endpoint.send("POST", "/api/v2/alerts", Json.bytes(alerts), Map.of());
    }

    private static Map<String, String> labels(Notice notice) {
        return Map.of(
                "alertname", "GraphshiftAlert",
                "alert_id", notice.id(),
                "network", notice.network(),
                "kind", notice.kind(),
                "severity", notice.severity().label());
    }

    private static Posted posted(Firing alert, Instant end, Instant now) {
        Notice notice = alert.notice;
        Map<String, String> annotations = new HashMap<>(Map.of(
                "summary", notice.summary(),
                "description", (notice.headline() + ". " + notice.involved()).strip(),
                "status", notice.stage(),
                "link", notice.link()));
        if (notice.dashboard() != null) {
            annotations.put("dashboard", notice.dashboard());
        }
        Instant endsAt = end.isAfter(now)
                ? Collections.min(List.of(end, now.plus(LEASE)))
                : latest(notice.raisedAt(), now.minus(CLOCK_SKEW));
        return new Posted(alert.labels, annotations, notice.raisedAt(), endsAt, notice.link());
    }

    private static Instant latest(Instant one, Instant other) {
        return one.isAfter(other) ? one : other;
    }
}
