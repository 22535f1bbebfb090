package org.graphshift.paper;

import org.graphshift.contrast.ContrastLearner;
import org.graphshift.contrast.ContrastSettings;
import org.graphshift.contrast.FeatureLearner;

/** The three pairs of learners that the paper compares. */
enum Design {
    DEEPGL_CPCA(FeatureLearner.DEEPGL, ContrastLearner.CPCA),
    GRAPHSAGE_CPCA(FeatureLearner.GRAPHSAGE, ContrastLearner.CPCA),
    DEEPGL_CVAE(FeatureLearner.DEEPGL, ContrastLearner.CVAE);

    private final FeatureLearner features;
    private final ContrastLearner contrast;

    Design(FeatureLearner features, ContrastLearner contrast) {
        this.features = features;
        this.contrast = contrast;
    }

    ContrastSettings settings(long seed) {
        return new ContrastSettings(features, contrast, null, false, null, seed);
    }

    String label() {
        return features + "+" + contrast;
    }
}
