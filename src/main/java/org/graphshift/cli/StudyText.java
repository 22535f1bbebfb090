package org.graphshift.cli;

import java.io.PrintWriter;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.graphshift.monitor.WindowReport;
import org.graphshift.study.Coverage;
import org.graphshift.study.Difference;
import org.graphshift.study.Exposure;
import org.graphshift.study.LimitReading;

/** One network's windows as a contact study, for people: all of a short one, and the end of a long one. */
final class StudyText {
    private static final int WINDOWS_SHOWN = 14;
    private static final int PEOPLE_SHOWN = 3;
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("HH:mm", Locale.ENGLISH);

    private StudyText() {}

    static void print(PrintWriter out, List<WindowReport> reports) {
        List<WindowReport> filled =
                reports.stream().filter(report -> report.edges() > 0).toList();
        if (filled.isEmpty()) {
            return;
        }
        boolean isShort = filled.size() <= WINDOWS_SHOWN;
        // Events that all bear one time of day are not sensor records, and their minutes would mean nothing.
        if (filled.stream().anyMatch(StudyText::isTimed)) {
            out.println(
                    isShort ? "Contact time" : "Contact time in the last " + WINDOWS_SHOWN + " windows with contacts");
            printTime(out, filled.subList(Math.max(0, filled.size() - WINDOWS_SHOWN), filled.size()), partial(reports));
            ExposureText.print(out, filled);
        }
        (isShort ? filled : filled.subList(filled.size() - 1, filled.size()))
                .forEach(report -> printChanges(out, report));
        printLimits(out, reports);
    }

    /** The starts of the partial windows, the first of which only the one after it can show. */
    static Set<OffsetDateTime> partial(List<WindowReport> reports) {
        Set<OffsetDateTime> starts = new HashSet<>();
        for (WindowReport report : reports) {
            if (report.coverage().partial()) {
                starts.add(report.windowStart());
            }
            if (!report.coverage().earlierGaps().isEmpty()) {
                starts.add(report.changesSince());
            }
        }
        return starts;
    }

    /** "p17 (4B, F)". */
    static String person(String node, Map<String, String> groups) {
        return node + (groups.isEmpty() ? "" : " (" + String.join(", ", groups.values()) + ")");
    }

    static String minutes(double minutes) {
        return minutes >= 10 ? Text.count(Math.round(minutes)) : String.format(Locale.ROOT, "%.1f", minutes);
    }

    private static boolean isTimed(WindowReport report) {
        return report.exposure().minutes() > 0
                && !Objects.equals(
                        report.coverage().firstSeen(), report.coverage().lastSeen());
    }

    private static void printTime(PrintWriter out, List<WindowReport> reports, Set<OffsetDateTime> partial) {
        Table table = new Table(
                "Window",
                "Observed",
                ">Hours",
                ">Minutes each",
                ">Brief",
                ">Close",
                ">Across groups",
                ">Largest cluster",
                "Note");
        for (WindowReport report : reports) {
            Exposure exposure = report.exposure();
            Coverage coverage = report.coverage();
            boolean oneDay =
                    Duration.between(report.windowStart(), report.windowEnd()).toHours() <= 25;
            table.row(
                    ReportText.label(report),
                    oneDay && coverage.firstSeen() != null
                            ? TIME.format(coverage.firstSeen()) + " to " + TIME.format(coverage.lastSeen())
                            : "",
                    Text.number(coverage.hours()),
                    minutes(exposure.minutesPerPerson()),
                    Math.round(100.0 * exposure.briefContacts() / report.edges()) + "%",
                    Text.count(exposure.close().contacts()),
                    exposure.groups().isEmpty()
                            ? "-"
                            : Text.count(exposure.close().betweenGroups()),
                    Text.count(exposure.close().largestCluster()),
                    note(report, partial));
        }
        table.print(out);
        out.println("Brief contacts lasted 20 seconds at most, and close ones "
                + Text.number(reports.get(0).exposure().close().leastMinutes())
                + " minutes or more in a day. A cluster is linked by close ones."
                + (reports.get(0).step() == null
                        ? ""
                        : "\nWindows overlap, so rows do not add up. Observed hours are those of the latest step.")
                + "\n");
    }

    private static String note(WindowReport report, Set<OffsetDateTime> partial) {
        List<String> notes = new ArrayList<>();
        if (report.excluded() != null) {
            notes.add("excluded"
                    + (report.excluded().note().isEmpty()
                            ? ""
                            : ": " + report.excluded().note()));
        }
        if (partial.contains(report.windowStart())) {
            notes.add("partial");
        }
        if (report.unassigned() > 0) {
            notes.add(Text.count(report.unassigned(), "event") + " of unassigned badges");
        }
        return String.join("; ", notes);
    }

    private static void printChanges(PrintWriter out, WindowReport report) {
        if (report.changes().isEmpty()) {
            return;
        }
        out.println("What changed on " + ReportText.label(report)
                + (report.changes().get(0).calibrated() ? "" : " (uncalibrated: it may be ordinary here)"));
        for (Difference change : report.changes()) {
            out.println(Text.printable("  " + change.summary()));
            if (change.kind() == Difference.Kind.PEOPLE) {
                out.println(Text.printable(change.nodes().stream()
                        .limit(PEOPLE_SHOWN)
                        .map(each -> person(each.node(), each.groups()) + " " + minutes(each.minutesBefore()) + " to "
                                + minutes(each.minutes()))
                        .collect(Collectors.joining("; ", "    ", ""))));
            }
        }
        out.println();
    }

    private static void printLimits(PrintWriter out, List<WindowReport> reports) {
        if (reports.get(0).limits().isEmpty()) {
            return;
        }
        Table table = new Table("Limit", ">Highest", ">Windows above");
        for (int i = 0; i < reports.get(0).limits().size(); i++) {
            int limit = i;
            List<LimitReading> readings =
                    reports.stream().map(report -> report.limits().get(limit)).toList();
            table.row(
                    readings.get(0).limit(),
                    Text.number(readings.stream()
                            .mapToDouble(LimitReading::observed)
                            .max()
                            .orElseThrow()),
                    Text.count(readings.stream().filter(LimitReading::exceeded).count()));
        }
        table.print(out);
        out.println();
    }
}
