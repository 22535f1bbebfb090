package org.graphshift.web;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;
import org.graphshift.ledger.AlertRecord;
import org.graphshift.ledger.Board;
import org.graphshift.ledger.NetworkStatus;
import org.graphshift.monitor.WindowReport;

/** The page at {@code /}: each network's last window, and the latest alerts. It shows no node ids. */
record Overview(Board board) {
    private static final int MAX_ALERTS = 50;

    private static final String PAGE = """
            <!doctype html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width">
            <meta name="color-scheme" content="light dark">
            <meta http-equiv="refresh" content="5">
            <title>graphshift</title>
            <link rel="stylesheet" href="overview.css">
            <h1>graphshift</h1>
            <h2>Networks</h2>
            %s
            <h2>Alerts</h2>
            %s
            <p>As data: <a href="api/networks">networks</a>, <a href="api/alerts">alerts</a>, <a href="metrics">metrics</a>.
            </html>
            """;

    static final String STYLE = """
            body { font: 15px/1.5 system-ui, sans-serif; margin: 2rem auto; max-width: 70rem; padding: 0 1rem; }
            table { border-collapse: collapse; width: 100%; }
            th, td { border-bottom: 1px solid #8884; padding: 0.3rem 1rem 0.3rem 0; text-align: left; vertical-align: top; }
            """;

    String html() {
        List<AlertRecord> alerts = new ArrayList<>(board.alerts());
        Collections.reverse(alerts);
        String networks = board.networks().isEmpty()
                ? "<p>No events yet. Send some with <code>graphshift send FILE</code>."
                : table(
                        List.of("Network", "Last window", "Events", "Nodes", "Edges", "Next report"),
                        board.networks().stream().map(this::row));
        String alertTable = alerts.isEmpty()
                ? "<p>None."
                : table(
                        List.of("Window", "Network", "What happened", "Status"),
                        alerts.stream()
                                .limit(MAX_ALERTS)
                                .map(alert -> List.of(
                                        alert.windowStart(),
                                        alert.network(),
                                        alert.alert().summary(),
                                        alert.status().label())));
        return PAGE.formatted(networks, alertTable);
    }

    private List<?> row(NetworkStatus status) {
        WindowReport last = board.lastReport(status.network());
        return last == null
                ? List.of(status.network(), "", "", "", "", status.waitingFor().words())
                : List.of(
                        status.network(),
                        last.windowStart(),
                        last.events(),
                        last.nodes(),
                        last.edges(),
                        status.waitingFor().words());
    }

    private static String table(List<String> headings, Stream<List<?>> rows) {
        return "<table>" + cells("th", headings)
                + rows.map(row -> cells("td", row)).collect(Collectors.joining()) + "</table>";
    }

    private static String cells(String tag, List<?> values) {
        return values.stream()
                .map(value -> "<" + tag + ">" + StringEscapeUtils.escapeHtml4(value.toString()))
                .collect(Collectors.joining("", "\n<tr>", ""));
    }
}
