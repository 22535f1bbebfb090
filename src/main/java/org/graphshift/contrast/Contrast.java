package org.graphshift.contrast;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.graphshift.feature.Feature;
import org.graphshift.feature.FeatureTable;
import org.jspecify.annotations.Nullable;

/** What sets a target network apart from a background: the plane in which it varies most and the background least. */
public final class Contrast {
    private static final int MIN_NODES = 3;

    private final Standardised target;
    private final Standardised background;
    private final ContrastSettings settings;
    private final double alpha;
    private final Loadings loadings;
    private final Embedding embedding;

    private Contrast(
            Standardised target, Standardised background, ContrastSettings settings, double alpha, Loadings loadings) {
        this.target = target;
        this.background = background;
        this.settings = settings;
        this.alpha = alpha;
        this.loadings = loadings;
        this.embedding = Embedding.of(target, background, loadings.components());
    }

    /** Why a network can be neither target nor background, as a phrase such as "has no contacts"; empty if it can. */
    public static Optional<String> obstacle(FeatureTable table) {
        if (table.graph().edgeCount() == 0) {
            return Optional.of("has no contacts");
        }
        if (table.graph().nodeCount() < MIN_NODES) {
            return Optional.of("has only one pair of nodes");
        }
        List<Scale> scales = Standardised.scales(List.of(table));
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
        return fit(
                target.features(),
                Standardised.of(List.of(target), all, settings.joint()),
                Standardised.of(pool, all, settings.joint()),
                settings,
                earlier);
    }

    /** The contrast the other way round, on the same features: what the background has and the target lacks. */
    public Contrast reversed() {
        return fit(loadings.features(), background, target, settings, null);
    }

    /** This contrast, with the signs of its components chosen to agree with earlier loadings, if there are any. */
    public Contrast alignedTo(@Nullable Loadings earlier) {
        return earlier == null ? this : new Contrast(target, background, settings, alpha, loadings.alignedTo(earlier));
    }

    public double alpha() {
        return alpha;
    }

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

    private static Contrast fit(
            List<Feature> features,
            Standardised target,
            Standardised background,
            ContrastSettings settings,
            @Nullable Loadings earlier) {
        List<double[]> start =
                earlier != null && earlier.features().equals(features) ? earlier.components() : List.of();
        Cpca fit = Cpca.fit(target.covariance(), background.covariance(), settings.alpha(), start);
        Loadings loadings = new Loadings(features, fit.components());
        return new Contrast(
                target, background, settings, fit.alpha(), earlier == null ? loadings : loadings.alignedTo(earlier));
    }
}
