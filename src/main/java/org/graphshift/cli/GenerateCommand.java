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
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.graphshift.event.Assignment;
import org.graphshift.event.BadInputException;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.NodeUpdate;
import org.graphshift.model.Blocks;
import org.graphshift.model.NetworkModel;
import org.graphshift.model.PlantedChange;
import org.graphshift.model.School;
import org.graphshift.model.Ward;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        description = "Write a simulated contact stream or a random network as CSV.",
        footer = "%nExamples:%n  graphshift generate school --write-nodes people.csv > contacts.csv"
                + "%n  graphshift analyze contacts.csv --nodes people.csv"
                + "%n  graphshift generate price --size 6301 > price.csv")
final class GenerateCommand implements Runnable {
    private static final LocalDate FIRST_DAY = LocalDate.of(2024, 1, 1);
    private static final int MAX_DAYS = 3660;

    enum Model {
        SCHOOL("--days", "--no-changes", "--write-nodes"),
        WARD("--days", "--no-changes", "--write-nodes", "--write-badges"),
        GILBERT("--size", "--probability", "--directed"),
        PRICE("--size", "--links", "--directed"),
        ENHANCED_PRICE("--size", "--link-shares", "--directed"),
        BLOCKS("--block-sizes", "--p-within", "--p-between", "--directed", "--write-nodes");

        @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
        private final List<String> options;

        Model(String... options) {
            this.options = List.of(options);
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "MODEL",
            description =
                    "A stream from Monday 2024-01-01, with its planted changes listed on standard error: school (200"
                            + " people in eight classes) or ward (two cohorts of 24 beds and their staff). Or a network: gilbert (every edge"
                            + " equally likely), price (grown by preferential attachment), enhanced-price (the same with a varying number of"
                            + " links) or blocks (stochastic blocks).")
    private Model model;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same output. Default: 1.")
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

    @Mixin
    private ModelOptions parameters;

    @Override
    public void run() {
        refuseOtherModelsOptions();
        if (days < 1 || days > MAX_DAYS) {
            throw new BadInputException("--days must be from 1 to " + MAX_DAYS + ", not " + days);
        }
        switch (model) {
            case SCHOOL -> school();
            case WARD -> ward();
            case GILBERT -> print(parameters.gilbert());
            case PRICE -> print(parameters.price());
            case ENHANCED_PRICE -> print(parameters.enhancedPrice());
            case BLOCKS -> blocks(parameters.blocks());
        }
    }

    private void refuseOtherModelsOptions() {
        for (OptionSpec given : spec.commandLine().getParseResult().matchedOptions()) {
            String name = given.longestName();
            if (!model.options.contains(name)
                    && Stream.of(Model.values()).anyMatch(other -> other.options.contains(name))) {
                throw new BadInputException(
                        name + " does not apply to " + model + ", which takes " + String.join(", ", model.options));
            }
        }
    }

    private void blocks(Blocks network) {
        int[] blocks = network.blocks();
        write(
                nodes,
                "node,block",
                IntStream.range(0, blocks.length).boxed().toList(),
                node -> NetworkModel.id(node) + ",b" + (blocks[node] + 1));
        print(network);
    }

    private void print(NetworkModel network) {
        PrintWriter out = spec.commandLine().getOut();
        out.print("source,target\n");
        network.draw(
                seed, (source, target) -> out.print(NetworkModel.id(source) + "," + NetworkModel.id(target) + "\n"));
        if (network.directed()) {
            spec.commandLine().getErr().println("The edges are directed: read them with --directed.");
        }
    }

    private void school() {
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
