package org.graphshift.view;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.graphshift.event.BadInputException;
import org.graphshift.insight.Insight;
import org.graphshift.ledger.AlertRecord;
import org.graphshift.monitor.Json;
import org.graphshift.monitor.WindowReport;
import org.graphshift.view.Contents.Packed;
import org.graphshift.view.Contents.Pair;
import org.graphshift.view.Timeline.Tick;
import org.jspecify.annotations.Nullable;

/** Puts one network into a report file, what matters most first, until its share of the room is used. */
final class Packing {
    private static final int REPORTS_PER_PARCEL = 32;

    private static final Set<String> SHOWN = Set.of(
            "windowStart",
            "coverage",
            "exposure",
            "changesSince",
            "changes",
            "limits",
            "excluded",
            "contrast",
            "noContrastReason",
            "evidence",
            "groups");

    /** With no more windows than this, every pair of them is contrasted. */
    private static final int FEW_WINDOWS = 10;

    private final Recording recording;
    private final Disguise disguise;
    private final Parcels parcels;
    private final Timeline timeline;
    private final List<AlertRecord> alerts;
    private final Contents.Network network;
    private final Map<List<Instant>, Pair> pairs = new LinkedHashMap<>();
    private final long fullAt;

    Packing(Recording recording, Disguise disguise, Parcels parcels, long roomBytes) {
        this.recording = recording;
        this.disguise = disguise;
        this.parcels = parcels;
        timeline = Timeline.of(recording.digests);
        alerts = recording.alerts(disguise);
        network = new Contents.Network(
                recording.network,
                recording.settings.windowing().dayStart(),
                parcels.add(timeline),
                alerts.stream().<JsonNode>map(Json::tree).toList());
        packReports();
        fullAt = parcels.bytes() + roomBytes;
    }

    Standing standing() {
        return Standing.of(
                recording.network, 0, timeline.windows().get(timeline.windows().size() - 1), alerts, null);
    }

    Contents.Network pack() {
        List<Tick> newestFirst = new ArrayList<>(timeline.windows());
        newestFirst.removeIf(tick -> !recording.windows.containsKey(tick.start().toInstant()));
        Collections.reverse(newestFirst);
        Set<Instant> alerted = new HashSet<>();
        alerts.forEach(alert -> alerted.add(alert.windowStart().toInstant()));
        boolean few = newestFirst.size() <= FEW_WINDOWS;
        for (Tick tick : newestFirst) {
            if (few || alerted.contains(tick.start().toInstant()) || tick.equals(newestFirst.get(0))) {
                insight(tick.start().toInstant());
                usualPairs(tick);
            }
        }
        for (Tick tick : newestFirst) {
            Instant start = tick.start().toInstant();
            frame(start);
            insight(start);
            pair(start, background(start), false);
        }
        for (Tick tick : newestFirst) {
            Instant start = tick.start().toInstant();
            Stream<Instant> others = few
                    ? recording.windows.keySet().stream()
                    : recording.windows.headMap(start, false).descendingKeySet().stream()
                            .limit(alerted.contains(start) ? FEW_WINDOWS : 0);
            others.forEach(other -> pair(start, other, few));
        }
        newestFirst.forEach(this::usualPairs);
        network.pairs().addAll(pairs.values());
        return network;
    }

    /** A window against its background and against the last of a like size, at every alpha. */
    private void usualPairs(Tick tick) {
        Instant start = tick.start().toInstant();
        pair(start, background(start), true);
        pair(start, tick.like() == null ? null : tick.like().toInstant(), true);
    }

    private void packReports() {
        List<WindowReport> reports = List.copyOf(recording.reports.values());
        for (int from = 0; from < reports.size(); from += REPORTS_PER_PARCEL) {
            List<JsonNode> some = reports.subList(from, Math.min(reports.size(), from + REPORTS_PER_PARCEL)).stream()
                    .map(report -> rounded(disguise.report(shown(report))))
                    .toList();
            network.reports().put(reports.get(from).windowStart().toInstant(), parcels.add(some));
        }
    }

    /** Only what the page shows, so that a new field is in no mailed file before someone has thought about it. */
    private static ObjectNode shown(WindowReport report) {
        ObjectNode json = Json.tree(report).retain(SHOWN);
        json.withObjectProperty("exposure")
                .retain("minutesPerPerson", "close", "mostMinutes", "mostAcrossGroups", "groups");
        json.withObject("/exposure/close").retain("leastMinutes", "contacts");
        return json;
    }

    private void frame(Instant start) {
        Analysed window = Objects.requireNonNull(recording.windows.get(start));
        if (parcels.bytes() < fullAt && Frame.holdsAll(window.graph())) {
            Frame frame = Frame.of(window, Frame.rows(window.graph(), 1, Set.of(), disguise), disguise);
            network.frames().put(start, parcels.add(frame));
            network.people().addAll(frame.nodes());
        }
    }

    private void insight(Instant start) {
        Insight insight = recording.insights.get(start);
        if (insight != null && parcels.bytes() < fullAt) {
            network.insights()
                    .computeIfAbsent(start, unused -> parcels.add(new DisguisedInsight(disguise).of(insight)));
        }
    }

    private void pair(Instant target, @Nullable Instant background, boolean withPlanes) {
        if (background == null || background.equals(target) || parcels.bytes() >= fullAt) {
            return;
        }
        WindowReport report = recording.reports.get(target);
        Analysed first = recording.windows.get(target);
        Analysed second = recording.windows.get(background);
        Pair known = pairs.get(List.of(target, background));
        boolean lacking = known == null || (withPlanes && known.packed().planes() == null);
        if (lacking && report != null && first != null && second != null) {
            try {
                Pairing pairing = Pairing.ofWindows(report, first, second, recording.settings, disguise);
                pairs.put(
                        List.of(target, background),
                        new Pair(target, background, Packed.of(pairing, withPlanes, parcels)));
            } catch (BadInputException nothingToContrast) {
                // The page offers only the pairs that the file has.
            }
        }
    }

    private @Nullable Instant background(Instant start) {
        WindowReport report = recording.reports.get(start);
        return report == null || report.contrast() == null || report.contrast().backgroundStart() == null
                ? null
                : report.contrast().backgroundStart().toInstant();
    }

    private static JsonNode rounded(JsonNode json) {
        if (json instanceof ObjectNode object) {
            object.properties().forEach(entry -> entry.setValue(rounded(entry.getValue())));
        } else if (json instanceof ArrayNode array) {
            for (int i = 0; i < array.size(); i++) {
                array.set(i, rounded(array.get(i)));
            }
        }
        return json.isDouble() ? DoubleNode.valueOf(Digits.round(json.asDouble())) : json;
    }
}
