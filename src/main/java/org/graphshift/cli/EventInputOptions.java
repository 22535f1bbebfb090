package org.graphshift.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Clock;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.graphshift.event.BadInputException;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.Limits;
import org.graphshift.event.Names;
import org.graphshift.io.EventFiles;
import org.graphshift.io.EventSpool;
import org.graphshift.window.Windowing;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Which files hold the events, and how to read them. */
final class EventInputOptions {
    @Parameters(
            arity = "0..*",
            paramLabel = "FILE",
            description =
                    "Events as CSV, TSV, JSON Lines or xlsx; gzipped, zipped or in a folder; - for standard input.")
    private List<Path> files = new ArrayList<>();

    @Option(
            names = "--network",
            paramLabel = "NAME",
            description = "The network that the events belong to. Default: the one that each names, or 'default'.")
    private @Nullable String network;

    @Option(names = "--nodes", paramLabel = "FILE", description = "Node attributes: a row for each node, its id first.")
    private @Nullable Path nodes;

    @Option(
            names = "--badges",
            paramLabel = "FILE",
            description = "Who wore which badge, as badge,person,from,to. The ids in events are then badges.")
    private @Nullable Path badges;

    @Mixin
    private TableOptions tables = new TableOptions();

    @Option(names = "--dry-run", description = "Check the input, say how it was read, and stop.")
    private boolean dryRun;

    /** Reads the events into windows, and says how on {@code err}. */
    EventSpool read(Function<String, Windowing> windowingOfNetwork, ZoneId zone, PrintWriter err) {
        Windowing windowing = windowingOfNetwork.apply(network());
        return files(zone, windowing.dayStart()).read(windowingOfNetwork, err::println);
    }

    /** Reads the events uncut, filed by the UTC day on which they start. */
    EventSpool readWhole(ZoneId zone, PrintWriter err) {
        return readWhole(zone, LocalTime.MIDNIGHT, err);
    }

    /** The same, for a monitor whose days start at another time, which dates without a time are then given. */
    EventSpool readWhole(ZoneId zone, LocalTime dayStart, PrintWriter err) {
        return files(zone, dayStart).readWhole(err::println);
    }

    /** The network of events that name none. */
    String network() {
        return Objects.requireNonNullElse(network, EdgeEvent.DEFAULT_NETWORK);
    }

    boolean given() {
        return !files.isEmpty();
    }

    boolean dryRun() {
        return dryRun;
    }

    private EventFiles files(ZoneId zone, LocalTime dayStart) {
        if (!given()) {
            throw new BadInputException("name the FILE with the events, or - for standard input");
        }
        String name = network == null ? null : Names.composed(network);
        if (name != null) {
            Limits.checkName("network", name);
        }
        return new EventFiles(
                files, nodes, badges, name, tables.format(), tables.values(zone, dayStart), Clock.systemUTC());
    }
}
