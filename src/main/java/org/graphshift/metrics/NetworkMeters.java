package org.graphshift.metrics;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.List;
import org.graphshift.detect.AlertStatus;
import org.graphshift.ledger.AlertRecord;
import org.graphshift.ledger.Board;
import org.graphshift.ledger.NetworkStatus;
import org.graphshift.ledger.Rejection.Reason;
import org.graphshift.ledger.Tally;
import org.graphshift.ledger.Wait;
import org.graphshift.monitor.ContrastReport;
import org.graphshift.monitor.ContrastReport.Loading;
import org.graphshift.monitor.WindowReport;
import org.jspecify.annotations.Nullable;

/** One network's series. No label holds a node id. */
record NetworkMeters(MeterRegistry registry, String network) {
    private static final int MAX_FEATURES = 12;

    void add(NetworkStatus status, Board board) {
        addTally(status.events());
        gauge("open.windows", "Windows that wait for a report or a revision", status.openWindows());
        gauge("network.live", "1 if the latest event arrived soon after it happened", status.live() ? 1 : 0);
        gauge(
                "analysis.failed",
                "1 while the network's analysis is failing",
                status.waitingFor() == Wait.FAILURE ? 1 : 0);
        if (status.latestEvent() != null) {
            gauge(
                    "last.event.timestamp.seconds",
                    "The time of the latest event",
                    status.latestEvent().toEpochSecond());
        }
        addAlerts(board.alerts(network));
        WindowReport report = board.lastReport(network);
        if (report != null) {
            addReport(report);
        }
    }

    void addTally(Tally tally) {
        counter(
                "events.received",
                "Events read: the sum of those counted, self-loops, filtered and rejected",
                tally.received());
        counter("events.counted", "Events filed under a window", tally.counted());
        counter("events.self.loops", "Events between a node and itself", tally.selfLoops());
        counter("events.filtered", "Events left out by a filter, or as a repeated upload", tally.filtered());
        for (Reason reason : Reason.values()) {
            long count = tally.rejected().getOrDefault(reason, 0L);
            if (reason == Reason.MALFORMED_UPDATE) {
                counter("updates.rejected", "Node updates and orders that could not be read", count);
            } else {
                counter("events.rejected", "Events sent to the rejected topic", count, "reason", reason.label());
            }
        }
    }

    private void addAlerts(List<AlertRecord> alerts) {
        for (AlertRecord alert : alerts) {
            counter("alerts", "Alerts raised", 1, "kind", alert.alert().kind());
        }
        gauge(
                "alerts.open",
                "Alerts not yet known to have stayed or passed",
                alerts.stream()
                        .filter(alert -> alert.status() == AlertStatus.RAISED)
                        .count());
    }

    private void addReport(WindowReport report) {
        gauge(
                "window.end.timestamp.seconds",
                "The end of the last closed window",
                report.windowEnd().toEpochSecond());
        gauge("window.events", "Events in the last closed window", report.events());
        gauge("window.nodes", "Nodes in the last closed window", report.nodes());
        gauge("window.edges", "Edges in the last closed window", report.edges());
        gauge("window.score", "How surprising the last closed window was", report.score());
        gauge("window.alert", "1 if the last closed window raised an alert", report.alert() == null ? 0 : 1);
        ContrastReport contrast = report.contrast();
        if (contrast == null) {
            return;
        }
        gauge("contrast.alpha", "The contrast parameter", contrast.alpha());
        gauge(
                "contrast.dispersion.ratio",
                "Spread of the window over that of its background",
                contrast.dispersionRatio());
        gauge(
                "contrast.chance.dispersion.ratio",
                "The dispersion ratio that chance yields",
                contrast.chanceDispersionRatio());
        gauge("contrast.bhattacharyya.distance", "Between the window and its background", contrast.bhattacharyya());
        gauge("contrast.kl.divergence", "Of the window from its background", contrast.klDivergence());
        gauge(
                "contrast.loading.shift",
                "How far the plane of the contrast turned, from 0 to 1",
                contrast.loadingShift());
        contrast.loadings().stream()
                .sorted(Loading.STRONGEST_FIRST)
                .limit(MAX_FEATURES)
                .forEach(loading -> {
                    gauge(
                            "feature.loading",
                            "A strong feature's loading on cPC 1",
                            loading.cpc().get(0),
                            "feature",
                            loading.feature());
                    gauge(
                            "feature.shift",
                            "How far a strong feature's loadings moved",
                            loading.shift(),
                            "feature",
                            loading.feature());
                });
    }

    private void gauge(String name, String help, @Nullable Number value, String... tags) {
        if (value != null) {
            Gauge.builder("graphshift." + name, () -> value)
                    .description(help)
                    .tag("network", network)
                    .tags(tags)
                    .register(registry);
        }
    }

    private void counter(String name, String help, long amount, String... tags) {
        Counter.builder("graphshift." + name)
                .description(help)
                .tag("network", network)
                .tags(tags)
                .register(registry)
                .increment((double) amount);
    }
}
