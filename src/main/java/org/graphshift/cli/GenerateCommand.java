package org.graphshift.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.graphshift.event.BadInputException;
import org.graphshift.event.EdgeEvent;
import org.graphshift.model.PlantedChange;
import org.graphshift.model.School;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        description = "Write a simulated contact stream as CSV, and list its planted changes on standard error.",
        footer = "%nExample:%n  graphshift generate school --write-nodes people.csv > contacts.csv"
                + "%n  graphshift analyze contacts.csv --nodes people.csv")
final class GenerateCommand implements Runnable {
    private static final LocalDate FIRST_DAY = LocalDate.of(2024, 1, 1);
    private static final int MAX_DAYS = 3660;

    enum Model {
        SCHOOL
    }

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "MODEL", description = "school: 200 people in eight classes, from Monday 2024-01-01.")
    private Model model;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same stream. Default: 1.")
    private long seed = 1;

    @Option(names = "--days", paramLabel = "N", description = "How long the stream lasts. Default: 91.")
    private int days = 91;

    @Option(names = "--no-changes", description = "Plant no changes, so that every alert is false.")
    private boolean noChanges;

    @Option(names = "--write-nodes", paramLabel = "FILE", description = "Write each person's class to this file.")
    private @Nullable Path nodes;

    @Override
    public void run() {
        if (days < 1 || days > MAX_DAYS) {
            throw new BadInputException("--days must be from 1 to " + MAX_DAYS + ", not " + days);
        }
        List<PlantedChange.Kind> kinds = noChanges ? List.of() : List.of(PlantedChange.Kind.values());
        School school = switch (model) {
            case SCHOOL -> new School(seed, FIRST_DAY, days, ZoneOffset.UTC, kinds);
        };
        if (nodes != null) {
            write(nodes, school);
        }
        PrintWriter out = spec.commandLine().getOut();
        out.print("time,source,target\n");
        for (int day = 0; day < days && !out.checkError(); day++) {
            for (EdgeEvent event : school.day(day)) {
                out.print(
                        Instant.ofEpochMilli(event.timeMillis()) + "," + event.source() + "," + event.target() + "\n");
            }
        }
        for (PlantedChange change : school.changes()) {
            spec.commandLine()
                    .getErr()
                    .println("Planted on " + FIRST_DAY.plusDays(change.day()) + ": "
                            + change.kind().name().toLowerCase(Locale.ROOT));
        }
    }

    private static void write(Path file, School school) {
        Stream<String> rows = school.nodes().stream()
                .map(node -> node.node() + "," + node.attributes().get("class"));
        try {
            Files.write(file, Stream.concat(Stream.of("node,class"), rows).toList());
        } catch (IOException e) {
            throw new BadInputException(
                    "cannot write " + file + ": check that its folder exists and may be written to");
        }
    }
}
