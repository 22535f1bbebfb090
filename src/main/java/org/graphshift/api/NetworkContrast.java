package org.graphshift.api;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.graphshift.contrast.Comparison;
import org.graphshift.feature.FeatureTable;
import org.graphshift.monitor.ContrastReport;
import org.graphshift.monitor.ContrastReport.Loading;
import org.jgrapht.Graph;

/**
 * What a target network has that a background network lacks, by the method of Fujiwara et al., "Network Comparison with
 * Interpretable Contrastive Network Representation Learning". It is what {@code graphshift compare} gives. Immutable.
 *
 * <p>The two graphs need share no vertices, but must be both directed or both undirected. Measures follow the weights
 * of a weighted graph, which must be positive; wrap it in {@code AsUnweightedGraph} to ignore them. Parallel edges add
 * up to one, and self-loops are left out.
 *
 * @param <T> the target's vertex type
 * @param <B> the background's
 */
public final class NetworkContrast<T, B> {
    /**
     * A node's place in the plane in which the target varies most and the background least.
     *
     * @param x along the first contrastive component
     * @param y along the second
     */
    public record Point(double x, double y) {}

    private final ContrastReport report;
    private final Map<T, Point> target;
    private final Map<B, Point> background;

    private NetworkContrast(ContrastReport report, Map<T, Point> target, Map<B, Point> background) {
        this.report = report;
        this.target = target;
        this.background = background;
    }

    /**
     * Contrasts two graphs with the default settings. Throws {@code BadInputException} if one has no edges, fewer than
     * three vertices, or the same features at every vertex.
     */
    public static <T, B> NetworkContrast<T, B> of(Graph<T, ?> target, Graph<B, ?> background) {
        return of(target, background, ContrastConfig.DEFAULT);
    }

    /** Contrasts two graphs with the given settings. */
    public static <T, B> NetworkContrast<T, B> of(Graph<T, ?> target, Graph<B, ?> background, ContrastConfig config) {
        return of(target, vertex -> Map.of(), background, vertex -> Map.of(), config);
    }

    /** Contrasts two graphs whose vertices have attributes, by name. One whose values are all numbers is a feature. */
    public static <T, B> NetworkContrast<T, B> of(
            Graph<T, ?> target,
            Function<? super T, Map<String, String>> targetAttributes,
            Graph<B, ?> background,
            Function<? super B, Map<String, String>> backgroundAttributes,
            ContrastConfig config) {
        Map<T, String> targetIds = Conversions.ids(target.vertexSet());
        Map<B, String> backgroundIds = Conversions.ids(background.vertexSet());
        Comparison comparison = Comparison.of(
                Conversions.read(target, targetIds, targetAttributes),
                Conversions.read(background, backgroundIds, backgroundAttributes),
                config.features,
                config.contrast);
        return new NetworkContrast<>(
                ContrastReport.of(comparison.contrast(), comparison.target(), config.contrast),
                points(
                        targetIds,
                        comparison.target(),
                        comparison.contrast().embedding().target()),
                points(
                        backgroundIds,
                        comparison.background(),
                        comparison.contrast().embedding().background()));
    }

    /** Returns the quality measures and the loadings, as {@code graphshift compare --format json} prints them. */
    public ContrastReport report() {
        return report;
    }

    /** Returns the features in the order of their weight in the first component, strongest first. */
    public List<String> strongest() {
        return report.loadings().stream()
                .sorted(Loading.STRONGEST_FIRST)
                .map(Loading::feature)
                .toList();
    }

    /** Returns the features in the order learned. {@link ContrastConfig.Builder#formulas} takes them for reuse. */
    public List<String> formulas() {
        return report.loadings().stream().map(Loading::feature).toList();
    }

    /** Returns where each of the target's vertices lies. Those far from the origin stand out. */
    public Map<T, Point> target() {
        return target;
    }

    /** Returns where each of the background's vertices lies. */
    public Map<B, Point> background() {
        return background;
    }

    private static <V> Map<V, Point> points(Map<V, String> ids, FeatureTable table, List<double[]> axes) {
        Map<V, Point> points = new LinkedHashMap<>();
        ids.forEach((vertex, id) -> {
            int node = table.graph().indexOf(id);
            points.put(vertex, new Point(axes.get(0)[node], axes.get(1)[node]));
        });
        return Collections.unmodifiableMap(points);
    }
}
