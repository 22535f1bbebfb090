package org.graphshift.ledger;

import java.util.Locale;

/** The product's own topics. Each is defined by a file in {@code topics/}. */
public enum Topic {
    EDGES,
    NODES,
    ORDERS,
    SNAPSHOTS,
    INSIGHTS,
    SHIFTS,
    ALERTS,
    REJECTED,
    NETWORKS;

    public static final String DEFAULT_PREFIX = "graphshift";

    public String named(String prefix) {
        return prefix + "." + name().toLowerCase(Locale.ROOT);
    }
}
