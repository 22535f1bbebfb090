package org.graphshift.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.graphshift.embed.Baseline;
import org.graphshift.embed.Classification;
import org.graphshift.embed.DanrlCa;
import org.graphshift.embed.EmbedSettings;
import org.graphshift.embed.Embedded;
import org.graphshift.embed.LinkPrediction;
import org.graphshift.event.BadInputException;
import org.graphshift.monitor.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        description = "Measure how well node vectors predict labels or held-out links, beside plain baselines.",
        footer = "%nExamples:%n  graphshift evaluate classify edges.csv --attributes words.csv --labels classes.csv"
                + "%n  graphshift evaluate links edges.csv --runs 3 --format json")
final class EvaluateCommand implements Runnable {
    private static final int MAX_RUNS = 100;

    enum Task {
        CLASSIFY,
        LINKS
    }

    @Spec
    private CommandSpec spec;

    @Parameters(index = "0", paramLabel = "classify|links", description = "What to predict.")
    private Task task;

    @Parameters(index = "1", paramLabel = "EDGES", description = "The edges of the network.")
    private Path edges;

    @Option(names = "--runs", paramLabel = "N", description = "Give the mean of this many seeds in a row. Default: 1.")
    private int runs = 1;

    @Mixin
    private FormatOption output;

    @Mixin
    private EmbedInputOptions input;

    @Mixin
    private EmbedOptions options;

    @Override
    public void run() {
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        if (runs < 1 || runs > MAX_RUNS) {
            throw new BadInputException("--runs must be from 1 to " + MAX_RUNS);
        }
        if (task == Task.CLASSIFY && !input.hasLabels()) {
            throw new BadInputException("classifying needs labels: add --labels FILE, or --label-column NAME");
        }
        EmbedSettings settings =
                options.settings(task == Task.LINKS ? EmbedSettings.Goal.LINKS : EmbedSettings.Goal.GENERAL);
        EmbedInputOptions.Attributed network = input.read(edges, err);
        Map<String, String> labels = input.hasLabels() ? input.takeLabels(network, err) : Map.of();
        Evaluation result =
                task == Task.LINKS ? links(network, settings, err) : classify(network, labels, settings, err);
        if (output.format == FormatOption.Format.TEXT) {
            result.print(out);
        } else {
            out.println(Json.text(result));
        }
    }

    private Evaluation links(EmbedInputOptions.Attributed network, EmbedSettings settings, PrintWriter err) {
        List<LinkPrediction> results = new ArrayList<>();
        eachRun(settings, err, method -> {
            LinkPrediction result = LinkPrediction.of(network.graph(), network.features(), method);
            results.add(result);
            return result.embedded();
        });
        return Evaluation.Links.of(results, options.seed);
    }

    private Evaluation classify(
            EmbedInputOptions.Attributed network, Map<String, String> labels, EmbedSettings settings, PrintWriter err) {
        Classification.check(labels);
        List<Classification> learned = new ArrayList<>();
        List<Classification> plain = new ArrayList<>();
        eachRun(settings, err, method -> {
            Embedded embedded = method.embed(network.graph(), network.features(), null);
            method.progress().accept("Classifying");
            learned.add(Classification.of(embedded.vectors(), labels, method.seed()));
            plain.add(
                    Classification.of(Baseline.of(network.graph(), network.features(), method), labels, method.seed()));
            return embedded;
        });
        return Evaluation.Classes.of(learned, plain, options.seed);
    }

    private void eachRun(EmbedSettings settings, PrintWriter err, Function<DanrlCa, Embedded> run) {
        for (long seed = options.seed; seed != options.seed + runs; seed++) {
            Embedded embedded;
            try (Progress progress = new Progress(err, "Weighing the attributes")) {
                embedded = run.apply(new DanrlCa(settings, seed, progress::show));
            }
            err.println("Seed " + seed + ". " + EmbedOptions.describe(settings, embedded));
        }
    }
}
