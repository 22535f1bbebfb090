package org.graphshift.io;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.graphshift.event.BadInputException;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.EventAssembler;
import org.graphshift.event.Limits;
import org.graphshift.event.NodeUpdate;
import org.graphshift.event.TimeScale;
import org.graphshift.event.ValueFormat;
import org.graphshift.window.Windowing;
import org.jspecify.annotations.Nullable;

/**
 * Files of events, with what the user has said of them. Reading gives all of their events or, if anything is wrong or
 * ambiguous, a {@link BadInputException}.
 *
 * @param paths files, folders, zip archives, or {@code -} for standard input
 * @param nodes a table of node attributes
 * @param badges a table of who wore which badge; with it the ids in events are badges, and those in nodes people
 * @param network the one network that all events belong to, whatever a column calls it
 * @param clock by which events dated in the future are refused
 */
public record EventFiles(
        List<Path> paths,
        @Nullable Path nodes,
        @Nullable Path badges,
        @Nullable String network,
        TableFormat format,
        ValueFormat values,
        Clock clock) {

    /** Reads events into windows, cutting intervals at the borders, and tells {@code notes} how it read them. */
    public EventSpool read(Function<String, Windowing> windowingOfNetwork, Consumer<String> notes) {
        return read(windowingOfNetwork, false, budgetBytes(), notes);
    }

    /** Reads events uncut, filed by the UTC day on which they start. */
    public EventSpool readWhole(Consumer<String> notes) {
        return read(name -> Windowing.UTC_DAYS, true, budgetBytes(), notes);
    }

    EventSpool read(Function<String, Windowing> asked, boolean whole, long budgetBytes, Consumer<String> notes) {
        try (Inputs inputs = Inputs.of(paths, nodes, badges)) {
            List<ContactTable> tables = ContactTable.of(inputs.all(), format, values, true);
            boolean inYears =
                    tables.stream().anyMatch(table -> table.values().times().scale() == TimeScale.YEARS);
            EventSpool spool = new EventSpool(
                    inYears && !whole ? asked.andThen(EventFiles::atLeastYears) : asked, whole, budgetBytes);
            try {
                describe(tables, notes);
                new Pass(tables, spool).run(notes);
                if (inYears && whole) {
                    notes.accept("The times are years, so the monitor should run with --window 1y.");
                }
                return spool;
            } catch (RuntimeException e) {
                spool.close();
                throw e;
            }
        }
    }

    /** The heap is for the analysis of a window; events beyond this wait in a file. */
    private static long budgetBytes() {
        return Runtime.getRuntime().maxMemory() / 32;
    }

    private static Windowing atLeastYears(Windowing asked) {
        return asked.months() >= 12 ? asked : Windowing.of("1y", asked.zone(), asked.dayStart());
    }

    /** One line for each layout, since a folder may hold hundreds of files that are alike. */
    private static void describe(List<ContactTable> tables, Consumer<String> notes) {
        Map<String, List<String>> namesByLayout = new LinkedHashMap<>();
        for (ContactTable table : tables) {
            namesByLayout
                    .computeIfAbsent(table.describeLayout() + ", " + table.describeTimes(), unused -> new ArrayList<>())
                    .add(table.input().name());
        }
        namesByLayout.forEach((layout, names) -> notes.accept(names.get(0)
                + (names.size() == 1 ? "" : " and " + Notes.counted(names.size() - 1L, "other file")) + ": " + layout));
    }

    private final class Pass {
        private final List<ContactTable> tables;
        private final EventSpool spool;
        private final long latestMillis = clock.millis() + Limits.MAX_AHEAD.toMillis();
        private final CarriedAttributes carried = new CarriedAttributes();
        private final BadgeFile wearers =
                badges == null ? BadgeFile.NONE : BadgeFile.read(badges, format, values.times());
        private @Nullable String networkInFiles;
        private long weak;

        Pass(List<ContactTable> tables, EventSpool spool) {
            this.tables = tables;
            this.spool = spool;
        }

        void run(Consumer<String> notes) {
            BadRows badRows = new BadRows(format.skipsBadRows());
            forEachEvent(badRows, spool::add);
            spool.drain();
            badRows.settle(notes);
            if (spool.events() == 0) {
                throw new BadInputException(paths.get(0) + (paths.size() == 1 ? " holds" : " and the rest hold")
                        + " no events" + (weak == 0 ? "" : " with a signal as strong as --min-signal"));
            }
            notes.accept(Notes.counted(spool.events(), "event") + " from " + local(spool.firstMillis()) + " to "
                    + local(spool.lastMillis())
                    + (spool.networks().size() == 1
                            ? ""
                            : " in " + spool.networks().size() + " networks")
                    + (weak == 0 ? "" : "; " + Notes.counted(weak, "event") + " left out for a weak signal"));
            LookAlikes.note(spool.nodes(LookAlikes.MAX_IDS), notes);
            if (badges != null) {
                wearers.settle(badges, spool.events(), notes);
            }
            if (carried.startsOverForChanges()) {
                forEachEvent(new BadRows(true), event -> {});
            }
            NodeFile file = nodes == null
                    ? NodeFile.NONE
                    : NodeFile.read(
                            nodes,
                            format,
                            values,
                            badges == null ? spool.nodes(Integer.MAX_VALUE) : wearers.people(),
                            carried.steady(spool.networks().first()),
                            notes);
            for (String name : spool.networks()) {
                List<NodeUpdate> attributes =
                        NodeFile.merged(file.updates(name, network != null), carried.updates(name));
                spool.setNodeUpdates(name, NodeFile.merged(attributes, wearers.updates(name)));
            }
        }

        private void forEachEvent(BadRows badRows, Consumer<EdgeEvent> sink) {
            for (ContactTable table : tables) {
                EventAssembler assembler = table.assembler();
                table.forEach(badRows, cells -> {
                    EdgeEvent event =
                            assembler.assemble(cells, networkOf(assembler.network(cells)), assembler.timeMillis(cells));
                    if (event == null) {
                        weak++;
                    } else if (event.timeMillis() > latestMillis) {
                        throw new BadInputException("the time, " + local(event.timeMillis()) + ", lies in the future"
                                + (values.times().originMillis() == null ? "" : "; check --origin and --time-unit"));
                    } else {
                        EdgeEvent worn = wearers.worn(event);
                        if (worn != null) {
                            carried.add(worn, cells, table.columns().attributes());
                        }
                        sink.accept(event);
                    }
                });
            }
        }

        private String networkOf(String inFile) {
            if (network == null) {
                return inFile;
            }
            // Renaming one network is harmless; pouring several into one is not.
            if (!inFile.equals(values.network())) {
                if (networkInFiles != null && !networkInFiles.equals(inFile)) {
                    throw new BadInputException(
                            "the rows name several networks, which --network would mix; leave it out");
                }
                networkInFiles = inFile;
            }
            return network;
        }

        private String local(long timeMillis) {
            return DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(
                    Instant.ofEpochMilli(timeMillis).atZone(values.times().zone()));
        }
    }
}
