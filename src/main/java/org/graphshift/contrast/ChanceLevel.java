package org.graphshift.contrast;

import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import org.graphshift.feature.FeatureTable;
import org.graphshift.feature.NodeFeatures;
import org.graphshift.graph.Graph;
import org.graphshift.measure.MeasureSettings;
import org.graphshift.measure.NodeLottery;

/**
 * The dispersion ratio that chance alone yields. Contrastive PCA searches dozens of features for a difference and
 * always finds one, so a ratio means little until it is set beside that of the network against itself less a random
 * tenth of its nodes, as if their badges had failed.
 */
public final class ChanceLevel {
    private static final int ONE_IN = 10;
    private static final int TRIALS = 3;

    /** Trials differ less in a larger network, and cost more. */
    private static final int MAX_NODES_FOR_REPEATS = 2000;

    /** Above this, sampling paths in both networks is cheaper than finding them all in the thinned one. */
    private static final int MAX_NODES_FOR_EXACT_PATHS = 1000;

    private static final int MAX_DRAWS = 30;

    private ChanceLevel() {}

    /** The median ratio over a few trials; empty if the network is too small for any. */
    public static OptionalDouble of(FeatureTable table, ContrastSettings contrast) {
        double[] ratios =
                trials(table, contrast).limit(trialsFor(table.graph())).toArray();
        return ratios.length == 0 ? OptionalDouble.empty() : OptionalDouble.of(new Median().evaluate(ratios));
    }

    /** How many trials a level should rest on. */
    public static int trialsFor(Graph graph) {
        return graph.nodeCount() <= MAX_NODES_FOR_REPEATS ? TRIALS : 1;
    }

    /** The ratios of successive trials, each computed only when it is asked for. */
    public static DoubleStream trials(FeatureTable table, ContrastSettings contrast) {
        Graph graph = table.graph();
        MeasureSettings settings = graph.nodeCount() <= MAX_NODES_FOR_EXACT_PATHS
                ? table.settings()
                : table.settings().sampled(graph);
        FeatureTable whole = new NodeFeatures(table).table(table.features(), settings);
        return IntStream.rangeClosed(1, MAX_DRAWS)
                .mapToObj(seed ->
                        graph.among(node -> !NodeLottery.drawn(graph.nodes().get(node), seed, ONE_IN)))
                .filter(thinned -> thinned.nodeCount() < graph.nodeCount())
                .map(thinned -> new NodeFeatures(thinned).table(table.features(), settings))
                .filter(thinned -> Contrast.obstacle(thinned).isEmpty())
                .mapToDouble(thinned ->
                        Contrast.of(whole, thinned, contrast).embedding().dispersionRatio());
    }
}
