package org.graphshift.feature;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.graphshift.measure.MeasureSettings;
import org.jgrapht.alg.util.UnionFind;

/**
 * DeepGL feature learning (Rossi, Zhou and Ahmed 2018), without feature diffusion.
 *
 * <p>Each layer applies every operator to every feature kept in the layer before. A candidate is linked to each older
 * feature that it resembles, by the cosine of their log-binned columns, and of each connected group of candidates only
 * the first is kept. A layer costs O(candidates × (edges + older features × nodes)).
 *
 * @param similarity the cosine above which two features are alike; a higher value keeps more features
 */
public record DeepGl(List<Feature> base, double similarity) {
    private static final int OPERATOR_LAYERS = 2;

    /** By how much a cosine must pass the similarity before formulas in use are changed for it. */
    private static final double MARGIN = 0.1;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Binned(Feature feature, byte[] bins, double length) {
        double cosine(Binned other) {
            return length == 0 || other.length == 0 ? 0 : LogBins.dot(bins, other.bins) / (length * other.length);
        }

        double nearest(List<Binned> others) {
            return others.stream().mapToDouble(this::cosine).max().orElse(0);
        }
    }

    /**
     * The base features, then those kept in each layer. Formulas in use change as little as the graph allows. One is
     * pruned if learning would drop it and it clearly repeats an older feature; one is added if learning would keep it
     * and it is clearly unlike all that stay. What is built on a feature that was not in use is learned afresh.
     */
    public List<Feature> revise(List<Feature> inUse, NodeFeatures graph, MeasureSettings settings) {
        List<Binned> layer = bin(base, graph, settings);
        List<Binned> kept = new ArrayList<>(layer);
        for (int depth = 0; depth < OPERATOR_LAYERS; depth++) {
            List<Binned> candidates = candidates(layer, graph, settings);
            Set<Feature> learned = prune(candidates, kept);
            List<Binned> staying = new ArrayList<>(kept);
            for (Binned old : candidates) {
                if (inUse.contains(old.feature)
                        && (learned.contains(old.feature) || old.nearest(kept) <= similarity + MARGIN)) {
                    staying.add(old);
                }
            }
            layer = candidates.stream()
                    .filter(next -> staying.contains(next)
                            || (learned.contains(next.feature)
                                    && (!inUse.contains(next.feature.operand())
                                            || next.nearest(staying) < similarity - MARGIN)))
                    .toList();
            kept.addAll(layer);
        }
        return kept.stream().map(Binned::feature).toList();
    }

    /** Operator by operator. They are computed operand by operand, since one pass gives all summaries of one. */
    private static List<Binned> candidates(List<Binned> operands, NodeFeatures graph, MeasureSettings settings) {
        List<Operator> operators = Operator.all(graph.graph().directed());
        Map<Feature, Binned> binned = new HashMap<>();
        for (Binned operand : operands) {
            List<Feature> formulas =
                    operators.stream().map(operand.feature::under).toList();
            bin(formulas, graph, settings).forEach(candidate -> binned.put(candidate.feature, candidate));
            formulas.forEach(graph::forget);
        }
        return operators.stream()
                .flatMap(operator -> operands.stream().map(operand -> operand.feature.under(operator)))
                .map(formula -> Objects.requireNonNull(binned.get(formula)))
                .toList();
    }

    private Set<Feature> prune(List<Binned> candidates, List<Binned> older) {
        UnionFind<Integer> groups = new UnionFind<>(
                IntStream.range(0, older.size() + candidates.size()).boxed().collect(Collectors.toSet()));
        for (int candidate = 0; candidate < candidates.size(); candidate++) {
            for (int old = 0; old < older.size(); old++) {
                if (!groups.inSameSet(old, older.size() + candidate)
                        && candidates.get(candidate).cosine(older.get(old)) > similarity) {
                    groups.union(old, older.size() + candidate);
                }
            }
        }
        Set<Integer> represented = new HashSet<>();
        Set<Feature> kept = new HashSet<>();
        for (int candidate = 0; candidate < candidates.size(); candidate++) {
            if (represented.add(groups.find(older.size() + candidate))) {
                kept.add(candidates.get(candidate).feature);
            }
        }
        return kept;
    }

    private static List<Binned> bin(List<Feature> features, NodeFeatures graph, MeasureSettings settings) {
        List<double[]> columns = graph.columns(features, settings);
        IntStream each = IntStream.range(0, features.size());
        return (graph.graph().nodeCount() < LogBins.WORTH_A_THREAD ? each : each.parallel())
                .mapToObj(i -> {
                    byte[] bins = LogBins.of(columns.get(i));
                    return new Binned(features.get(i), bins, Math.sqrt((double) LogBins.dot(bins, bins)));
                })
                .toList();
    }
}
