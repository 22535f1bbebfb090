package org.graphshift.cli;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import org.graphshift.embed.EmbedSettings;
import org.graphshift.embed.EmbedSettings.Goal;
import org.graphshift.embed.EmbedSettings.Recipe;
import org.graphshift.embed.EmbedSettings.Variant;
import org.graphshift.embed.Embedded;
import org.graphshift.embed.Tuning;
import org.graphshift.event.BadInputException;
import org.graphshift.measure.Communities;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How nodes are embedded. What is left out comes from the recipe. */
final class EmbedOptions {
    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same output. Default: 1.")
    long seed = 1;

    @Option(
            names = "--recipe",
            paramLabel = "NAME",
            description = "smoothed (the default), or paper for the paper's input, layers, walks and link score.")
    private Recipe recipe = Recipe.SMOOTHED;

    @Option(
            names = "--tune-for",
            paramLabel = "GOAL",
            description = "general, or links to find missing links. Default: general, but links in 'evaluate links'.")
    private @Nullable Goal goal;

    @Option(
            names = "--variant",
            paramLabel = "NAME",
            description = "Communities as a similarity of their own (csm, the default), or as attributes (am).")
    private Variant variant = Variant.CSM;

    @Option(
            names = "--communities",
            paramLabel = "METHOD",
            description = "louvain (the default), lpa for label propagation, or infomap.")
    private Communities.Method communities = Communities.Method.LOUVAIN;

    @Option(names = "--dimensions", paramLabel = "N", description = "The length of a vector. Default: 128.")
    private @Nullable Integer dimensions;

    @Option(
            names = "--encoder",
            split = ",",
            paramLabel = "WIDTH",
            description =
                    "The widths of the encoder's layers, ending in the dimensions. Default: 128; paper: 1000,500,128.")
    private @Nullable List<Integer> layers;

    @Option(names = "--passes", paramLabel = "N", description = "Epochs of training. Default: 5; paper: 10.")
    private @Nullable Integer epochs;

    @Option(names = "--learning-rate", paramLabel = "X", description = "Adam's first rate. Default: 0.001.")
    private @Nullable Double rate;

    @Option(names = "--hops", paramLabel = "N", description = "How far to smooth. Default: chosen for the graph.")
    private @Nullable Integer hops;

    @Option(
            names = "--link-weight",
            paramLabel = "ETA",
            description = "Of links in the input. Default: chosen for the graph; paper: 2.")
    private @Nullable Double eta;

    @Option(
            names = "--attribute-weight",
            paramLabel = "PSI",
            description = "Of attributes in the input; 0 leaves them out. Default: 1; paper: 2.")
    private @Nullable Double psi;

    @Option(
            names = "--community-weight",
            paramLabel = "PHI",
            description = "Of communities in the input. Default: 0.1; paper: 0.03.")
    private @Nullable Double phi;

    @Option(
            names = "--nonzero-weight",
            paramLabel = "CHI",
            description = "Of the error where the input is not zero. Default: 1; paper: 2.")
    private @Nullable Double chi;

    @Option(
            names = "--autoencoder-weight",
            paramLabel = "ALPHA",
            description = "Of the autoencoder's loss beside the skip-gram's. Default: 3; paper: 0.02.")
    private @Nullable Double alpha;

    @Option(
            names = "--weight-decay",
            paramLabel = "GAMMA",
            description = "The penalty on large weights. Default: 0.001; paper: 0.02.")
    private @Nullable Double gamma;

    @Option(names = "--walks", paramLabel = "N", description = "Walks from each node. Default: 2; paper: 10.")
    private @Nullable Integer walks;

    @Option(names = "--walk-length", paramLabel = "N", description = "Nodes in a walk. Default: 10; paper: 80.")
    private @Nullable Integer length;

    @Option(names = "--context", paramLabel = "N", description = "The skip-gram's window, in steps. Default: 10.")
    private @Nullable Integer window;

    @Option(names = "--negatives", paramLabel = "N", description = "Negative samples a pair. Default: 2; paper: 10.")
    private @Nullable Integer negatives;

    EmbedSettings settings(Goal usualGoal) {
        if (recipe == Recipe.PAPER && (hops != null || goal != null)) {
            throw new BadInputException("--hops and --tune-for do not apply to the paper's recipe");
        }
        EmbedSettings.Input input = recipe.settings().input();
        EmbedSettings.Training training = recipe.settings().training();
        EmbedSettings.Walks corpus = recipe.settings().walks();
        return new EmbedSettings(
                recipe,
                requireNonNullElse(goal, usualGoal),
                new EmbedSettings.Input(
                        variant,
                        communities,
                        eta == null ? input.eta() : eta,
                        requireNonNullElse(psi, input.psi()),
                        requireNonNullElse(phi, input.phi()),
                        hops),
                new EmbedSettings.Training(
                        layers(training.layers()),
                        requireNonNullElse(epochs, training.epochs()),
                        requireNonNullElse(rate, training.rate()),
                        requireNonNullElse(chi, training.chi()),
                        requireNonNullElse(alpha, training.alpha()),
                        requireNonNullElse(gamma, training.gamma())),
                new EmbedSettings.Walks(
                        requireNonNullElse(walks, corpus.perNode()),
                        requireNonNullElse(length, corpus.length()),
                        requireNonNullElse(window, corpus.window()),
                        requireNonNullElse(negatives, corpus.negatives())));
    }

    /** What was found and chosen for one graph, as a sentence. */
    static String describe(EmbedSettings settings, Embedded embedded) {
        Tuning tuning = embedded.tuning();
        String smoothing = settings.recipe() == Recipe.PAPER
                ? ""
                : "; attributes smoothed over " + Text.count(tuning.attributeHops(), "hop") + ", links over "
                        + tuning.linkHops();
        return "Communities: " + Text.count(embedded.communities().count()) + ". Link weight "
                + Text.number(tuning.eta())
                + smoothing
                + (embedded.validationLinks() > 0
                        ? "; validated on " + Text.count(embedded.validationLinks(), "training link")
                        : "")
                + ".";
    }

    private List<Integer> layers(List<Integer> usual) {
        List<Integer> widths = new ArrayList<>(requireNonNullElse(layers, usual));
        if (dimensions != null && !widths.isEmpty()) {
            int last = widths.set(widths.size() - 1, dimensions);
            if (layers != null && last != dimensions) {
                throw new BadInputException("--encoder ends in " + last + ", but --dimensions is " + dimensions);
            }
        }
        return widths;
    }
}
