package org.graphshift.metrics;

import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.jvm.JvmGcMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.core.instrument.config.MeterFilter;
import java.time.Duration;
import java.util.regex.Pattern;
import org.graphshift.ledger.Instance;
import org.graphshift.ledger.Ledgers;

/** The metrics of one instance: its own, the JVM's and a choice of Kafka Streams'. */
final class ProcessMeters implements AutoCloseable {
    /** Kafka has thousands more, most of them in units or under names that Prometheus advises against. */
    private static final Pattern KAFKA = Pattern.compile("kafka\\.stream\\.((alive|failed)\\.stream\\.threads"
            + "|thread\\.((commit|poll|process|punctuate)\\.ratio|(commit|process|task\\.closed)\\.total))");

    private final JvmGcMetrics gc = new JvmGcMetrics();

    ProcessMeters(MeterRegistry registry, Instance instance) {
        registry.config()
                .meterFilter(MeterFilter.deny(id -> id.getName().startsWith("kafka.")
                        && !KAFKA.matcher(id.getName()).matches()));
        gc.bindTo(registry);
        new JvmMemoryMetrics().bindTo(registry);
        new JvmThreadMetrics().bindTo(registry);
        new UptimeMetrics().bindTo(registry);
        // Micrometer's own is in nanoseconds.
        FunctionCounter.builder("process.cpu.seconds", ProcessHandle.current(), ProcessMeters::cpuSeconds)
                .description("Processor time that the process has used")
                .register(registry);
        Gauge.builder("graphshift.ready", () -> instance.ready() ? 1 : 0)
                .description("1 while this instance is processing")
                .register(registry);
        Gauge.builder("graphshift.input.lag.records", instance::lag)
                .description("Input records that no instance has read yet; every instance reports the same")
                .register(registry);
        Gauge.builder(
                        "graphshift.input.drained.timestamp.seconds",
                        () -> instance.drainedMillis() == Ledgers.NEVER ? 0 : instance.drainedMillis() / 1000.0)
                .description("Everything that reached the input before this time has been filed; 0 at first")
                .register(registry);
    }

    @Override
    public void close() {
        gc.close();
    }

    private static double cpuSeconds(ProcessHandle process) {
        return process.info().totalCpuDuration().orElse(Duration.ZERO).toMillis() / 1000.0;
    }
}
