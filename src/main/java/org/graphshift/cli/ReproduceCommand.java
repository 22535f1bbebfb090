package org.graphshift.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.graphshift.event.BadInputException;
import org.graphshift.monitor.Json;
import org.graphshift.paper.Reproduction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        description = "Run the experiments of the i-cNRL paper, and print the results beside its own.",
        footer = "%nExample:%n  graphshift reproduce data")
final class ReproduceCommand implements Runnable {
    private static final int MAX_TRIALS = 100;
    private static final int SHOWN = 5;

    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "DIR",
            description = "The folder of the paper's public networks. Name an empty one to learn where to get them.")
    private Path folder;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "For the random networks and the neural learners. Default: 1.")
    private long seed = 1;

    @Option(
            names = "--trials",
            paramLabel = "N",
            description = "The runs of each neural design to average. Default: 10.")
    private int trials = 10;

    @Mixin
    private FormatOption output;

    @Override
    public void run() {
        if (trials < 1 || trials > MAX_TRIALS) {
            throw new BadInputException("--trials must be from 1 to " + MAX_TRIALS + ", not " + trials);
        }
        PrintWriter out = spec.commandLine().getOut();
        List<Reproduction> results;
        try (Progress progress = new Progress(spec.commandLine().getErr(), "Reading the networks")) {
            results = Reproduction.all(folder, seed, trials, name -> progress.show("Contrasting " + name));
        }
        switch (output.format) {
            case JSON -> out.println(Json.text(results));
            case JSONL -> results.forEach(result -> out.println(Json.text(result)));
            case TEXT -> {
                results.forEach(result -> printLoadings(out, result));
                printQuality(out, results);
            }
        }
    }

    private static void printLoadings(PrintWriter out, Reproduction result) {
        out.println("Table " + result.table() + ": " + result.target() + " against " + result.background());
        List<Map<String, Double>> columns =
                List.of(result.learned().loadings(), result.printed().loadings(), result.paper());
        Table table = new Table("Loading on cPC 1", ">Our formulas", ">Their formulas", ">Paper");
        columns.stream()
                .flatMap(column -> column.entrySet().stream())
                .sorted(Comparator.comparingDouble(loading -> -Math.abs(loading.getValue())))
                .map(Map.Entry::getKey)
                .distinct()
                .limit(SHOWN)
                .forEach(feature -> table.row(Stream.concat(
                                Stream.of(feature), columns.stream().map(column -> signed(column.get(feature))))
                        .toArray(String[]::new)));
        table.row("cosine with the paper's", cosine(result.learned()), cosine(result.printed()), "");
        table.print(out);
        out.println();
    }

    private void printQuality(PrintWriter out, List<Reproduction> results) {
        out.println("Table 6: quality of each design on their formulas; the neural ones are means of "
                + Text.count(trials, "trial"));
        Table table =
                new Table("Target", "Design", ">Dispersion", ">Paper", ">Bhattacharyya", ">Paper", ">KL", ">Paper");
        for (Reproduction result : results) {
            for (Reproduction.Scores scores : result.designs()) {
                table.row(
                        result.target(),
                        scores.design(),
                        Text.number(scores.ours().dispersionRatio()),
                        Text.number(scores.paper().dispersionRatio()),
                        Text.number(scores.ours().bhattacharyya()),
                        Text.number(scores.paper().bhattacharyya()),
                        Text.number(scores.ours().klDivergence()),
                        Text.number(scores.paper().klDivergence()));
            }
        }
        table.print(out);
        out.println("The last two measures depend on their estimators; docs/reproduction.md explains each difference.");
    }

    private static String signed(@Nullable Double loading) {
        return loading == null ? "-" : Text.signed(loading);
    }

    private static String cosine(Reproduction.Run run) {
        return String.format(Locale.ROOT, "%.4f", run.cosine());
    }
}
