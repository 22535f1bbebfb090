package org.graphshift.study;

import java.util.List;
import java.util.Objects;
import org.graphshift.detect.Grouping;
import org.graphshift.detect.TimeSpent;
import org.graphshift.graph.CloseContacts;
import org.graphshift.graph.Snapshot;
import org.jspecify.annotations.Nullable;

/** What can be measured of one window by itself. The detector and the {@link Study} both go by it. */
public final class Survey {
    /** Groups keep apart from this modularity on. */
    private static final double APART = 0.2;

    final Snapshot snapshot;
    final Encounters met;
    final List<Grouping> groupings;
    final CloseContacts close;
    final Exposure exposure;
    private final @Nullable Survey step;

    public Survey(Snapshot snapshot, StudySettings settings, List<String> groupBy) {
        this.snapshot = snapshot;
        this.met = Encounters.of(snapshot);
        this.groupings = Grouping.of(snapshot.graph(), groupBy);
        this.close = CloseContacts.of(snapshot, settings.close());
        this.exposure = Exposure.of(snapshot.graph(), met, close, groupings);
        this.step = snapshot.latest() == null ? null : new Survey(snapshot.news(), settings, groupBy);
    }

    /** The survey of {@link Snapshot#news}. */
    public Survey news() {
        return step == null ? this : step;
    }

    public TimeSpent timeSpent() {
        return new TimeSpent(
                close,
                exposure.groups().stream()
                        .filter(groups ->
                                groups.attribute().equals(exposure.close().attribute()) && groups.separation() >= APART)
                        .map(this::apart)
                        .findFirst()
                        .orElse(null));
    }

    /** Each node's minutes in contact. */
    public double[] minutes() {
        return met.minutesByNode(met.seconds());
    }

    /** Each node's minutes with other groups, by the attribute that keeps people apart most. */
    public double[] minutesAcrossGroups() {
        return met.minutesAcross(
                met.seconds(), Objects.requireNonNullElse(exposure.close().attribute(), ""));
    }

    private TimeSpent.Apart apart(GroupMinutes groups) {
        return new TimeSpent.Apart(
                groups.attribute(), groups.groups(), 1 - groups.shareWithin(), minutesAcrossGroups());
    }
}
