package org.graphshift.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What an edge means, for events and static networks alike. */
final class EdgeOptions {
    @Option(
            names = "--directed",
            negatable = true,
            description = "An edge points from its source to its target. Off, unless a graph file says so itself.")
    private @Nullable Boolean directed;

    @Option(names = "--weighted", description = "Measures use the weights of edges. Repeated contacts add to a weight.")
    private boolean weighted;

    /** Null if the user has not said. */
    @Nullable
    Boolean directed() {
        return directed;
    }

    boolean weighted() {
        return weighted;
    }
}
