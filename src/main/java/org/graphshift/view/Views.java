package org.graphshift.view;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.graphshift.ledger.AlertRecord;
import org.graphshift.ledger.Archive;
import org.graphshift.ledger.ArchivedWindow;
import org.graphshift.ledger.Board;
import org.graphshift.ledger.SnapshotPart;
import org.graphshift.monitor.Json;
import org.graphshift.monitor.MonitorSettings;
import org.graphshift.monitor.NetworkSettings;
import org.graphshift.monitor.WindowReport;
import org.graphshift.view.Timeline.Digest;
import org.jspecify.annotations.Nullable;

/** What the page shows of a running monitor. Any thread may call it. */
public final class Views {
    private static final int KEPT_PAIRINGS = 3;
    private static final int PERSON_WINDOWS = 120;
    private static final int SEARCHED_WINDOWS = 14;
    private static final int MATCHES = 20;

    /** How many nodes and edges one request reads, beyond those of its first window. */
    private static final long READ_BUDGET = 2_000_000;

    /** A pairing holds for as long as the board has these very reports, so none outlives a revision or an erasure. */
    @SuppressWarnings("ArrayRecordComponent") // Compared by identity, on purpose.
    private record Kept(byte[] target, byte[] background, Pairing pairing) {}

    /** The ids in the windows that were last searched, since each key that is typed searches again. */
    private record Roll(List<byte[]> reports, Set<String> ids) {}

    private final Board board;
    private final Archive archive;
    private final NetworkSettings settings;
    private final Map<byte[], Digest> digests = Collections.synchronizedMap(new WeakHashMap<>());
    private final List<Kept> kept = new ArrayList<>();
    private volatile Roll roll = new Roll(List.of(), Set.of());

    public Views(Board board, Archive archive, NetworkSettings settings) {
        this.board = board;
        this.archive = archive;
        this.settings = settings;
    }

    /** Worst first. */
    public List<Standing> networks() {
        Map<String, List<AlertRecord>> alerts =
                board.alerts().stream().collect(Collectors.groupingBy(AlertRecord::network));
        return board.networks().stream()
                .map(status -> {
                    long version = board.version(status.network());
                    Map.Entry<Instant, byte[]> last =
                            board.reports(status.network()).lastEntry();
                    return Standing.of(
                            status.network(),
                            version,
                            last == null ? null : digest(last.getValue()).tick(),
                            alerts.getOrDefault(status.network(), List.of()),
                            status);
                })
                .sorted(Standing.WORST_FIRST)
                .toList();
    }

    public Timeline timeline(String network) {
        return Timeline.of(
                board.reports(network).values().stream().map(this::digest).toList());
    }

    /** Null if either window is not stored. */
    public synchronized @Nullable Pairing pairing(String network, Instant target, Instant background) {
        byte[] targetJson = board.reports(network).get(target);
        byte[] backgroundJson = board.reports(network).get(background);
        if (targetJson == null || backgroundJson == null) {
            return null;
        }
        for (Kept each : kept) {
            if (each.target == targetJson && each.background == backgroundJson) {
                return each.pairing;
            }
        }
        MonitorSettings own = settings.of(network);
        WindowReport report = Json.read(targetJson, WindowReport.class);
        Analysed first = read(report, own);
        Analysed second = read(Json.read(backgroundJson, WindowReport.class), own);
        if (first == null || second == null) {
            return null;
        }
        Pairing pairing = Pairing.ofWindows(report, first, second, own, Disguise.NONE);
        if (kept.size() == KEPT_PAIRINGS) {
            kept.remove(0);
        }
        kept.add(new Kept(targetJson, backgroundJson, pairing));
        return pairing;
    }

    /** The ids that contain some text, in the latest windows that start before {@code until}; shortest first. */
    public List<String> people(String network, String text, Instant until) {
        String wanted = text.toLowerCase(Locale.ROOT);
        Map<Instant, byte[]> searched = latest(network, until, SEARCHED_WINDOWS, READ_BUDGET / 10);
        List<byte[]> reports = List.copyOf(searched.values());
        Roll known = roll;
        if (!known.reports.equals(reports)) {
            known = new Roll(
                    reports,
                    read(network, searched)
                            .flatMap(window -> window.nodes().stream())
                            .map(SnapshotPart.Node::id)
                            .collect(Collectors.toSet()));
            roll = known;
        }
        return known.ids.stream()
                .filter(id -> id.toLowerCase(Locale.ROOT).contains(wanted))
                .sorted(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
                .limit(MATCHES)
                .toList();
    }

    /** A person in the latest windows that start before {@code until}. */
    public Person person(String network, String id, Instant until) {
        return Person.of(id, read(network, latest(network, until, PERSON_WINDOWS, READ_BUDGET)));
    }

    /** The reports of windows with contacts, newest first. */
    private Map<Instant, byte[]> latest(String network, Instant until, int most, long budget) {
        Map<Instant, byte[]> found = new LinkedHashMap<>();
        long left = budget;
        for (Map.Entry<Instant, byte[]> report :
                board.reports(network).headMap(until, false).descendingMap().entrySet()) {
            Timeline.Tick tick = digest(report.getValue()).tick();
            left -= tick.people() + (long) tick.edges();
            if (found.size() == most || (left < 0 && !found.isEmpty())) {
                break;
            }
            if (tick.edges() > 0) {
                found.put(report.getKey(), report.getValue());
            }
        }
        return found;
    }

    /** Those windows that are still stored, each read only when it is reached. */
    private Stream<ArchivedWindow> read(String network, Map<Instant, byte[]> reports) {
        return reports.keySet().stream()
                .map(start -> archive.read(network, start))
                .filter(Objects::nonNull);
    }

    private @Nullable Analysed read(WindowReport report, MonitorSettings own) {
        ArchivedWindow window =
                archive.read(report.network(), report.windowStart().toInstant());
        return window == null ? null : Analysed.of(window, report, own);
    }

    private Digest digest(byte[] report) {
        return digests.computeIfAbsent(report, json -> Digest.of(Json.read(json, WindowReport.class)));
    }
}
