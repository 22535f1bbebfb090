package org.graphshift.view;

import java.util.Comparator;
import java.util.List;
import org.graphshift.detect.AlertStatus;
import org.graphshift.detect.Severity;
import org.graphshift.ledger.AlertRecord;
import org.graphshift.ledger.NetworkStatus;
import org.graphshift.ledger.Today;
import org.graphshift.view.Timeline.Tick;
import org.jspecify.annotations.Nullable;

/**
 * One network's line in the list of networks. An alert is open until it is acknowledged, passes or is withdrawn.
 *
 * @param version changes whenever a report or an alert of the network does
 * @param severity the worst of the open alerts
 * @param summary the sentence of the latest open alert
 * @param waitingFor why the next report is not out yet, in words; null in a report file
 */
public record Standing(
        String network,
        long version,
        int openAlerts,
        @Nullable Severity severity,
        @Nullable String summary,
        @Nullable Tick latest,
        @Nullable String waitingFor,
        @Nullable String failure,
        @Nullable Today today) {

    static final Comparator<Standing> WORST_FIRST = Comparator.comparing((Standing each) -> each.failure == null)
            .thenComparing(Standing::severity, Comparator.nullsLast(Comparator.reverseOrder()))
            .thenComparingDouble(each -> each.latest == null || each.latest.score() == null
                    ? 0
                    : -each.latest.score() / each.latest.threshold())
            .thenComparing(Standing::network);

    /** The alerts come oldest first. */
    static Standing of(
            String network,
            long version,
            @Nullable Tick latest,
            List<AlertRecord> alerts,
            @Nullable NetworkStatus status) {
        List<AlertRecord> open = alerts.stream()
                .filter(each -> each.acknowledged() == null
                        && (each.status() == AlertStatus.RAISED || each.status() == AlertStatus.STAYED))
                .toList();
        return new Standing(
                network,
                version,
                open.size(),
                open.stream()
                        .map(each -> each.alert().severity())
                        .max(Comparator.naturalOrder())
                        .orElse(null),
                open.isEmpty() ? null : open.get(open.size() - 1).alert().summary(),
                latest,
                status == null ? null : status.waitingFor().words(),
                status == null ? null : status.failure(),
                status == null ? null : status.today());
    }
}
