package org.graphshift.ledger;

import java.time.Duration;
import java.util.Objects;
import org.graphshift.event.BadInputException;
import org.graphshift.monitor.NetworkSettings;
import org.jspecify.annotations.Nullable;

/**
 * When windows close, and how long things are kept.
 *
 * @param grace how long past its end a window waits for events; never longer than the window
 * @param idleTimeout how long without new data counts as the end of it
 * @param lateness how far behind a network's newest window late events still revise
 * @param retention how long after they arrive events are kept for recomputation
 * @param recompute whether a network whose {@link Layout} has changed is recomputed, rather than refused
 * @param pseudonymKeyId see {@link Layout}
 */
public record LedgerSettings(
        NetworkSettings networks,
        Duration grace,
        Duration idleTimeout,
        Duration lateness,
        Duration retention,
        boolean recompute,
        @Nullable String pseudonymKeyId) {

    public static final Duration GRACE = Duration.ofHours(1);
    public static final Duration IDLE_TIMEOUT = Duration.ofSeconds(30);
    public static final Duration LATENESS = Duration.ofDays(7);
    public static final Duration RETENTION = Duration.ofDays(365);

    public LedgerSettings {
        if (retention.compareTo(lateness) < 0) {
            throw new BadInputException("the retention must be at least as long as the lateness");
        }
    }

    /** With the default waits and retention, and no pseudonyms. */
    public static LedgerSettings of(NetworkSettings networks) {
        return new LedgerSettings(networks, GRACE, IDLE_TIMEOUT, LATENESS, RETENTION, false, null);
    }

    Layout layoutOf(String network) {
        return new Layout(networks.of(network).windowing(), networks.of(network).rules(), pseudonymKeyId);
    }

    /** Says what to do if a network was stored with another layout than it is now given; null if all is well. */
    public @Nullable String conflict(String network, Layout stored) {
        Layout now = layoutOf(network);
        if (!Objects.equals(now.pseudonymKeyId(), stored.pseudonymKeyId())) {
            return "network '" + network + "' was built with " + (stored.pseudonymKeyId() == null ? "no" : "another")
                    + " pseudonym key. Start as before; to change the key, erase the network and send its events again";
        }
        return recompute || now.equals(stored)
                ? null
                : "network '" + network + "' was built with " + stored.describe() + ", but the settings now say "
                        + now.describe()
                        + ". Restore them, or add --recompute to rebuild its history with the new ones";
    }
}
