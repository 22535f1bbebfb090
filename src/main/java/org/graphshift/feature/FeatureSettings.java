package org.graphshift.feature;

import static org.graphshift.measure.BaseFeature.BETWEENNESS;
import static org.graphshift.measure.BaseFeature.CLOSENESS;
import static org.graphshift.measure.BaseFeature.DEGREE;
import static org.graphshift.measure.BaseFeature.EIGENVECTOR;
import static org.graphshift.measure.BaseFeature.IN_DEGREE;
import static org.graphshift.measure.BaseFeature.IN_STRENGTH;
import static org.graphshift.measure.BaseFeature.KATZ;
import static org.graphshift.measure.BaseFeature.KCORE;
import static org.graphshift.measure.BaseFeature.OUT_DEGREE;
import static org.graphshift.measure.BaseFeature.OUT_STRENGTH;
import static org.graphshift.measure.BaseFeature.PAGERANK;
import static org.graphshift.measure.BaseFeature.STRENGTH;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.graphshift.event.BadInputException;
import org.graphshift.graph.Graph;
import org.graphshift.measure.BaseFeature;
import org.graphshift.measure.MeasureSettings;
import org.jspecify.annotations.Nullable;

/**
 * Which features describe a node.
 *
 * @param base the base features to learn from; empty for those that suit the graph, and its numeric attributes
 * @param formulas features to use as they are, with no learning; usually empty
 * @param similarity see {@link DeepGl}; null for 0.7 in an undirected graph and 0.5 in a directed one
 * @param pathBudget the nodes times arcs above which path measures are sampled; {@link #EXACT} for never
 */
public record FeatureSettings(
        List<Feature> base,
        List<Feature> formulas,
        @Nullable Double similarity,
        double pathBudget) {
    public static final double EXACT = Double.MAX_VALUE;
    public static final FeatureSettings DEFAULT =
            new FeatureSettings(List.of(), List.of(), null, MeasureSettings.PATH_BUDGET);

    public FeatureSettings {
        if (similarity != null && !(similarity >= 0 && similarity <= 1)) {
            throw new BadInputException("the similarity must be from 0 to 1, not " + similarity);
        }
        if (!(pathBudget >= 0)) {
            throw new BadInputException("the path budget must be 0 or more, not " + pathBudget);
        }
        base = base.stream().distinct().toList();
        formulas = formulas.stream().distinct().toList();
    }

    /** The features before any learning. */
    public List<Feature> startingFeatures(Graph graph) {
        if (!formulas.isEmpty()) {
            return formulas;
        }
        if (!base.isEmpty()) {
            return base;
        }
        List<BaseFeature> measures = new ArrayList<>(
                graph.directed()
                        ? List.of(IN_DEGREE, OUT_DEGREE, DEGREE, PAGERANK, BETWEENNESS, KATZ, KCORE)
                        : List.of(DEGREE, BETWEENNESS, CLOSENESS, EIGENVECTOR, PAGERANK, KATZ));
        if (graph.weighted()) {
            measures.addAll(graph.directed() ? List.of(IN_STRENGTH, OUT_STRENGTH) : List.of(STRENGTH));
        }
        return Stream.concat(measures.stream().map(BaseFeature::label), graph.attributes().numericNames().stream())
                .distinct()
                .map(Feature::of)
                .toList();
    }

    /** The given formulas, or else those learned on a graph. */
    public List<Feature> learn(NodeFeatures target, MeasureSettings settings) {
        return revise(List.of(), target, settings);
    }

    /** The same, keeping to the formulas in use where they still fit; see {@link DeepGl#revise}. */
    public List<Feature> revise(List<Feature> inUse, NodeFeatures target, MeasureSettings settings) {
        if (!formulas.isEmpty()) {
            return formulas;
        }
        double threshold = similarity != null ? similarity : target.graph().directed() ? 0.5 : 0.7;
        return new DeepGl(startingFeatures(target.graph()), threshold).revise(inUse, target, settings);
    }

    /** Refuses a feature whose base is neither built in nor one of the given attributes. */
    public void checkNames(Collection<String> attributes) {
        for (Feature feature : Stream.concat(base.stream(), formulas.stream()).toList()) {
            if (feature.builtIn().isEmpty() && !attributes.contains(feature.base())) {
                List<String> known = Stream.concat(
                                Arrays.stream(BaseFeature.values()).map(BaseFeature::label), attributes.stream())
                        .toList();
                throw new BadInputException("'" + feature.base() + "' is neither a base feature nor a numeric node"
                        + " attribute; choose from " + String.join(", ", known));
            }
        }
    }
}
