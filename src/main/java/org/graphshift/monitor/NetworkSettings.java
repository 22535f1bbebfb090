package org.graphshift.monitor;

import java.util.Map;

/** The settings of every network: those of its own if it has any, and otherwise the shared ones. */
public record NetworkSettings(MonitorSettings shared, Map<String, MonitorSettings> named) {
    public NetworkSettings {
        named = Map.copyOf(named);
    }

    public MonitorSettings of(String network) {
        return named.getOrDefault(network, shared);
    }
}
