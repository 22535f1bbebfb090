package org.graphshift.view;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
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
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Kept(byte[] target, byte[] background, Pairing pairing) {}

    /** The ids in the windows that were last searched, since each key that is typed searches again. */
    private record Roll(String network, long version, List<Instant> windows, Set<String> ids) {}

    private final Board board;
    private final Archive archive;
    private final NetworkSettings settings;
    private final Digests digests;
    private final List<Kept> kept = new ArrayList<>();
    private volatile Roll roll = new Roll("", 0, List.of(), Set.of());

    public Views(Board board, Archive archive, NetworkSettings settings) {
        this.board = board;
        this.archive = archive;
        this.digests = new Digests(board);
        this.settings = settings;
    }

    /** Worst first. */
    public List<Standing> networks() {
        digests.prune();
        Map<String, List<AlertRecord>> alerts =
                board.alerts().stream().collect(Collectors.groupingBy(AlertRecord::network));
        return board.networks().stream()
                .map(status -> {
                    long version = board.version(status.network());

                    return Standing.of(
                            status.network(),
                            version,
                            digests.last(status.network()),
                            alerts.getOrDefault(status.network(), List.of()),
                            status);
                })
                .sorted(Standing.WORST_FIRST)
                .toList();
    }

    public Timeline timeline(String network) {
        return Timeline.of(digests.all(network));
    }

    /** Null if either window is not stored. */
    public synchronized @Nullable Pairing pairing(String network, Instant target, Instant background) {
        Board.Filed targetReport = board.report(network, target);
        Board.Filed backgroundReport = board.report(network, background);
        if (targetReport == null || backgroundReport == null) {
            return null;
        }
        byte[] targetJson = targetReport.json();
        byte[] backgroundJson = backgroundReport.json();
        for (Kept each : kept) {
            if (Arrays.equals(each.target, targetJson) && Arrays.equals(each.background, backgroundJson)) {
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
        long version = board.version(network);
        List<Instant> searched = latest(network, until, SEARCHED_WINDOWS, READ_BUDGET / 10);
        Roll known = roll;
        if (!known.network.equals(network) || known.version != version || !known.windows.equals(searched)) {
            known = new Roll(
                    network,
                    version,
                    searched,
                    read(network, searched, SnapshotPart.Node::withoutResults)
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
        return Person.of(
                id,
                read(
                        network,
                        latest(network, until, PERSON_WINDOWS, READ_BUDGET),
                        node -> node.id().equals(id) ? node : null));
    }

    /** The starts of the last windows with contacts. They come oldest first, as the archive reads fastest. */
    private List<Instant> latest(String network, Instant until, int most, long budget) {
        List<Instant> found = new ArrayList<>();
        List<Digest> all = digests.all(network);
        long left = budget;
        for (int i = all.size() - 1; i >= 0 && found.size() < most; i--) {
            Timeline.Tick tick = all.get(i).tick();
            if (tick.edges() > 0 && tick.start().toInstant().isBefore(until)) {
                left -= tick.people() + (long) tick.edges();
                if (left < 0 && !found.isEmpty()) {
                    break;
                }
                found.add(0, tick.start().toInstant());
            }
        }
        return found;
    }

    /** What is wanted of the nodes of those windows that are still stored. Each is read only when it is reached. */
    private Stream<ArchivedWindow> read(
            String network, List<Instant> starts, Function<SnapshotPart.Node, SnapshotPart.@Nullable Node> wanted) {
        return starts.stream()
                .map(start -> archive.read(
                        network,
                        start,
                        part -> part.with(
                                part.nodes().stream()
                                        .map(wanted)
                                        .filter(Objects::nonNull)
                                        .toList(),
                                SnapshotPart.Edges.NONE)))
                .filter(Objects::nonNull);
    }

    private @Nullable Analysed read(WindowReport report, MonitorSettings own) {
        ArchivedWindow window =
                archive.read(report.network(), report.windowStart().toInstant(), part -> part);
        return window == null ? null : Analysed.of(window, report, own);
    }
}
