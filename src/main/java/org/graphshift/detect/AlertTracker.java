package org.graphshift.detect;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.graphshift.detect.History.Epoch;
import org.graphshift.detect.Reading.Role;
import org.graphshift.graph.Graph;
import org.jspecify.annotations.Nullable;

/**
 * The bookkeeping of one window, which sees to it that a change gets one alert: it follows up the open alert, raises a
 * new one if need be, and makes the next state.
 */
final class AlertTracker {
    /** A channel this far out when an alert is raised has had its say. */
    static final double INVOLVED = 2;

    private final Observation now;
    private final Graph graph;
    private final Verdicts judged;
    private final TimeScales scales;
    private final long time;
    private final List<AlertUpdate> updates = new ArrayList<>();
    private final SortedMap<Channel, Drift> drifts;
    private RecentAlerts recentAlerts;
    private Memory memory;
    private History history;
    private @Nullable OpenChange change;
    private @Nullable Outage outage;
    private Role role = Role.ORDINARY;
    private boolean remembered;
    private boolean thinnerForGood;

    AlertTracker(DetectorState.Parts past, Observation now, Verdicts judged, TimeScales scales, long time) {
        this.now = now;
        this.graph = now.graph();
        this.judged = judged;
        this.scales = scales;
        this.time = time;
        drifts = new TreeMap<>(past.drifts());
        recentAlerts = past.recentAlerts().at(time, scales);
        memory = past.memory();
        history = past.history();
        change = past.change();
        outage = past.outage();
    }

    /** Sees whether the open alert has stayed or passed. */
    void followUp() {
        if (outage != null) {
            AlertStatus status = outage.status(time, graph.edgeCount(), judged.contacts(), scales);
            role = status == AlertStatus.PASSED ? Role.ORDINARY : Role.CHANGED;
            thinnerForGood = status == AlertStatus.STAYED;
            if (thinnerForGood) {
                history = history.from(new Epoch(Objects.requireNonNull(outage.thinSince()), time), true);
            }
            if (status != AlertStatus.RAISED) {
                updates.add(new AlertUpdate(outage.id(), status));
            }
            outage = status == AlertStatus.RAISED ? outage.after(time, graph.edgeCount()) : null;
            return;
        }
        judged.verdicts().forEach((channel, verdict) -> drifts.put(channel, verdict.drift()));
        if (change != null && graph.edgeCount() > 0) {
            change = change.after(graph, judged, scales);
            AlertStatus status = change.status(time, scales);
            role = status == AlertStatus.PASSED ? Role.ORDINARY : Role.CHANGED;
            if (status != AlertStatus.RAISED) {
                close(change, status);
            }
        }
    }

    /** The verdict that explains this window's alert, if it has one. */
    Optional<Verdict> cause(double threshold, double minEffect) {
        if (outage != null || thinnerForGood) {
            return Optional.empty();
        }
        Verdict contacts = judged.contacts();
        Optional<Verdict> firing = judged.firing(threshold, minEffect, verdict -> true);
        if (Outage.fits(contacts)) {
            if (judged.firing(threshold, minEffect, verdict -> verdict.channel().isVolume())
                    .isPresent()) {
                return Optional.of(contacts);
            }
            // With half of the contacts missing, only something that did happen is evidence.
            firing = judged.firing(
                    threshold, minEffect, verdict -> verdict.channel().isEvent() && verdict.windows() == 1);
        }
        return firing.filter(strongest -> graph.edgeCount() > 0)
                .map(strongest -> judged.explaining(strongest, minEffect));
    }

    void raise(String id, Verdict cause) {
        if (change != null) {
            close(change, change.leaning());
        }
        role = Role.RAISED;
        recentAlerts = recentAlerts.plusOne();
        if (Outage.fits(cause)) {
            outage = new Outage(id, time, cause.departure().usual(), null).after(time, graph.edgeCount());
        } else {
            change = OpenChange.raised(id, time, graph, cause, judged.verdicts(), memory.restartedAt(graph, scales));
        }
        judged.verdicts()
                .forEach((channel, verdict) -> drifts.put(
                        channel,
                        verdict.drift()
                                .restarted(channel == cause.channel() || Math.abs(verdict.deviation()) > INVOLVED)));
    }

    /** The state after the window, which ends at {@code until}. */
    DetectorState finish(long until) {
        if (graph.edgeCount() > 0 && !remembered && role != Role.RAISED && outage == null) {
            memory = memory.plus(graph, scales);
        }
        Reading reading = judged.reading(now, time, role);
        if (graph.edgeCount() > 0) {
            history = history.plus(reading, scales);
        } else {
            // Of a silence only one week is kept, so that a holiday does not become the rhythm.
            long end = Math.min(until, (outage == null ? time : outage.time()) + TimeScales.WEEK);
            for (long slot = time; slot < end; slot += Math.max(scales.slotMillis(), scales.windowMillis())) {
                history = history.plus(reading.at(slot), scales);
            }
        }
        return new DetectorState(new DetectorState.Parts(
                memory, history, Collections.unmodifiableSortedMap(drifts), recentAlerts, change, outage));
    }

    List<AlertUpdate> updates() {
        return List.copyOf(updates);
    }

    private void close(OpenChange closed, AlertStatus status) {
        updates.add(new AlertUpdate(closed.id(), status));
        if (status == AlertStatus.STAYED) {
            memory = closed.ifStayed();
            remembered = true;
            history = history.from(new Epoch(closed.time(), time), closed.changedVolume())
                    .without(closed.time(), closed.windows());
        }
        change = null;
    }
}
