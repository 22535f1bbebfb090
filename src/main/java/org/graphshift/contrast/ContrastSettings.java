package org.graphshift.contrast;

import org.graphshift.event.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * How two feature tables are contrasted.
 *
 * @param alpha how heavily the background's variance counts against a direction; null to find it automatically
 * @param joint whether both tables are standardised on one scale, which lets differences in spread show
 * @param sparse the most features that may have a loading; null for all
 * @param seed for the learners that draw at random
 */
public record ContrastSettings(
        FeatureLearner featureLearner,
        ContrastLearner contrastLearner,
        @Nullable Double alpha,
        boolean joint,
        @Nullable Integer sparse,
        long seed) {
    public static final ContrastSettings DEFAULT = new ContrastSettings(null, false);

    private static final int MAX_SPARSE = 10;

    public ContrastSettings {
        if (alpha != null && !(alpha >= 0 && alpha <= 1e12)) {
            throw new BadInputException("alpha must be from 0 to 1e12, not " + alpha);
        }
        if (alpha != null && contrastLearner != ContrastLearner.CPCA) {
            throw new BadInputException("alpha belongs to contrastive PCA; " + contrastLearner + " has none");
        }
        if (sparse != null && (sparse < 2 || sparse > MAX_SPARSE)) {
            throw new BadInputException("sparse loadings name from 2 to " + MAX_SPARSE + " features, not " + sparse);
        }
        if (sparse != null && !hasLoadings(featureLearner, contrastLearner)) {
            throw new BadInputException("only deepgl with cpca has loadings to make sparse; " + featureLearner
                    + " with " + contrastLearner + " has none");
        }
    }

    /** DeepGL and contrastive PCA, with every loading. */
    public ContrastSettings(@Nullable Double alpha, boolean joint) {
        this(FeatureLearner.DEEPGL, ContrastLearner.CPCA, alpha, joint, null, 1);
    }

    /** Whether the axes are sums of DeepGL features. If not, correlations with those stand in for loadings. */
    public boolean hasLoadings() {
        return hasLoadings(featureLearner, contrastLearner);
    }

    ContrastSettings withAlpha(double other) {
        return new ContrastSettings(featureLearner, contrastLearner, other, joint, sparse, seed);
    }

    private static boolean hasLoadings(FeatureLearner features, ContrastLearner contrast) {
        return features == FeatureLearner.DEEPGL && contrast == ContrastLearner.CPCA;
    }
}
