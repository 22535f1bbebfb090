package org.graphshift.metrics;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.graphshift.ledger.AlertRecord;
import org.graphshift.ledger.Board;
import org.graphshift.ledger.Delivery;
import org.graphshift.ledger.Instance;
import org.graphshift.ledger.NetworkStatus;
import org.graphshift.monitor.WindowReport;
import org.jspecify.annotations.Nullable;

/**
 * The text of {@code /metrics}. The networks' series are derived from what is published, so they are exact across
 * restarts, and each instance exports only the networks that it holds, so a sum over instances counts each once.
 */
public final class Metrics implements AutoCloseable {
    /** Per instance; those with the most events come first. */
    static final int MAX_NETWORKS = 500;

    /** Only so many have series per channel, feature and group, and those of the contrast. */
    static final int MAX_DETAILED = 50;

    private final PrometheusMeterRegistry process = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final ProcessMeters processMeters;
    private final Board board;
    private final Instance instance;
    private final Duration within;

    /** See {@link AlertRecord#isNews} for {@code within}. */
    public Metrics(Board board, Instance instance, Duration within) {
        this.board = board;
        this.instance = instance;
        this.within = within;
        this.processMeters = new ProcessMeters(process, instance);
    }

    /** Where to register further metrics of the process. */
    public MeterRegistry registry() {
        return process;
    }

    /** Tells dashboards and rules where the product's page is, for their links. */
    public void linkTo(String page) {
        Gauge.builder("graphshift.page.info", () -> 1)
                .description("Where browsers reach the product's page")
                .tag("url", page)
                .register(process);
    }

    public String scrape() {
        List<NetworkStatus> held = board.networks().stream()
                .filter(status -> instance.owns(status.network()))
                .sorted(Comparator.comparingLong(status -> -status.events().counted()))
                .toList();
        Map<String, List<AlertRecord>> alerts =
                board.alerts().stream().collect(Collectors.groupingBy(AlertRecord::network));
        // A registry per scrape leaves no series behind when a network moves or a feature goes.
        PrometheusMeterRegistry networks = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
        try {
            Gauge.builder("graphshift.networks", held::size)
                    .description("Networks that this instance holds")
                    .register(networks);
            Gauge.builder("graphshift.networks.omitted", () -> Math.max(0, held.size() - MAX_NETWORKS))
                    .description("Those of them that have no series")
                    .register(networks);
            if (instance.owns(Delivery.NO_NETWORK)) {
                new StatusSamples(new NetworkMeters(networks, Delivery.NO_NETWORK)).tally(board.unattributed());
            }
            for (int rank = 0; rank < Math.min(held.size(), MAX_NETWORKS); rank++) {
                NetworkStatus status = held.get(rank);
                Samples out = new NetworkMeters(networks, status.network());
                new StatusSamples(out).status(status);
                new StatusSamples(out).alerts(alerts.getOrDefault(status.network(), List.of()), within, Instant.now());
                WindowReport last = rank < MAX_DETAILED ? addDetail(out, status) : board.lastReport(status.network());
                if (last != null) {
                    new ReportSamples(out).window(last);
                }
            }
            return networks.scrape() + process.scrape();
        } finally {
            networks.close();
        }
    }

    @Override
    public void close() {
        processMeters.close();
        process.close();
    }

    /** Returns the last report, which it has had to read. */
    private @Nullable WindowReport addDetail(Samples out, NetworkStatus status) {
        LatestReports latest = LatestReports.of(board, status.network());
        ReportSamples samples = new ReportSamples(out);
        Optional.ofNullable(latest.last()).ifPresent(samples::evidence);
        Optional.ofNullable(latest.contrasted()).ifPresent(samples::contrast);
        Optional.ofNullable(latest.grouped()).ifPresent(samples::groups);
        if (status.today() != null) {
            new StatusSamples(out).groupsToday(status.today(), latest.groups());
        }
        return latest.last();
    }
}
