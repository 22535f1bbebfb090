package org.graphshift.metrics;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import org.graphshift.ledger.Board;
import org.graphshift.ledger.Delivery;
import org.graphshift.ledger.Instance;
import org.graphshift.ledger.Ledgers;

/**
 * The text of {@code /metrics}. The networks' series are derived from what is published, so they are exact across
 * restarts, and each instance exports only the networks that it holds, so a sum over instances counts each once.
 */
public final class Metrics implements AutoCloseable {
    private final PrometheusMeterRegistry process = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final Board board;
    private final Instance instance;

    public Metrics(Board board, Instance instance) {
        this.board = board;
        this.instance = instance;
        new JvmMemoryMetrics().bindTo(process);
        new JvmThreadMetrics().bindTo(process);
        new ProcessorMetrics().bindTo(process);
        new UptimeMetrics().bindTo(process);
        Gauge.builder("graphshift.ready", () -> instance.ready() ? 1 : 0)
                .description("1 while this instance is processing")
                .register(process);
        Gauge.builder("graphshift.input.lag.records", instance::lag)
                .description("Input records that no instance has read yet; every instance reports the same")
                .register(process);
        Gauge.builder(
                        "graphshift.input.drained.timestamp.seconds",
                        () -> instance.drainedMillis() == Ledgers.NEVER ? 0 : instance.drainedMillis() / 1000.0)
                .description("Everything that reached the input before this time has been filed")
                .register(process);
    }

    /** Where to register further metrics of the process. */
    public MeterRegistry registry() {
        return process;
    }

    public String scrape() {
        // A registry per scrape leaves no series behind when a network moves or a feature goes.
        PrometheusMeterRegistry networks = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
        try {
            if (instance.owns(Delivery.NO_NETWORK)) {
                new NetworkMeters(networks, Delivery.NO_NETWORK).addTally(board.unattributed());
            }
            board.networks().stream()
                    .filter(status -> instance.owns(status.network()))
                    .forEach(status -> new NetworkMeters(networks, status.network()).add(status, board));
            return networks.scrape() + process.scrape();
        } finally {
            networks.close();
        }
    }

    @Override
    public void close() {
        process.close();
    }
}
