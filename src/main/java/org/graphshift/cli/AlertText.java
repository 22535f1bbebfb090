package org.graphshift.cli;

import java.io.PrintWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.graphshift.detect.Alert;
import org.graphshift.monitor.WindowReport;

/** The list of one network's alerts that closes {@code analyze}. */
final class AlertText {
    private static final int PEOPLE_SHOWN = 5;

    private AlertText() {}

    static void print(PrintWriter out, List<WindowReport> reports) {
        Map<String, String> outcomes = new HashMap<>();
        for (WindowReport report : reports) {
            report.alertUpdates()
                    .forEach(update ->
                            outcomes.put(update.id(), update.status().label() + " as of " + ReportText.label(report)));
        }
        List<Map.Entry<WindowReport, Alert>> raised = reports.stream()
                .flatMap(report -> report.alerts().stream().map(alert -> Map.entry(report, alert)))
                .toList();
        out.println(heading(reports, raised.size()));
        for (Map.Entry<WindowReport, Alert> each : raised) {
            WindowReport report = each.getKey();
            Alert alert = each.getValue();
            out.println("\n" + ReportText.label(report) + ": " + alert.kind() + ", "
                    + alert.severity().label() + ", " + outcomes.getOrDefault(alert.id(), "still open"));
            out.println(Text.printable("  " + alert.summary()));
            if (alert.windows() > 1) {
                out.println("  The evidence built up over " + alert.windows() + " windows.");
            }
            list(
                    out,
                    "Groups",
                    alert.groups(),
                    share -> share.attribute() + " " + share.group() + ": " + share.involved() + " of "
                            + share.present() + " people");
            list(
                    out,
                    "People most involved",
                    alert.nodes().stream().limit(PEOPLE_SHOWN).toList(),
                    person -> StudyText.person(person.node(), person.groups()) + ": " + person.why());
            list(
                    out,
                    "Loadings that moved",
                    alert.features(),
                    feature -> feature.words() + ": by " + Text.number(feature.shift())
                            + (feature.usualShift() == null ? "" : ", usually " + Text.number(feature.usualShift())));
        }
    }

    private static String heading(List<WindowReport> reports, int alerts) {
        List<WindowReport> filled =
                reports.stream().filter(report -> report.edges() > 0).toList();
        long learning = filled.stream().filter(WindowReport::learning).count();
        if (alerts == 0 && learning == filled.size()) {
            return "No alerts: the network is still learning, which takes about ten like windows. The scores are rough"
                    + " until then, but show which windows stand out.";
        }
        return (alerts == 0 ? "No alerts" : Text.count(alerts, "alert")) + " in " + Text.count(reports.size(), "window")
                + " (" + Text.count(learning) + " spent learning). An alert on structure takes a score of "
                + Text.number(reports.get(0).threshold()) + ".";
    }

    private static <T> void list(PrintWriter out, String title, List<T> items, Function<T, String> line) {
        if (!items.isEmpty()) {
            out.println("  " + title + ":");
            items.forEach(item -> out.println(Text.printable("    " + line.apply(item))));
        }
    }
}
