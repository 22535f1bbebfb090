package org.graphshift.cli;

import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.graphshift.contrast.ContrastLearner;
import org.graphshift.contrast.ContrastSettings;
import org.graphshift.contrast.FeatureLearner;
import org.graphshift.feature.Feature;
import org.graphshift.feature.FeatureSettings;
import org.graphshift.graph.SuppliedMeasures;
import org.graphshift.measure.BaseFeature;
import org.graphshift.measure.MeasureSettings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which features are contrasted, and how. */
final class ContrastOptions {
    enum Standardisation {
        SEPARATE,
        JOINT
    }

    enum Teachers {
        TARGET,
        BOTH
    }

    static final class BaseNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Stream.of(BaseFeature.values()).map(BaseFeature::label).iterator();
        }
    }

    @Option(
            names = "--base",
            paramLabel = "LIST",
            split = ",",
            hideParamSyntax = true,
            completionCandidates = BaseNames.class,
            description = "Base features: ${COMPLETION-CANDIDATES}, or a node attribute."
                    + " A categorical one stands for a feature such as role=nurse for each common value."
                    + " Default: those that suit the graph, and all numeric attributes.")
    private @Nullable List<Feature> base;

    @Option(
            names = "--add-base",
            paramLabel = "LIST",
            split = ",",
            hideParamSyntax = true,
            description = "Base features to use beside the default ones, such as clustering,role.")
    private @Nullable List<Feature> added;

    @Option(
            names = "--learn-on",
            paramLabel = "WHICH",
            description = "Learn formulas on the target (the default), or on both networks.")
    private Teachers teachers = Teachers.TARGET;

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

    @Option(
            names = "--feature-learner",
            paramLabel = "NAME",
            description = "What describes the nodes: deepgl (the default) or graphsage.")
    private FeatureLearner featureLearner = FeatureLearner.DEEPGL;

    @Option(
            names = "--contrast-learner",
            paramLabel = "NAME",
            description =
                    "What finds the two axes: cpca (the default) or cvae. With graphsage or cvae, correlations with the"
                            + " DeepGL features stand in for loadings.")
    private ContrastLearner contrastLearner = ContrastLearner.CPCA;

    @Option(
            names = "--sparse",
            paramLabel = "N",
            description = "Give loadings to only this many features, from 2 to 10; 3 reads well. Default: all.")
    private @Nullable Integer sparse;

    @Option(names = "--seed", paramLabel = "N", description = "For graphsage, cvae and resampling. Default: 1.")
    private long seed = ContrastSettings.DEFAULT.seed();

    FeatureSettings features() {
        return new FeatureSettings(
                Objects.requireNonNullElse(base, List.of()),
                Objects.requireNonNullElse(added, List.of()),
                formulas == null ? List.of() : FormulaFile.read(formulas),
                similarity,
                exact ? FeatureSettings.EXACT : pathBudget,
                teachers == Teachers.BOTH,
                SuppliedMeasures.NONE,
                List.of());
    }

    ContrastSettings contrast() {
        return new ContrastSettings(
                featureLearner, contrastLearner, alpha, standardisation == Standardisation.JOINT, sparse, seed);
    }
}
