package org.graphshift.metrics;

import java.util.Iterator;
import java.util.List;
import org.graphshift.detect.GroupMixing;
import org.graphshift.ledger.Board;
import org.graphshift.monitor.WindowReport;
import org.jspecify.annotations.Nullable;

/**
 * The reports that a network's gauges show. An empty window has no contrast and no groups, so those come from the
 * latest that has them: on Monday morning, Friday's.
 */
record LatestReports(
        @Nullable WindowReport last,
        @Nullable WindowReport contrasted,
        @Nullable WindowReport grouped) {

    /** A long weekend of hourly windows. */
    private static final int MAX_BACK = 100;

    static LatestReports of(Board board, String network) {
        WindowReport last = null;
        WindowReport grouped = null;
        Iterator<Board.Filed> reports = board.newestFirst(network).iterator();
        for (int back = 0; back < MAX_BACK && reports.hasNext(); back++) {
            WindowReport report = reports.next().read();
            last = last == null ? report : last;
            grouped = grouped == null && !report.groups().isEmpty() ? report : grouped;
            if (report.contrast() != null) {
                return new LatestReports(last, report, grouped);
            }
        }
        return new LatestReports(last, null, grouped);
    }

    List<GroupMixing> groups() {
        return grouped == null ? List.of() : grouped.groups();
    }
}
