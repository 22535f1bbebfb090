package org.graphshift.measure;

import org.graphshift.graph.Graph;

/**
 * The parameters that two graphs must share for their measures to be comparable.
 *
 * @param pathSourceStep path measures start from about one node in this many; 1 is exact
 */
public record MeasureSettings(double katzAttenuation, int pathSourceStep) {
    private static final double KATZ_ATTENUATION = 0.01;

    /** Katz's series diverges when attenuation times spectral radius reaches 1, and crawls just below. */
    private static final double MAX_KATZ_RATIO = 0.95;

    /** Nodes times arcs up to which paths are exact: 25,000 nodes of mean degree 40, unweighted. */
    private static final double EXACT_PATH_WORK = 2.5e10;

    private static final int WEIGHTED_PATH_COST = 8;
    private static final int MIN_SAMPLED_SOURCES = 256;

    public static final MeasureSettings EXACT = new MeasureSettings(KATZ_ATTENUATION, 1);

    /** Settings for one graph. The attenuation falls by halves, so that it seldom differs between windows. */
    public static MeasureSettings of(Graph graph, double spectralRadius, boolean exact) {
        double attenuation = KATZ_ATTENUATION;
        while (attenuation * spectralRadius > MAX_KATZ_RATIO) {
            attenuation /= 2;
        }
        double work = (double) graph.nodeCount()
                * graph.out().neighbours().length
                * (graph.weighted() ? WEIGHTED_PATH_COST : 1);
        MeasureSettings settings = new MeasureSettings(attenuation, 1);
        return exact || work <= EXACT_PATH_WORK ? settings : settings.sampled(graph);
    }

    /** Settings that suit the graphs of both. */
    public MeasureSettings and(MeasureSettings other) {
        return new MeasureSettings(
                Math.min(katzAttenuation, other.katzAttenuation), Math.max(pathSourceStep, other.pathSourceStep));
    }

    /** These settings, with paths from no more than a few hundred of a graph's nodes. */
    public MeasureSettings sampled(Graph graph) {
        int step = Integer.highestOneBit(graph.nodeCount() / MIN_SAMPLED_SOURCES);
        return new MeasureSettings(katzAttenuation, Math.max(pathSourceStep, step));
    }
}
