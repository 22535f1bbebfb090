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
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.graphshift.event.Assignment;
import org.graphshift.event.BadInputException;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.NodeUpdate;
import org.graphshift.model.PlantedChange;
import org.graphshift.model.School;
import org.graphshift.model.Ward;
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
        SCHOOL,
        WARD
    }

    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "MODEL",
            description = "school: 200 people in eight classes. ward: two cohorts of 24 beds and their staff."
                    + " Both start on Monday 2024-01-01.")
    private Model model;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same stream. Default: 1.")
    private long seed = 1;

    @Option(names = "--days", paramLabel = "N", description = "How long the stream lasts. Default: 91.")
    private int days = 91;

    @Option(names = "--no-changes", description = "Plant no changes, so that every alert is false.")
    private boolean noChanges;

    @Option(names = "--write-nodes", paramLabel = "FILE", description = "Write each person's groups to this file.")
    private @Nullable Path nodes;

    @Option(
            names = "--write-badges",
            paramLabel = "FILE",
            description = "For a ward: write who wore which badge to this file, and name badges in the stream.")
    private @Nullable Path badges;

    @Override
    public void run() {
        if (days < 1 || days > MAX_DAYS) {
            throw new BadInputException("--days must be from 1 to " + MAX_DAYS + ", not " + days);
        }
        switch (model) {
            case SCHOOL -> school();
            case WARD -> ward();
        }
    }

    private void school() {
        if (badges != null) {
            throw new BadInputException("only the ward has badges to write");
        }
        List<PlantedChange.Kind> kinds = noChanges ? List.of() : List.of(PlantedChange.Kind.values());
        School school = new School(seed, FIRST_DAY, days, ZoneOffset.UTC, kinds);
        write(
                nodes,
                "node,class",
                school.nodes(),
                node -> node.node() + "," + node.attributes().get("class"));
        print(school::day);
        school.changes()
                .forEach(change -> tell(change.day(), change.kind().name().toLowerCase(Locale.ROOT)));
    }

    private void ward() {
        Ward ward = new Ward(seed, FIRST_DAY, days, !noChanges);
        write(
                nodes,
                "node,validFrom,role,ward",
                ward.nodes(),
                node -> String.join(
                        ",",
                        node.node(),
                        time(node.validFromMillis()),
                        node.attributes().get("role"),
                        node.attributes().getOrDefault("ward", "")));
        write(
                badges,
                "badge,person,from,to",
                ward.badges(),
                worn -> String.join(
                        ",", worn.badge(), worn.person(), time(worn.fromMillis()), time(worn.untilMillis())));
        print(day -> ward.day(day, badges != null));
        ward.breaches().forEach(day -> tell(day, "a breach between wards A and B, for " + Ward.BREACH_DAYS + " days"));
    }

    private void print(IntFunction<List<EdgeEvent>> eventsOfDay) {
        PrintWriter out = spec.commandLine().getOut();
        out.print("time,source,target\n");
        for (int day = 0; day < days && !out.checkError(); day++) {
            for (EdgeEvent event : eventsOfDay.apply(day)) {
                out.print(time(event.timeMillis()) + "," + event.source() + "," + event.target() + "\n");
            }
        }
    }

    private void tell(int day, String change) {
        spec.commandLine().getErr().println("Planted on " + FIRST_DAY.plusDays(day) + ": " + change);
    }

    /** Empty for a start or an end that is left open. */
    private static String time(long millis) {
        return millis == NodeUpdate.ALWAYS || millis == Assignment.OPEN
                ? ""
                : Instant.ofEpochMilli(millis).toString();
    }

    private static <T> void write(@Nullable Path file, String header, List<T> items, Function<T, String> row) {
        if (file == null) {
            return;
        }
        try {
            Files.write(
                    file,
                    Stream.concat(Stream.of(header), items.stream().map(row)).toList());
        } catch (IOException e) {
            throw new BadInputException(
                    "cannot write " + file + ": check that its folder exists and may be written to");
        }
    }
}
