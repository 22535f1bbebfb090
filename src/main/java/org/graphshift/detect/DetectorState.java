package org.graphshift.detect;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Collections;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** All that a {@link Detector} remembers of one network. Immutable, and bounded however long it runs. */
public final class DetectorState {
    public static final DetectorState INITIAL = new DetectorState(
            new Parts(Memory.EMPTY, History.EMPTY, Collections.emptySortedMap(), RecentAlerts.NONE, null, null));

    /** At most one of {@code change} and {@code outage} is open. */
    record Parts(
            Memory memory,
            History history,
            SortedMap<Channel, Drift> drifts,
            RecentAlerts recentAlerts,
            @Nullable OpenChange change,
            @Nullable Outage outage) {}

    private final Parts parts;

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    DetectorState(Parts parts) {
        this.parts = parts;
    }

    /** A number that differs after each change that stayed. */
    public long epoch() {
        return parts.history().structure().since();
    }

    @JsonValue
    Parts parts() {
        return parts;
    }
}
