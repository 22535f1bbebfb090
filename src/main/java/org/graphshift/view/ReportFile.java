package org.graphshift.view;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.graphshift.contrast.Comparison;
import org.graphshift.graph.Snapshot;
import org.graphshift.insight.Insight;
import org.graphshift.monitor.ContrastReport;
import org.graphshift.monitor.Json;
import org.graphshift.monitor.Monitor;
import org.graphshift.monitor.MonitorSettings;

/** Gathers results for one HTML file that shows them offline. */
public final class ReportFile {
    /** Graphs and contrasts are added until they take this much, so that the file can still be mailed. */
    private static final long ROOM_BYTES = 8_000_000;

    /** How many numbers are held until the file is written; see {@link Analysed#size}. */
    private static final long MAX_HELD = 40_000_000;

    private final boolean withIds;
    private final Census census = new Census();
    private final Map<String, Recording> recordings = new LinkedHashMap<>();
    private long held;

    /** Without ids, the file has neutral labels, and no attribute that names a person. */
    public ReportFile(boolean withIds) {
        this.withIds = withIds;
    }

    /** Takes in a network's next window. */
    public void add(Snapshot snapshot, Monitor.Step step, MonitorSettings settings) {
        if (!withIds) {
            census.add(snapshot.graph());
        }
        Recording recording =
                recordings.computeIfAbsent(step.report().network(), network -> new Recording(network, settings));
        held -= recording.size();
        recording.add(step.report(), Analysed.of(step.table(), snapshot));
        held += recording.size();
        for (boolean shrunk = true; shrunk && held > MAX_HELD; ) {
            Recording largest = recordings.values().stream()
                    .max(Comparator.comparingLong(Recording::size))
                    .orElseThrow();
            held -= largest.size();
            shrunk = largest.shrink();
            held += largest.size();
        }
    }

    /** Takes in the insight of the window that was added last. */
    public void add(Insight insight) {
        Recording recording = Objects.requireNonNull(recordings.get(insight.network()));
        held -= recording.size();
        recording.add(insight);
        held += recording.size();
    }

    /** The file of the windows taken in. */
    public String html() {
        Disguise disguise = disguise();
        Parcels parcels = new Parcels();
        List<Standing> standings = new ArrayList<>();
        List<Contents.Network> networks = new ArrayList<>();
        for (Recording recording : recordings.values()) {
            Packing packing = new Packing(recording, disguise, parcels, ROOM_BYTES / recordings.size());
            standings.add(packing.standing());
            networks.add(packing.pack());
        }
        standings.sort(Standing.WORST_FIRST);
        return new Contents(Contents.VERSION, !withIds, standings, networks, null, parcels.all()).html();
    }

    /** The file of a comparison, given the names of its target and its background. */
    public String html(List<String> names, Comparison comparison, ContrastReport report) {
        if (!withIds) {
            census.add(comparison.target().graph());
            census.add(comparison.background().graph());
        }
        Parcels parcels = new Parcels();
        Pairing pairing = Pairing.of(comparison, disguise());
        List<String> people = pairing.scene().frames().stream()
                .flatMap(frame -> frame.nodes().stream())
                .distinct()
                .toList();
        Contents.Compared compared =
                new Contents.Compared(names, Json.tree(report), people, Contents.Packed.of(pairing, true, parcels));
        return new Contents(Contents.VERSION, !withIds, List.of(), List.of(), compared, parcels.all()).html();
    }

    private Disguise disguise() {
        return withIds ? Disguise.NONE : census.disguise();
    }
}
