package org.graphshift.ledger;

import java.io.UncheckedIOException;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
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
    private final Map<String, NavigableMap<Instant, byte[]>> reports = new ConcurrentHashMap<>();
    private final Map<String, AlertRecord> alerts = new ConcurrentHashMap<>();
    private final Map<String, Long> versions = new ConcurrentHashMap<>();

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
                    reports.computeIfAbsent(network, unused -> new ConcurrentSkipListMap<>())
                            .compute(start, (unused, old) -> json);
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
                && (statuses.containsKey(network) || !reports(network).isEmpty());
    }

    /** The JSON of a network's reports, by the start of their windows. */
    public NavigableMap<Instant, byte[]> reports(String network) {
        return reports.getOrDefault(network, Collections.emptyNavigableMap());
    }

    public @Nullable WindowReport lastReport(String network) {
        Map.Entry<Instant, byte[]> last = reports(network).lastEntry();
        return last == null ? null : Json.read(last.getValue(), WindowReport.class);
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
