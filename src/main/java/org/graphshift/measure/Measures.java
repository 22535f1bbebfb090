package org.graphshift.measure;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.graphshift.graph.Graph;
import org.jspecify.annotations.Nullable;

/** The computations on one graph that start from earlier values or serve several base features. Not thread-safe. */
public final class Measures {
    private record Search(int sourceStep, boolean changedOnly) {}

    private final Graph graph;
    private final @Nullable Earlier earlier;
    private final Map<Search, PathMeasures> paths = new HashMap<>();
    private @Nullable Perron perron;
    private @Nullable Egonets egonets;

    public Measures(Graph graph) {
        this(graph, null);
    }

    public Measures(Graph graph, @Nullable Earlier earlier) {
        this.graph = graph;
        this.earlier = earlier;
    }

    public Graph graph() {
        return graph;
    }

    /** The Katz attenuation that suits this graph by itself. Most graphs need no eigenvalue to settle that. */
    public double attenuation() {
        double usual = MeasureSettings.attenuation(0);
        return MeasureSettings.attenuation(radiusBound()) == usual
                ? usual
                : MeasureSettings.attenuation(perron().value());
    }

    double[] betweenness(int sourceStep) {
        return paths(BaseFeature.BETWEENNESS, sourceStep);
    }

    double[] closeness(int sourceStep) {
        return paths(BaseFeature.CLOSENESS, sourceStep);
    }

    /** Components that have not changed keep their earlier values. */
    private double[] paths(BaseFeature measure, int sourceStep) {
        Earlier from = earlier;
        double[] kept =
                from == null || from.settings().pathSourceStep() != sourceStep ? null : from.carried(measure, 0);
        Predicate<int[]> unchanged = from == null || kept == null ? nodes -> false : from.overlap()::spares;
        PathMeasures found = paths.computeIfAbsent(
                new Search(sourceStep, kept != null), search -> PathMeasures.of(graph, sourceStep, unchanged));
        double[] values = measure == BaseFeature.CLOSENESS ? found.closeness() : found.betweenness();
        if (from != null && kept != null) {
            double rescale = measure == BaseFeature.CLOSENESS
                    ? 1
                    : PathMeasures.pairs(from.overlap().earlierNodeCount()) / PathMeasures.pairs(graph.nodeCount());
            found.left().stream().forEach(node -> values[node] = rescale * kept[node]);
        }
        return values;
    }

    Perron perron() {
        if (perron == null) {
            perron = Perron.of(graph, earlier);
        }
        return perron;
    }

    Egonets egonets() {
        if (egonets == null) {
            egonets = Egonets.of(graph.all());
        }
        return egonets;
    }

    double[] pageRank() {
        return Walks.pageRank(
                graph, earlier == null ? null : earlier.carried(BaseFeature.PAGERANK, 1.0 / graph.nodeCount()));
    }

    double[] katz(double attenuation) {
        return Walks.katz(graph, attenuation, earlier == null ? null : earlier.carried(BaseFeature.KATZ, 1));
    }

    /** No eigenvalue of A² exceeds its largest row sum. */
    private double radiusBound() {
        double[] once = Walks.exits(graph);
        double[] twice = new double[once.length];
        graph.out().multiply(once, twice, graph.weighted());
        return Math.sqrt(Math.min(Double.MAX_VALUE, Arrays.stream(twice).max().orElse(0)));
    }
}
