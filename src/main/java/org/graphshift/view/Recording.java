package org.graphshift.view;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.graphshift.detect.AlertStatus;
import org.graphshift.insight.Insight;
import org.graphshift.ledger.AlertRecord;
import org.graphshift.monitor.Json;
import org.graphshift.monitor.MonitorSettings;
import org.graphshift.monitor.WindowReport;
import org.graphshift.view.Timeline.Digest;

/** What a report file may need of one network, in bounded memory: old windows go first, and those of alerts last. */
final class Recording {
    private static final int MAX_REPORTS = 2000;

    /** What an insight takes, counted as {@link Analysed#size} does. */
    private static final long NUMBERS_PER_PERSON = 60;

    final String network;
    final MonitorSettings settings;
    final List<Digest> digests = new ArrayList<>();
    final NavigableMap<Instant, WindowReport> reports = new TreeMap<>();
    final NavigableMap<Instant, Analysed> windows = new TreeMap<>();
    final NavigableMap<Instant, Insight> insights = new TreeMap<>();

    /** The windows of alerts, and their backgrounds. */
    private final Set<Instant> precious = new HashSet<>();

    private final Map<String, WindowReport> raised = new LinkedHashMap<>();
    private final Map<String, AlertStatus> statuses = new LinkedHashMap<>();
    private long size;

    Recording(String network, MonitorSettings settings) {
        this.network = network;
        this.settings = settings;
    }

    void add(WindowReport report, Analysed window) {
        Instant start = report.windowStart().toInstant();
        digests.add(Digest.of(report));
        reports.put(start, report);
        if (report.edges() > 0) {
            windows.put(start, window);
            size += window.size();
        }
        if (report.alert() != null) {
            report.alerts().forEach(alert -> raised.put(alert.id(), report));
            precious.add(start);
            if (report.contrast() != null && report.contrast().backgroundStart() != null) {
                precious.add(report.contrast().backgroundStart().toInstant());
            }
        }
        report.alertUpdates().forEach(update -> statuses.put(update.id(), update.status()));
        if (digests.size() > MAX_REPORTS) {
            Instant old =
                    digests.get(digests.size() - MAX_REPORTS - 1).tick().start().toInstant();
            if (!precious.contains(old)) {
                reports.remove(old);
                forget(old);
            }
        }
    }

    /** It is kept for as long as its window is. */
    void add(Insight insight) {
        if (windows.containsKey(insight.windowStart().toInstant())) {
            insights.put(insight.windowStart().toInstant(), insight.withoutModel());
            size += NUMBERS_PER_PERSON * insight.nodes().size();
        }
    }

    /** See {@link Analysed#size}. */
    long size() {
        return size;
    }

    /** Lets go of one window, and returns false if only the last two are left. */
    boolean shrink() {
        if (windows.size() <= 2) {
            return false;
        }
        forget(windows.keySet().stream()
                .limit(windows.size() - 2L)
                .filter(start -> !precious.contains(start))
                .findFirst()
                .orElse(windows.firstKey()));
        return true;
    }

    /** Oldest first. */
    List<AlertRecord> alerts(Disguise disguise) {
        List<AlertRecord> alerts = new ArrayList<>();
        raised.forEach((id, report) -> {
            WindowReport shown = Json.read(Json.bytes(disguise.report(Json.tree(report))), WindowReport.class);
            alerts.add(new AlertRecord(
                    network,
                    report.windowStart(),
                    report.windowEnd(),
                    report.windowEnd().toInstant(),
                    false,
                    statuses.getOrDefault(id, AlertStatus.RAISED),
                    null,
                    shown.alerts().stream()
                            .filter(alert -> alert.id().equals(id))
                            .findFirst()
                            .orElseThrow()));
        });
        return alerts;
    }

    private void forget(Instant start) {
        Analysed gone = windows.remove(start);
        size -= gone == null ? 0 : gone.size();
        Insight insight = insights.remove(start);
        size -= insight == null ? 0 : NUMBERS_PER_PERSON * insight.nodes().size();
    }
}
