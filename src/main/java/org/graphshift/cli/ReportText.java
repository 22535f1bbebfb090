package org.graphshift.cli;

import java.io.PrintWriter;
import java.time.Duration;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.graphshift.detect.Alert;
import org.graphshift.monitor.ContrastReport;
import org.graphshift.monitor.ContrastReport.Loading;
import org.graphshift.monitor.WindowReport;

/** One network's window reports, for people. */
final class ReportText {
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("EEE uuuu-MM-dd", Locale.ENGLISH);
    private static final DateTimeFormatter MINUTE = DateTimeFormatter.ofPattern("EEE uuuu-MM-dd HH:mm", Locale.ENGLISH);

    private ReportText() {}

    static void print(PrintWriter out, List<WindowReport> reports) {
        Table table = new Table(
                "Window",
                ">Events",
                ">Nodes",
                ">Edges",
                ">Contrast",
                ">Chance",
                ">Shift",
                ">Usual",
                ">Score",
                "Alert",
                "Leading feature");
        Set<OffsetDateTime> partial = StudyText.partial(reports);
        for (WindowReport report : reports) {
            ContrastReport contrast = report.contrast();
            table.row(
                    label(report),
                    Text.count(report.events()),
                    Text.count(report.nodes()),
                    Text.count(report.edges()),
                    Text.number(contrast == null ? null : contrast.dispersionRatio()),
                    Text.number(contrast == null ? null : contrast.chanceDispersionRatio()),
                    Text.number(contrast == null ? null : contrast.loadingShift()),
                    Text.number(contrast == null ? null : contrast.usualLoadingShift()),
                    report.score() == null ? "-" : String.format(Locale.ROOT, "%.1f", report.score()),
                    standing(report, partial.contains(report.windowStart())),
                    lead(report));
        }
        table.print(out);
        out.println();
        StudyText.print(out, reports);
        AlertText.print(out, reports);
        out.println();
    }

    /** A report on one line, for a log. */
    static String line(WindowReport report) {
        return Text.printable(report.network() + ", " + label(report)
                + (report.revision() == 0 ? "" : " (revision " + report.revision() + ")") + ": "
                + Text.count(report.events(), "event")
                + (report.tooLarge()
                        ? ""
                        : ", " + Text.count(report.nodes(), "node") + ", " + Text.count(report.edges(), "edge"))
                + ". "
                + (report.contrast() == null ? "" : "Leading feature: ") + lead(report)
                + report.alerts().stream()
                        .map(alert -> " ALERT: " + alert.summary())
                        .collect(Collectors.joining()));
    }

    static String label(WindowReport report) {
        boolean wholeDays = report.windowStart().toLocalTime().equals(LocalTime.MIDNIGHT)
                && Duration.between(report.stepStart(), report.windowEnd()).toHours() > 12;
        String start = (wholeDays ? DAY : MINUTE).format(report.windowStart());
        if (report.step() == null) {
            return start;
        }
        return start + " to "
                + (wholeDays ? DAY.format(report.windowEnd().minusHours(12)) : MINUTE.format(report.windowEnd()));
    }

    /** A window's alerts, or why it could have none. */
    private static String standing(WindowReport report, boolean partial) {
        if (report.alert() != null) {
            return report.alerts().stream().map(Alert::kind).collect(Collectors.joining(", "));
        }
        if (report.excluded() != null || partial) {
            return report.excluded() != null ? "(excluded)" : "(partial)";
        }
        return report.learning() && report.edges() > 0 ? "(learning)" : "";
    }

    private static String lead(WindowReport report) {
        ContrastReport contrast = report.contrast();
        if (contrast == null) {
            return Objects.requireNonNull(report.noContrastReason());
        }
        Loading strongest =
                contrast.loadings().stream().min(Loading.STRONGEST_FIRST).orElseThrow();
        return strongest.feature() + " " + Text.signed(strongest.cpc().get(0));
    }
}
