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
import org.graphshift.graph.Attributes;
import org.graphshift.graph.Graph;
import org.graphshift.graph.SuppliedMeasures;
import org.graphshift.measure.BaseFeature;
import org.graphshift.measure.MeasureSettings;
import org.jspecify.annotations.Nullable;

/**
 * Which features describe a node.
 *
 * @param base the base features to learn from; empty for those that suit the graph, and its numeric attributes
 * @param added more base features, beside those
 * @param formulas features to use as they are, with no learning; usually empty
 * @param similarity see {@link DeepGl}; null for 0.7 in an undirected graph and 0.5 in a directed one
 * @param pathBudget the nodes times arcs above which path measures are sampled; {@link #EXACT} for never
 * @param onBoth whether formulas are learned on the background too, and not only on the target
 * @param groups attributes that name groups, and so are no amounts even if their values are numbers
 */
public record FeatureSettings(
        List<Feature> base,
        List<Feature> added,
        List<Feature> formulas,
        @Nullable Double similarity,
        double pathBudget,
        boolean onBoth,
        SuppliedMeasures supplied,
        List<String> groups) {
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

    /** Learned on the target, with nothing added or supplied. */
    public FeatureSettings(List<Feature> base, List<Feature> formulas, @Nullable Double similarity, double pathBudget) {
        this(base, List.of(), formulas, similarity, pathBudget, false, SuppliedMeasures.NONE, List.of());
    }

    /** These settings without the code of supplied measures, so that they can be stored. */
    public FeatureSettings storable() {
        return new FeatureSettings(
                base, added, formulas, similarity, pathBudget, onBoth, SuppliedMeasures.NONE, groups);
    }

    public FeatureSettings withGroups(List<String> attributes) {
        return new FeatureSettings(base, added, formulas, similarity, pathBudget, onBoth, supplied, attributes);
    }

    /** The features before any learning. */
    public List<Feature> startingFeatures(Graph graph) {
        return startingFeatures(graph, List.of());
    }

    /** The same, keeping the categories that some features in use have. */
    public List<Feature> startingFeatures(Graph graph, List<Feature> inUse) {
        return formulas.isEmpty() ? expand(named(graph), graph, inUse) : formulas;
    }

    /**
     * The given formulas, or else those learned on the target, keeping to those in use where they still fit; see
     * {@link DeepGl#revise}. If {@link #onBoth}, those of the background's networks follow the target's.
     */
    public List<Feature> revise(
            List<Feature> inUse, NodeFeatures target, List<NodeFeatures> background, MeasureSettings settings) {
        if (!formulas.isEmpty()) {
            return formulas;
        }
        List<NodeFeatures> teachers = Stream.concat(Stream.of(target), onBoth ? background.stream() : Stream.empty())
                .toList();
        List<Feature> named = named(target.graph());
        List<Feature> starting = inUse;
        for (NodeFeatures teacher : teachers) {
            starting = expand(named, teacher.graph(), starting);
        }
        DeepGl learner = new DeepGl(
                starting, similarity != null ? similarity : target.graph().directed() ? 0.5 : 0.7);
        return teachers.stream()
                .flatMap(teacher -> learner.revise(inUse, teacher, settings).stream())
                .distinct()
                .toList();
    }

    /** Refuses a feature whose base is neither built in nor of one of the given attributes. */
    public void checkNames(Collection<String> attributes) {
        for (Feature feature :
                Stream.of(base, added, formulas).flatMap(List::stream).toList()) {
            if (feature.builtIn().isEmpty()
                    && !attributes.contains(feature.base())
                    && Categories.attributeOf(feature.base(), attributes).isEmpty()) {
                List<String> known = Stream.concat(
                                Arrays.stream(BaseFeature.values()).map(BaseFeature::label), attributes.stream())
                        .toList();
                throw new BadInputException("'" + feature.base() + "' is neither a base feature nor a node"
                        + " attribute; choose from " + String.join(", ", known));
            }
        }
    }

    /** Refuses features that two networks' attributes would leave without values. */
    public void checkValues(Graph target, Graph background) {
        checkNames(target.attributes().columns().keySet());
        for (Feature feature : formulas.isEmpty() ? named(target) : List.<Feature>of()) {
            Categories.checkUsed(feature, target, background);
        }
        for (Feature feature : startingFeatures(target)) {
            checkValues(feature, "target", target.attributes());
            checkValues(feature, "background", background.attributes());
        }
    }

    private static void checkValues(Feature feature, String role, Attributes attributes) {
        if (feature.builtIn().isEmpty()
                && attributes.numbers(feature.base()) == null
                && Categories.attributeOf(feature.base(), attributes.columns().keySet())
                        .isEmpty()) {
            throw new BadInputException("the " + role + " has no "
                    + (feature.base().contains("=") ? "attribute for '" : "numeric attribute '") + feature.base()
                    + "'; give it one, or choose the base features without it");
        }
    }

    private static List<Feature> expand(List<Feature> named, Graph graph, List<Feature> known) {
        return named.stream()
                .flatMap(feature -> Categories.expand(feature, graph, known))
                .distinct()
                .toList();
    }

    /** The base features, with each categorical attribute still as one. */
    private List<Feature> named(Graph graph) {
        return Stream.concat(base.isEmpty() ? suited(graph) : base.stream(), added.stream())
                .toList();
    }

    private Stream<Feature> suited(Graph graph) {
        List<BaseFeature> measures = new ArrayList<>(
                graph.directed()
                        ? List.of(IN_DEGREE, OUT_DEGREE, DEGREE, PAGERANK, BETWEENNESS, KATZ, KCORE)
                        : List.of(DEGREE, BETWEENNESS, CLOSENESS, EIGENVECTOR, PAGERANK, KATZ));
        if (graph.weighted()) {
            measures.addAll(graph.directed() ? List.of(IN_STRENGTH, OUT_STRENGTH) : List.of(STRENGTH));
        }
        return Stream.concat(
                        measures.stream().map(BaseFeature::label),
                        graph.attributes().numericNames().stream().filter(name -> !groups.contains(name)))
                .map(Feature::of);
    }
}
