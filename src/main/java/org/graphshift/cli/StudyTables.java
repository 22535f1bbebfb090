package org.graphshift.cli;

import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.graphshift.detect.Alert;
import org.graphshift.monitor.WindowReport;
import org.graphshift.study.GroupMinutes;
import org.jspecify.annotations.Nullable;

/** The rows that a window adds to the exported tables of a whole backtest. */
final class StudyTables {
    static final List<String> WINDOWS = List.of(
            "network",
            "window_start",
            "events",
            "people",
            "contacts",
            "hours_observed",
            "partial",
            "minutes_per_person",
            "close_contacts",
            "close_contacts_across_groups",
            "score",
            "alerts");
    static final List<String> GROUPS =
            List.of("network", "window_start", "attribute", "group", "people", "with_group", "minutes_per_person");

    private final Map<List<String>, List<@Nullable Object>> windows = new LinkedHashMap<>();

    /** Only the next window can show that a network's first was partial, so the rows are held until the end. */
    void add(WindowReport report) {
        windows.put(List.of(report.network(), start(report.windowStart())), window(report));
        for (OffsetDateTime partial : StudyText.partial(List.of(report))) {
            List<@Nullable Object> row = windows.get(List.of(report.network(), start(partial)));
            if (row != null) {
                row.set(WINDOWS.indexOf("partial"), true);
            }
        }
    }

    List<List<@Nullable Object>> rows() {
        return List.copyOf(windows.values());
    }

    private static List<@Nullable Object> window(WindowReport report) {
        return Arrays.asList(
                report.network(),
                start(report.windowStart()),
                report.events(),
                report.nodes(),
                report.edges(),
                report.coverage().hours(),
                report.coverage().partial(),
                report.exposure().minutesPerPerson(),
                report.exposure().close().contacts(),
                report.exposure().close().betweenGroups(),
                report.score(),
                report.alerts().stream().map(Alert::summary).collect(Collectors.joining(" ")));
    }

    static List<List<@Nullable Object>> groups(WindowReport report) {
        List<List<@Nullable Object>> rows = new ArrayList<>();
        for (GroupMinutes matrix : report.exposure().groups()) {
            for (int row = 0; row < matrix.groups().size(); row++) {
                for (int column = 0; column < matrix.groups().size(); column++) {
                    rows.add(Arrays.asList(
                            report.network(),
                            start(report.windowStart()),
                            matrix.attribute(),
                            matrix.groups().get(row),
                            matrix.people().get(row),
                            matrix.groups().get(column),
                            matrix.minutesPerPerson().get(row).get(column)));
                }
            }
        }
        return rows;
    }

    private static String start(OffsetDateTime start) {
        return DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(start);
    }
}
