package org.graphshift.contrast;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.graphshift.feature.Feature;
import org.graphshift.feature.FeatureTable;
import org.jspecify.annotations.Nullable;

/** What sets a target network apart from a background: the plane in which it varies most and the background least. */
public final class Contrast {
    private static final int MIN_NODES = 3;

    private final Inputs inputs;
    private final @Nullable Double alpha;
    private final Loadings loadings;
    private final Embedding embedding;

    /**
     * What a contrast is fitted on.
     *
     * @param formulas the values of {@code features}, which explain the axes
     * @param learned those of the feature learner, which make them
     */
    private record Inputs(List<Feature> features, Sides formulas, Sides learned, ContrastSettings settings) {
        Inputs map(UnaryOperator<Sides> change) {
            Sides changed = change.apply(formulas);
            boolean same = settings.featureLearner() == FeatureLearner.DEEPGL;
            return new Inputs(features, changed, same ? changed : change.apply(learned), settings);
        }
    }

    private Contrast(Inputs inputs, @Nullable Double alpha, Loadings loadings, Embedding embedding) {
        this.inputs = inputs;
        this.alpha = alpha;
        this.loadings = loadings;
        this.embedding = embedding;
    }

    /** Why a network can be neither target nor background, as a phrase such as "has no contacts"; empty if it can. */
    public static Optional<String> obstacle(FeatureTable table) {
        if (table.graph().edgeCount() == 0) {
            return Optional.of("has no contacts");
        }
        if (table.graph().nodeCount() < MIN_NODES) {
            return Optional.of("has only one pair of nodes");
        }
        List<Scale> scales = Standardised.scales(List.of(Rows.of(table)));
        for (int i = 0; i < scales.size(); i++) {
            if (!Double.isFinite(scales.get(i).mean() + scales.get(i).deviation())) {
                return Optional.of("has values of " + table.features().get(i).formula() + " too large to compute");
            }
        }
        return scales.stream().allMatch(scale -> scale.deviation() == 0)
                ? Optional.of("has the same features at every node")
                : Optional.empty();
    }

    /** Contrasts two tables of the same features, neither of which has an {@link #obstacle}. */
    public static Contrast of(FeatureTable target, FeatureTable background, ContrastSettings settings) {
        return of(target, List.of(background), settings, null);
    }

    /**
     * The same against a pool of networks, whose nodes together are the background.
     *
     * @param earlier loadings, if there are any, at which the search for alpha starts, and whose signs are followed
     */
    public static Contrast of(
            FeatureTable target, List<FeatureTable> pool, ContrastSettings settings, @Nullable Loadings earlier) {
        List<FeatureTable> all = Stream.concat(Stream.of(target), pool.stream()).toList();
        Sides formulas = Sides.of(FeatureLearner.DEEPGL.describe(all, settings));
        Sides learned = Sides.of(settings.featureLearner().describe(all, settings));
        return fit(new Inputs(target.features(), formulas, learned, settings), earlier);
    }

    /** The contrast the other way round, on the same features: what the background has and the target lacks. */
    public Contrast reversed() {
        return fit(inputs.map(Sides::swapped), null);
    }

    /** This contrast at another alpha, with its axes pointing the same way as far as they can. */
    public Contrast withAlpha(double other) {
        return fit(
                new Inputs(inputs.features, inputs.formulas, inputs.learned, inputs.settings.withAlpha(other)),
                loadings);
    }

    /** The contrast of nodes drawn with replacement from each network. */
    Contrast resampled(int trial) {
        return fit(inputs.map(sides -> sides.resampled((inputs.settings.seed() << Integer.SIZE) + trial)), null);
    }

    /** This contrast, with the signs of its components chosen to agree with earlier loadings, if there are any. */
    public Contrast alignedTo(@Nullable Loadings earlier) {
        return earlier == null ? this : signed(loadings.signsToward(earlier));
    }

    public ContrastSettings settings() {
        return inputs.settings;
    }

    /** Null for a learner that has none. */
    public @Nullable Double alpha() {
        return alpha;
    }

    /** In a design without loadings, each axis's correlations with the DeepGL features over the target's nodes. */
    public Loadings loadings() {
        return loadings;
    }

    public Embedding embedding() {
        return embedding;
    }

    public double bhattacharyya() {
        return Separation.bhattacharyya(embedding);
    }

    public double klDivergence() {
        return Separation.klDivergence(embedding);
    }

    private Contrast signed(int[] signs) {
        return new Contrast(
                inputs,
                alpha,
                new Loadings(loadings.features(), Signs.apply(signs, loadings.components())),
                new Embedding(Signs.apply(signs, embedding.target()), Signs.apply(signs, embedding.background())));
    }

    private static Contrast fit(Inputs inputs, @Nullable Loadings earlier) {
        ContrastSettings settings = inputs.settings;
        List<double[]> start =
                settings.hasLoadings() && earlier != null && earlier.features().equals(inputs.features)
                        ? earlier.components()
                        : List.of();
        ContrastLearner.Axes axes = settings.contrastLearner()
                .fit(
                        inputs.learned.standardisedTarget(settings.joint()),
                        inputs.learned.standardisedBackground(settings.joint()),
                        settings,
                        start);
        List<double[]> components = settings.hasLoadings()
                ? axes.components()
                : axes.embedding().target().stream()
                        .map(inputs.formulas.standardisedTarget(false)::correlations)
                        .toList();
        return new Contrast(inputs, axes.alpha(), new Loadings(inputs.features, components), axes.embedding())
                .signed(components.stream().mapToInt(Signs::ofLargest).toArray())
                .alignedTo(earlier);
    }
}
