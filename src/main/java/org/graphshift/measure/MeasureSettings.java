package org.graphshift.measure;

import org.graphshift.graph.Graph;

/**
 * The parameters that two graphs must share for their measures to be comparable.
 *
 * @param pathSourceStep path measures start from about one node in this many; 1 is exact
 */
public record MeasureSettings(double katzAttenuation, int pathSourceStep) {
    /** Nodes times arcs up to which paths are exact by default: 25,000 nodes of mean degree 40, unweighted. */
    public static final double PATH_BUDGET = 2.5e10;

    private static final double KATZ_ATTENUATION = 0.01;

    /** Katz's series diverges when attenuation times spectral radius reaches 1, and crawls just below. */
    private static final double MAX_KATZ_RATIO = 0.95;

    private static final int WEIGHTED_PATH_COST = 8;

    /** A sample takes up to this part of the budget, unless that would leave too few sources. */
    private static final int SAMPLE_PART = 16;

    private static final int MIN_SAMPLED_SOURCES = 128;
    private static final int QUICK_SOURCES = 256;

    public static final MeasureSettings EXACT = new MeasureSettings(KATZ_ATTENUATION, 1);

    /**
     * Settings for one graph. The step rises by doubling, so that it seldom differs between windows.
     *
     * @param pathBudget the nodes times arcs above which paths are sampled
     */
    public static MeasureSettings of(Graph graph, double attenuation, double pathBudget) {
        double work = (double) graph.nodeCount()
                * graph.out().neighbours().length
                * (graph.weighted() ? WEIGHTED_PATH_COST : 1);
        int step = 1;
        while (work > pathBudget
                && work / step > pathBudget / SAMPLE_PART
                && graph.nodeCount() / step >= MIN_SAMPLED_SOURCES * (graph.weighted() ? 1 : 2)) {
            step *= 2;
        }
        return new MeasureSettings(attenuation, step);
    }

    /** The attenuation under which Katz's series converges. It too falls by halves. */
    static double attenuation(double spectralRadius) {
        double attenuation = KATZ_ATTENUATION;
        while (attenuation * spectralRadius > MAX_KATZ_RATIO) {
            attenuation /= 2;
        }
        return attenuation;
    }

    /** Settings that suit the graphs of both. */
    public MeasureSettings and(MeasureSettings other) {
        return new MeasureSettings(
                Math.min(katzAttenuation, other.katzAttenuation), Math.max(pathSourceStep, other.pathSourceStep));
    }

    /** These settings if they sample paths already, and else with paths from a few hundred of a graph's nodes. */
    public MeasureSettings sampled(Graph graph) {
        int step = Math.max(1, Integer.highestOneBit(graph.nodeCount() / QUICK_SOURCES));
        return pathSourceStep > 1 ? this : new MeasureSettings(katzAttenuation, step);
    }
}
