package org.graphshift.study;

import java.util.Comparator;
import java.util.List;
import org.graphshift.detect.Alert;
import org.graphshift.detect.AlertKind;
import org.graphshift.detect.AlertStatus;
import org.graphshift.detect.AlertUpdate;
import org.graphshift.detect.Severity;
import org.graphshift.detect.Words;
import org.graphshift.measure.Highest;
import org.jspecify.annotations.Nullable;

/**
 * The open alert on a network's limits. An excess never becomes normal: it is raised again each day that it lasts,
 * or in the first sliding window that shares nothing with the one that raised it.
 *
 * @param id null if none is open
 * @param localStart of the window that raised it
 * @param limits those that it is about
 */
record LimitWatch(@Nullable String id, long localStart, List<String> limits) {
    static final LimitWatch CLEAR = new LimitWatch(null, 0, List.of());

    private static final int MOST_NODES = 50;

    Outcome<LimitWatch> step(StudiedWindow studied, List<LimitCheck> checks) {
        boolean sameDay = id != null
                && studied.localStart() - localStart
                        < Math.max(Periods.DAY, studied.observed().periods().overlapMillis());
        List<LimitCheck> exceeded = checks.stream()
                .filter(LimitCheck::exceeded)
                .sorted(Comparator.comparing((LimitCheck check) ->
                                limits.contains(check.limit().text()))
                        .thenComparingDouble(check -> check.limit().above() / check.observed()))
                .toList();
        List<String> names =
                exceeded.stream().map(check -> check.limit().text()).toList();
        if (exceeded.isEmpty() ? studied.partial() : sameDay && limits.containsAll(names)) {
            return Outcome.unchanged(this);
        }
        AlertStatus status = names.stream().anyMatch(limits::contains) ? AlertStatus.STAYED : AlertStatus.PASSED;
        List<AlertUpdate> updates = id == null ? List.of() : List.of(new AlertUpdate(id, status));
        if (exceeded.isEmpty()) {
            return new Outcome<>(CLEAR, null, updates);
        }
        Alert alert = alert(studied, exceeded);
        return new Outcome<>(
                new LimitWatch(alert.id(), studied.localStart(), names), studied.qualified(alert), updates);
    }

    private Alert alert(StudiedWindow studied, List<LimitCheck> exceeded) {
        LimitCheck first = exceeded.get(0);
        Limit limit = first.limit();
        Encounters met = studied.met();
        int more = exceeded.size() - 1;
        return new Alert(
                studied.alertId(AlertKind.LIMIT),
                AlertKind.LIMIT.label(),
                Severity.CRITICAL,
                Words.sentence("a limit " + (limits.contains(limit.text()) ? "is still" : "was") + " exceeded: "
                        + first.words()
                        + (more == 0 ? "" : ", and so " + (more == 1 ? "was one other" : "were " + more + " others"))),
                "limit",
                limit.unit().label() + " of " + limit.first().words() + " with "
                        + limit.second().words(),
                first.observed(),
                limit.above(),
                1,
                Highest.of(met.nodes().size(), MOST_NODES, first::part).stream()
                        .map(node -> new Alert.Involved(
                                met.nodes().get(node),
                                first.part(node),
                                Figures.amount(first.part(node), limit.unit().label()) + " towards the limit",
                                met.groupsOf(node, studied.groupings())))
                        .toList(),
                List.of(),
                List.of());
    }
}
