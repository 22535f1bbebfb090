package org.graphshift.stream;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.UUID;
import org.graphshift.insight.Insight;

/**
 * How one network's insights stand against its snapshots. All work follows from comparing the two topics, so there is
 * no progress to store, and a restart, a revision, an erasure and an expiry are the same case.
 */
record Arrears(NavigableMap<Instant, Stamp> snapshots, NavigableMap<Instant, Stamp> insights) {
    /** Only the newest windows are worked on: as many as have this many snapshot parts, of about 7,000 pairs each. */
    static final int REACH_PARTS = 400;

    /** For the parts of an insight. The random end keeps two attempts from passing as one. */
    static String origin(Stamp snapshot, int parts) {
        return originPrefix(snapshot, parts) + UUID.randomUUID();
    }

    /** Whether a window has a whole insight, of this version, that was made from its present snapshot. */
    boolean isCurrent(Instant start) {
        Stamp snapshot = snapshots.get(start);
        Stamp insight = insights.get(start);
        return snapshot != null
                && insight != null
                && insight.origin() != null
                && insight.origin().startsWith(originPrefix(snapshot, insight.parts()));
    }

    /** The insights that must go. */
    List<Instant> stale() {
        return insights.keySet().stream().filter(start -> !isCurrent(start)).toList();
    }

    /** The windows to work on: from the first that lacks an insight, or has one older than that which it builds on. */
    NavigableSet<Instant> due() {
        NavigableSet<Instant> reach = new TreeSet<>();
        int parts = 0;
        for (Map.Entry<Instant, Stamp> window : snapshots.descendingMap().entrySet()) {
            if (parts >= REACH_PARTS) {
                break;
            }
            reach.add(window.getKey());
            parts += window.getValue().parts();
        }
        long previous = -1;
        for (Instant start : reach) {
            Stamp insight = insights.get(start);
            if (insight == null || !isCurrent(start) || insight.offset() < previous) {
                return reach.tailSet(start, true);
            }
            previous = insight.offset();
        }
        return new TreeSet<>();
    }

    private static String originPrefix(Stamp snapshot, int parts) {
        return Insight.VERSION + ":" + snapshot.offset() + ":" + parts + ":";
    }
}
