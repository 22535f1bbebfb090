package org.graphshift.metrics;

import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.LongArrayList;
import java.io.IOException;
import java.io.Writer;
import java.time.OffsetDateTime;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.graphshift.detect.Alert;
import org.graphshift.detect.AlertStatus;
import org.graphshift.monitor.WindowReport;

/**
 * Reports as OpenMetrics 1.0 text, with one sample a window, dated at the start of its latest step. The format wants
 * each metric's samples together, so they are held, at 16 bytes each, until the end.
 */
public final class OpenMetricsHistory {
    /** How every export begins, unless it is empty. */
    public static final String START = "# TYPE graphshift_";

    /** The dashboards know history by this instance, and hold each of its samples for the length of a window. */
    private static final String TARGET = "job=\"graphshift\",instance=\"history\"";

    private record Points(LongArrayList seconds, DoubleArrayList values) {}

    private record Raised(String network, OffsetDateTime windowStart, OffsetDateTime stepStart, Alert alert) {}

    private final Map<Series, Map<String, Points>> points = new EnumMap<>(Series.class);
    private final Map<String, Raised> alerts = new LinkedHashMap<>();
    private final Map<String, AlertStatus> outcomes = new HashMap<>();

    /** Each network's reports must come in order of time. */
    public void add(WindowReport report) {
        ReportSamples samples = at(report.network(), report.stepStart());
        samples.window(report);
        samples.evidence(report);
        samples.contrast(report);
        samples.groups(report);
        for (Alert alert : report.alerts()) {
            alerts.put(alert.id(), new Raised(report.network(), report.windowStart(), report.stepStart(), alert));
        }
        report.alertUpdates().forEach(update -> outcomes.put(update.id(), update.status()));
    }

    /** Writes all, and ends the history. */
    public void write(Writer out) throws IOException {
        alerts.forEach((id, raised) -> at(raised.network, raised.stepStart)
                .alert(raised.windowStart, raised.alert, outcomes.getOrDefault(id, AlertStatus.RAISED)));
        for (Map.Entry<Series, Map<String, Points>> family : points.entrySet()) {
            String metric = family.getKey().metric();
            out.write("# TYPE " + metric + " gauge\n# HELP " + metric + " "
                    + family.getKey().help() + "\n");
            for (Map.Entry<String, Points> series : family.getValue().entrySet()) {
                Points own = series.getValue();
                for (int i = 0; i < own.seconds.size(); i++) {
                    String value = Double.toString(own.values.get(i));
                    out.write(metric + "{" + series.getKey() + "} " + value + " " + own.seconds.get(i) + "\n");
                }
            }
        }
        out.write("# EOF\n");
    }

    private ReportSamples at(String network, OffsetDateTime time) {
        return new ReportSamples((series, value, labels) -> {
            StringBuilder text = new StringBuilder(TARGET).append(label("network", network));
            for (int i = 0; i < labels.length; i++) {
                text.append(label(series.labels().get(i), labels[i]));
            }
            Points own = points.computeIfAbsent(series, unused -> new LinkedHashMap<>())
                    .computeIfAbsent(text.toString(), unused -> new Points(new LongArrayList(), new DoubleArrayList()));
            own.seconds.add(time.toEpochSecond());
            own.values.add(value);
        });
    }

    private static String label(String name, String value) {
        return "," + name + "=\""
                + value.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + "\"";
    }
}
