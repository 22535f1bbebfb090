package org.graphshift.ledger;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.graphshift.detect.Alert;
import org.graphshift.detect.AlertStatus;
import org.graphshift.detect.AlertUpdate;
import org.graphshift.event.Names;
import org.graphshift.event.StoredFormat;
import org.graphshift.ledger.AlertRecord.Acknowledgement;
import org.graphshift.monitor.Json;
import org.graphshift.monitor.WindowReport;
import org.jspecify.annotations.Nullable;

/** Keeps the alerts topic in step with one network's reports: a record is published only when it would differ. */
final class AlertStore {
    /** When, on the wall clock, an alert was raised, and whether by a recomputation. */
    record Origin(long timeMillis, boolean recomputed) {}

    /** An alert, and the starts of the entries whose reports raised it and gave it its status. */
    record Stored(
            OffsetDateTime windowStart,
            OffsetDateTime windowEnd,
            String network,
            Alert alert,
            Origin origin,
            long raisedIn,
            AlertStatus status,
            long decidedIn,
            @Nullable Acknowledgement acknowledged) {
        Stored with(AlertStatus status, long decidedIn) {
            return new Stored(
                    windowStart, windowEnd, network, alert, origin, raisedIn, status, decidedIn, acknowledged);
        }

        Stored with(Acknowledgement acknowledged) {
            return new Stored(
                    windowStart, windowEnd, network, alert, origin, raisedIn, status, decidedIn, acknowledged);
        }

        byte[] json() {
            return Json.bytes(new AlertRecord(
                    network,
                    windowStart,
                    windowEnd,
                    Instant.ofEpochMilli(origin.timeMillis),
                    origin.recomputed,
                    status,
                    acknowledged,
                    alert));
        }
    }

    static final StoredFormat<Stored> FORMAT = new StoredFormat<>(Stored.class, 1);

    private final ShelfSection<Stored> alerts;
    private final Consumer<Publication> out;

    AlertStore(ShelfSection<Stored> alerts, Consumer<Publication> out) {
        this.alerts = alerts;
        this.out = out;
    }

    /** Takes in a window's report in place of its last one, and returns the alerts that it raises or updates. */
    List<String> replace(Entry entry, WindowReport report, Origin origin) {
        List<String> touched = new ArrayList<>();
        for (Alert alert : report.alerts()) {
            Stored known = alerts.find(alert.id());
            Stored standing = known == null || known.status == AlertStatus.WITHDRAWN ? null : known;
            Stored raised = new Stored(
                    report.windowStart(),
                    report.windowEnd(),
                    report.network(),
                    alert,
                    standing == null ? origin : standing.origin,
                    entry.start(),
                    AlertStatus.RAISED,
                    entry.start(),
                    known == null ? null : known.acknowledged);
            change(known, standing == null ? raised : raised.with(standing.status, standing.decidedIn));
            touched.add(alert.id());
        }
        for (AlertUpdate update : report.alertUpdates()) {
            Stored known = alerts.find(update.id());
            if (known != null) {
                change(known, known.with(update.status(), entry.start()));
                touched.add(update.id());
            }
        }
        entry.alerts.stream().filter(id -> !touched.contains(id)).forEach(id -> undo(entry, id));
        return touched;
    }

    /** Takes back what a window's last report said of an alert. */
    void undo(Entry entry, String id) {
        Stored known = alerts.find(id);
        if (known == null || known.status == AlertStatus.WITHDRAWN) {
            return;
        }
        if (known.raisedIn() == entry.start()) {
            change(known, known.with(AlertStatus.WITHDRAWN, entry.start()));
        } else if (known.decidedIn == entry.start()) {
            change(known, known.with(AlertStatus.RAISED, known.raisedIn()));
        }
    }

    void acknowledge(String id, Acknowledgement acknowledgement) {
        Stored known = alerts.find(id);
        if (known != null) {
            change(known, known.with(acknowledgement));
        }
    }

    /**
     * Takes a node out of every alert and note, since a recomputation rewrites neither notes nor withdrawn alerts.
     *
     * @param isPseudonym whether notes may have it under an id that is not known here. Those on its alerts then go whole.
     */
    void erase(String node, boolean isPseudonym) {
        Pattern mention = Names.mention(node);
        for (Stored known : alerts.values()) {
            boolean dropsNote = isPseudonym
                    && known.alert.nodes().stream()
                            .anyMatch(involved -> involved.node().equals(node));
            ObjectNode alert = Json.tree(known.alert);
            alert.withArrayProperty("nodes")
                    .removeIf(involved -> node.equals(involved.path("node").textValue()));
            change(
                    known,
                    new Stored(
                            known.windowStart,
                            known.windowEnd,
                            known.network,
                            Json.read(Json.bytes(alert), Alert.class),
                            known.origin,
                            known.raisedIn,
                            known.status,
                            known.decidedIn,
                            known.acknowledged == null
                                    ? null
                                    : new Acknowledgement(
                                            known.acknowledged.time(),
                                            dropsNote
                                                    ? "[erased]"
                                                    : mention.matcher(known.acknowledged.note())
                                                            .replaceAll("[erased]"))));
        }
    }

    /** Forgets alerts, and leaves them on the topic. */
    void forget(Predicate<Stored> which) {
        alerts.values().stream().filter(which).forEach(stored -> alerts.delete(stored.alert.id()));
    }

    private void change(@Nullable Stored before, Stored after) {
        alerts.put(after.alert.id(), after);
        if (before == null || !Arrays.equals(before.json(), after.json())) {
            out.accept(new Publication(Topic.ALERTS, after.alert.id(), after.json()));
        }
    }
}
