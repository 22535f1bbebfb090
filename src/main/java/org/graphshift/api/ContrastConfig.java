package org.graphshift.api;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.graphshift.contrast.ContrastLearner;
import org.graphshift.contrast.ContrastSettings;
import org.graphshift.contrast.FeatureLearner;
import org.graphshift.event.BadInputException;
import org.graphshift.event.Limits;
import org.graphshift.feature.Feature;
import org.graphshift.feature.FeatureSettings;
import org.graphshift.graph.Graph;
import org.graphshift.graph.SuppliedMeasures;
import org.jspecify.annotations.Nullable;

/** Which features describe a node, and how they are contrasted. Immutable. The defaults are the command line's. */
public final class ContrastConfig {
    /** DeepGL on the base features that suit the graph, then contrastive PCA with the automatic alpha. */
    public static final ContrastConfig DEFAULT = builder().build();

    final FeatureSettings features;
    final ContrastSettings contrast;

    private ContrastConfig(Builder builder) {
        features = new FeatureSettings(
                builder.base,
                builder.added,
                builder.formulas,
                builder.similarity,
                builder.pathBudget,
                builder.onBoth,
                new SuppliedMeasures(Map.copyOf(builder.measures)),
                List.of());
        contrast = new ContrastSettings(
                builder.featureLearner,
                builder.contrastLearner,
                builder.alpha,
                builder.joint,
                builder.sparse,
                builder.seed);
    }

    /** Returns a builder that starts from the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** Collects the settings of a {@link ContrastConfig}. */
    public static final class Builder {
        private final Map<String, Function<Graph, double[]>> measures = new HashMap<>();
        private List<Feature> base = List.of();
        private List<Feature> formulas = List.of();
        private @Nullable Double similarity;
        private double pathBudget = FeatureSettings.DEFAULT.pathBudget();
        private @Nullable Double alpha;
        private boolean joint;
        private List<Feature> added = List.of();
        private boolean onBoth;
        private FeatureLearner featureLearner = FeatureLearner.DEEPGL;
        private ContrastLearner contrastLearner = ContrastLearner.CPCA;
        private @Nullable Integer sparse;
        private long seed = ContrastSettings.DEFAULT.seed();

        private Builder() {}

        /** Learns from only these base features: built-in ones such as {@code kcore}, attributes, or your measures. */
        public Builder base(String... names) {
            base = parse(List.of(names));
            return this;
        }

        /** Learns from these base features too, such as {@code clustering} or a categorical attribute. */
        public Builder addBase(String... names) {
            added = parse(List.of(names));
            return this;
        }

        /** Learns formulas on the background too, and not only on the target. */
        public Builder learnOnBoth() {
            onBoth = true;
            return this;
        }

        /** Supplies a base feature, which joins the default ones. If {@link #base} is given, name it there too. */
        public Builder measure(String name, NodeMeasure measure) {
            Limits.checkName("measure's name", name);
            if (Feature.of(name).builtIn().isPresent() || !Feature.parse(name).equals(Feature.of(name))) {
                throw new BadInputException("'" + name + "' is a built-in feature or a formula; choose another name");
            }
            measures.put(name, graph -> Conversions.measure(measure, graph));
            return this;
        }

        /** Uses formulas such as {@code mean(max(pagerank))}, or {@link NetworkContrast#formulas}, and learns none. */
        public Builder formulas(Collection<String> given) {
            formulas = parse(given);
            return this;
        }

        /** Prunes features that are more alike than this, from 0 to 1. The default is 0.7, or 0.5 if directed. */
        public Builder similarity(double threshold) {
            similarity = threshold;
            return this;
        }

        /** Never samples betweenness and closeness, however large the graph. */
        public Builder exact() {
            pathBudget = FeatureSettings.EXACT;
            return this;
        }

        /** Fixes how heavily the background's variance counts; 0 is plain PCA. */
        public Builder alpha(double fixed) {
            alpha = fixed;
            return this;
        }

        /** Standardises both networks' features on one scale, so that differences in spread show. */
        public Builder jointScale() {
            joint = true;
            return this;
        }

        /** Gives loadings to only this many features, from 2 to 10. */
        public Builder sparse(int features) {
            sparse = features;
            return this;
        }

        /** Describes the nodes by GraphSAGE. Correlations with the DeepGL features then stand in for loadings. */
        public Builder graphSage() {
            featureLearner = FeatureLearner.GRAPHSAGE;
            return this;
        }

        /** Finds the axes by the contrastive VAE. Correlations with the DeepGL features then stand in for loadings. */
        public Builder contrastiveVae() {
            contrastLearner = ContrastLearner.CVAE;
            return this;
        }

        /** Seeds GraphSAGE and the contrastive VAE. The default is 1. */
        public Builder seed(long value) {
            seed = value;
            return this;
        }

        /** Returns the settings, or throws {@code BadInputException} if one is out of range or two conflict. */
        public ContrastConfig build() {
            return new ContrastConfig(this);
        }

        private static List<Feature> parse(Collection<String> formulas) {
            return formulas.stream().map(Feature::parse).toList();
        }
    }
}
