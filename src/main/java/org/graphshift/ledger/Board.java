package org.graphshift.ledger;

import java.io.UncheckedIOException;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Collection;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Stream;
import org.graphshift.monitor.Json;
import org.graphshift.monitor.WindowReport;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The latest of everything published, as compaction would leave it. One thread writes; any may read. */
public final class Board {
    private static final Logger LOG = LoggerFactory.getLogger(Board.class);

    private final NavigableMap<String, NetworkStatus> statuses = new ConcurrentSkipListMap<>();
    private final ReportStore reports;
    private final Map<String, AlertRecord> alerts = new ConcurrentHashMap<>();
    private final Map<String, Long> versions = new ConcurrentHashMap<>();

    /** A report as it was published. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Filed(Instant start, byte[] json) {
        public WindowReport read() {
            return Json.read(json, WindowReport.class);
        }
    }

    public Board(ReportStore reports) {
        this.reports = reports;
    }

    public Board() {
        this(ReportStore.onHeap());
    }

    /** Takes in a record of the networks, shifts or alerts topic. Returns false if it is not the monitor's own. */
    public boolean accept(Publication publication) {
        String key = publication.key();
        byte[] json = publication.json();
        try {
            switch (publication.topic()) {
                case NETWORKS ->
                    statuses.compute(key, (unused, old) -> json == null ? null : Json.read(json, NetworkStatus.class));
                case ALERTS -> {
                    AlertRecord before = alerts.get(key);
                    AlertRecord after = alerts.compute(
                            key, (unused, old) -> json == null ? null : Json.read(json, AlertRecord.class));
                    Stream.of(before, after).filter(Objects::nonNull).forEach(alert -> changed(alert.network()));
                }
                case SHIFTS -> {
                    int at = key.lastIndexOf('@');
                    Instant start = Instant.parse(key.substring(at + 1));
                    String network = key.substring(0, Math.max(0, at));
                    reports.put(key(network, start.getEpochSecond()), json);
                    changed(network);
                }
                default -> throw new IllegalArgumentException("a board does not hold " + publication.topic());
            }
            return true;
        } catch (UncheckedIOException | DateTimeParseException e) {
            LOG.warn("Skipped a record of the {} topic that graphshift did not write", publication.topic());
            return false;
        }
    }

    public @Nullable NetworkStatus status(String network) {
        return statuses.get(network);
    }

    /** A number that grows whenever a report or an alert of a network changes. */
    public long version(String network) {
        return versions.getOrDefault(network, 0L);
    }

    /** By name. */
    public Collection<NetworkStatus> networks() {
        return statuses.tailMap(Delivery.NO_NETWORK, false).values();
    }

    /** What became of the records that named no network. */
    public Tally unattributed() {
        NetworkStatus status = statuses.get(Delivery.NO_NETWORK);
        return status == null ? Tally.ZERO : status.events();
    }

    /** A network's layout: for a new network that of the shared settings, and null before any monitor has run. */
    public @Nullable Layout layoutOf(String network) {
        NetworkStatus status = statuses.getOrDefault(network, statuses.get(Delivery.NO_NETWORK));
        return status == null ? null : status.layout();
    }

    public @Nullable AlertRecord alert(String id) {
        return alerts.get(id);
    }

    public boolean knows(String network) {
        return !network.equals(Delivery.NO_NETWORK)
                && (statuses.containsKey(network)
                        || newestFirst(network).findAny().isPresent());
    }

    /** The reports of the windows that start in some time, oldest first. Each is fetched when it is reached. */
    public Stream<Filed> reports(String network, Instant from, Instant until) {
        return Stream.iterate(
                        filed(network, reports.ceiling(key(network, from.getEpochSecond()))),
                        report -> report != null && report.start.isBefore(until),
                        report -> filed(network, reports.ceiling(key(network, report.start.getEpochSecond() + 1))))
                .filter(report -> !report.start.isBefore(from));
    }

    public Stream<Filed> newestFirst(String network) {
        return Stream.iterate(
                filed(network, reports.floor(key(network, Long.MAX_VALUE))),
                Objects::nonNull,
                report -> filed(network, reports.floor(key(network, report.start.getEpochSecond() - 1))));
    }

    public @Nullable Filed report(String network, Instant start) {
        Filed found = filed(network, reports.floor(key(network, start.getEpochSecond())));
        return found != null && found.start.equals(start) ? found : null;
    }

    public @Nullable WindowReport lastReport(String network) {
        return newestFirst(network).findFirst().map(Filed::read).orElse(null);
    }

    /** Oldest first. */
    public List<AlertRecord> alerts(String network) {
        return oldestFirst(
                alerts.values().stream().filter(record -> record.network().equals(network)));
    }

    /** Oldest first. */
    public List<AlertRecord> alerts() {
        return oldestFirst(alerts.values().stream());
    }

    /** Keys sort by network and then by time. The length keeps one network's from being a prefix of another's. */
    private static String key(String network, long epochSecond) {
        return prefix(network) + HexFormat.of().toHexDigits(epochSecond ^ Long.MIN_VALUE);
    }

    private static String prefix(String network) {
        return network.length() + ":" + network;
    }

    /** Null unless it is a report of this network. */
    private static @Nullable Filed filed(String network, Map.@Nullable Entry<String, byte[]> stored) {
        String prefix = prefix(network);
        if (stored == null || !stored.getKey().startsWith(prefix)) {
            return null;
        }
        long second = HexFormat.fromHexDigitsToLong(stored.getKey().substring(prefix.length())) ^ Long.MIN_VALUE;
        return new Filed(Instant.ofEpochSecond(second), stored.getValue());
    }

    private void changed(String network) {
        versions.merge(network, 1L, Long::sum);
    }

    private static List<AlertRecord> oldestFirst(Stream<AlertRecord> alerts) {
        return alerts.sorted(Comparator.comparing(
                                (AlertRecord record) -> record.windowStart().toInstant())
                        .thenComparing(record -> record.alert().id()))
                .toList();
    }
}
