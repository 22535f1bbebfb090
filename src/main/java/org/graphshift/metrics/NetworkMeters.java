package org.graphshift.metrics;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;

/** Registers one network's samples as meters, in a registry that lasts for one scrape. */
record NetworkMeters(MeterRegistry registry, String network) implements Samples {

    @Override
    public void put(Series series, double value, String... labels) {
        Tags tags = Tags.of("network", network);
        for (int i = 0; i < labels.length; i++) {
            tags = tags.and(series.labels().get(i), labels[i]);
        }
        if (series.isCounter()) {
            Counter.builder(series.metric())
                    .description(series.help())
                    .tags(tags)
                    .register(registry)
                    .increment(value);
        } else {
            Gauge.builder(series.metric(), () -> value)
                    .description(series.help())
                    .tags(tags)
                    .register(registry);
        }
    }
}
