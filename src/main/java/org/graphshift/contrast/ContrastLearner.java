package org.graphshift.contrast;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What finds the two axes along which a target's features vary and a background's do not. */
public enum ContrastLearner {
    CPCA {
        @Override
        Axes fit(Standardised target, Standardised background, ContrastSettings settings, List<double[]> start) {
            Cpca fit = settings.sparse() == null
                    ? Cpca.fit(target.covariance(), background.covariance(), settings.alpha(), start)
                    : new SparseCpca(target.covariance(), background.covariance(), settings.alpha())
                            .fit(settings.sparse());
            return new Axes(Embedding.of(target, background, fit.components()), fit.alpha(), fit.components());
        }
    },
    CVAE {
        @Override
        Axes fit(Standardised target, Standardised background, ContrastSettings settings, List<double[]> start) {
            return new Axes(
                    ContrastiveVae.embed(target.columns(), background.columns(), settings.seed()), null, List.of());
        }
    };

    /**
     * Where a learner places the nodes.
     *
     * @param components each axis as weights of the features; empty if it is no sum of them
     */
    record Axes(Embedding embedding, @Nullable Double alpha, List<double[]> components) {}

    /** @param start components that are likely to be near the result, or none */
    abstract Axes fit(Standardised target, Standardised background, ContrastSettings settings, List<double[]> start);

    /** The name in options and reports. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
