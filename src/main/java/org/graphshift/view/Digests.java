package org.graphshift.view;

import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32C;
import org.graphshift.ledger.Board;
import org.graphshift.monitor.WindowReport;
import org.graphshift.view.Timeline.Digest;
import org.graphshift.view.Timeline.Tick;
import org.jspecify.annotations.Nullable;

/** Spares reading reports again: it keeps every network's last in brief, and all of the few that were looked at last. */
final class Digests {
    private static final int KEPT_NETWORKS = 8;

    private record Last(long version, @Nullable Tick tick) {}

    private record Known(long checksum, Digest digest) {}

    private record History(long version, Map<Instant, Known> windows) {}

    private final Board board;
    private final Map<String, Last> lasts = new HashMap<>();
    private final Map<String, History> histories = new LinkedHashMap<>();

    Digests(Board board) {
        this.board = board;
    }

    synchronized @Nullable Tick last(String network) {
        long version = board.version(network);
        Last known = lasts.get(network);
        if (known == null || known.version != version) {
            WindowReport report = board.lastReport(network);
            known = new Last(version, report == null ? null : Digest.of(report).tick());
            lasts.put(network, known);
        }
        return known.tick;
    }

    /** Forgets the networks that have gone. */
    synchronized void prune() {
        lasts.keySet().removeIf(network -> board.status(network) == null);
    }

    /** Oldest first. */
    synchronized List<Digest> all(String network) {
        long version = board.version(network);
        History known = histories.remove(network);
        if (known == null || known.version != version) {
            known = new History(version, read(network, known == null ? Map.of() : known.windows));
        }
        histories.put(network, known);
        if (histories.size() > KEPT_NETWORKS) {
            histories.remove(histories.keySet().iterator().next());
        }
        return known.windows.values().stream().map(Known::digest).toList();
    }

    private Map<Instant, Known> read(String network, Map<Instant, Known> before) {
        Map<Instant, Known> windows = new LinkedHashMap<>();
        board.reports(network, Instant.MIN, Instant.MAX).forEach(report -> {
            CRC32C checksum = new CRC32C();
            checksum.update(report.json());
            Known known = before.get(report.start());
            windows.put(
                    report.start(),
                    known != null && known.checksum == checksum.getValue()
                            ? known
                            : new Known(checksum.getValue(), Digest.of(report.read())));
        });
        return windows;
    }
}
