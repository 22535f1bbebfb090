package org.graphshift.cli;

import java.time.Duration;
import org.graphshift.ledger.LedgerSettings;
import org.graphshift.monitor.NetworkSettings;
import org.graphshift.stream.Pseudonyms;
import picocli.CommandLine.Option;

/** The options that say when windows close, and how long things are kept. */
final class LedgerOptions {
    @Option(
            names = "--grace",
            paramLabel = "TIME",
            description = "How long past its end a window waits for events; at most a window, or a step. Default: 1h.")
    private Duration grace = LedgerSettings.GRACE;

    @Option(
            names = "--idle-timeout",
            paramLabel = "TIME",
            description = "How long without new data counts as the end of it. Default: 30s.")
    private Duration idleTimeout = LedgerSettings.IDLE_TIMEOUT;

    @Option(
            names = "--lateness",
            paramLabel = "TIME",
            description = "How far behind a network's newest window late events still revise reports. Default: 7d.")
    private Duration lateness = LedgerSettings.LATENESS;

    @Option(
            names = "--retention",
            paramLabel = "TIME",
            description = "How long after they arrive events are kept for recomputing. Default: 365d.")
    private Duration retention = LedgerSettings.RETENTION;

    @Option(
            names = "--recompute",
            description = "Rebuild the history of networks whose window, step, zone or contact rules have changed.")
    private boolean recompute;

    LedgerSettings settings(NetworkSettings networks, Pseudonyms pseudonyms) {
        return new LedgerSettings(networks, grace, idleTimeout, lateness, retention, recompute, pseudonyms.keyId());
    }
}
