package org.graphshift.metrics;

import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/** Takes the values of one network's series at one moment. */
interface Samples {
    /** The label values are in the order of {@link Series#labels}. */
    void put(Series series, double value, String... labels);

    default void add(Series series, @Nullable Number value, String... labels) {
        if (value != null) {
            put(series, value.doubleValue(), labels);
        }
    }

    default void flag(Series series, boolean value, String... labels) {
        put(series, value ? 1 : 0, labels);
    }

    default void time(Series series, @Nullable OffsetDateTime time, String... labels) {
        add(series, time == null ? null : time.toEpochSecond(), labels);
    }
}
