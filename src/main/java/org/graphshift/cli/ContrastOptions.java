package org.graphshift.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.graphshift.contrast.ContrastSettings;
import org.graphshift.event.BadInputException;
import org.graphshift.feature.Feature;
import org.graphshift.feature.FeatureSettings;
import org.graphshift.measure.MeasureSettings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which features are contrasted, and how. */
final class ContrastOptions {
    enum Standardisation {
        SEPARATE,
        JOINT
    }

    @Option(
            names = "--base",
            paramLabel = "LIST",
            split = ",",
            hideParamSyntax = true,
            description = "Base features: degree, in_degree, out_degree, strength, in_strength, out_strength, kcore,"
                    + " pagerank, betweenness, closeness, eigenvector, katz, or a numeric node attribute."
                    + " Default: those that suit the graph, and all numeric attributes.")
    private @Nullable List<Feature> base;

    @Option(
            names = "--features",
            paramLabel = "FILE",
            description = "Use these formulas, one a line, such as mean(max(pagerank)), and learn none.")
    private @Nullable Path formulas;

    @Option(
            names = "--similarity",
            paramLabel = "X",
            description = "From 0 to 1: features more alike than this are pruned. Default: 0.7, or 0.5 if directed.")
    private @Nullable Double similarity;

    @Option(names = "--exact", description = "Never sample betweenness and closeness, however large the graph.")
    private boolean exact;

    @Option(
            names = "--path-budget",
            paramLabel = "X",
            description = "Sample them where nodes times arcs exceed this; weights count eightfold. Default: 2.5e10.")
    private double pathBudget = MeasureSettings.PATH_BUDGET;

    @Option(
            names = "--alpha",
            paramLabel = "X",
            description = "How heavily the background's variance counts; 0 is plain PCA. Default: found automatically.")
    private @Nullable Double alpha;

    @Option(
            names = {"--standardise", "--standardize"},
            paramLabel = "HOW",
            description = "separate (the default) scales each network's features by themselves; joint uses one scale.")
    private Standardisation standardisation = Standardisation.SEPARATE;

    FeatureSettings features() {
        return new FeatureSettings(
                Objects.requireNonNullElse(base, List.of()),
                formulas == null ? List.of() : read(formulas),
                similarity,
                exact ? FeatureSettings.EXACT : pathBudget);
    }

    ContrastSettings contrast() {
        return new ContrastSettings(alpha, standardisation == Standardisation.JOINT);
    }

    private static List<Feature> read(Path file) {
        try {
            List<Feature> features = Files.readString(file)
                    .replace("\uFEFF", "")
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .map(Feature::parse)
                    .toList();
            if (features.isEmpty()) {
                throw new BadInputException(file + " lists no formulas");
            }
            return features;
        } catch (IOException e) {
            throw new BadInputException("cannot read " + file + ": "
                    + (Files.exists(file) ? "it is not readable UTF-8 text" : "no such file"));
        }
    }
}
