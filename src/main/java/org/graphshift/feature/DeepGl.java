package org.graphshift.feature;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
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

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Binned(Feature feature, byte[] bins, double length) {
        double cosine(Binned other) {
            return length == 0 || other.length == 0 ? 0 : LogBins.dot(bins, other.bins) / (length * other.length);
        }
    }

    /** The base features, then those kept in each layer. */
    public List<Feature> learn(NodeFeatures graph, MeasureSettings settings) {
        List<Binned> layer = bin(base, graph, settings);
        List<Binned> kept = new ArrayList<>(layer);
        for (int depth = 0; depth < OPERATOR_LAYERS; depth++) {
            List<Binned> operands = layer;
            List<Binned> candidates = new ArrayList<>();
            for (Operator operator : Operator.all(graph.graph().directed())) {
                List<Feature> formulas = operands.stream()
                        .map(old -> old.feature.under(operator))
                        .toList();
                candidates.addAll(bin(formulas, graph, settings));
                formulas.forEach(graph::forget);
            }
            layer = prune(candidates, kept);
            kept.addAll(layer);
        }
        return kept.stream().map(Binned::feature).toList();
    }

    private List<Binned> prune(List<Binned> candidates, List<Binned> older) {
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
        List<Binned> kept = new ArrayList<>();
        for (int candidate = 0; candidate < candidates.size(); candidate++) {
            if (represented.add(groups.find(older.size() + candidate))) {
                kept.add(candidates.get(candidate));
            }
        }
        return kept;
    }

    private static List<Binned> bin(List<Feature> features, NodeFeatures graph, MeasureSettings settings) {
        List<double[]> columns = graph.table(features, settings).columns();
        return IntStream.range(0, features.size())
                .parallel()
                .mapToObj(i -> {
                    byte[] bins = LogBins.of(columns.get(i));
                    return new Binned(features.get(i), bins, Math.sqrt((double) LogBins.dot(bins, bins)));
                })
                .toList();
    }
}
