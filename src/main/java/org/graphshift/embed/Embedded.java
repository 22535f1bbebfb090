package org.graphshift.embed;

import org.graphshift.graph.Graph;
import org.graphshift.measure.Communities;

/**
 * What embedding a graph yields. Nodes have the graph's numbers throughout.
 *
 * @param communities those that went into the input
 * @param validationLinks how many of the graph's links chose the tuning and fitted the score; 0 if it had too few
 */
public record Embedded(
        Graph graph,
        NodeVectors vectors,
        Communities communities,
        Tuning tuning,
        LinkScore linkScore,
        int validationLinks) {

    /** Higher for two nodes that are more likely to be linked. */
    public double score(int a, int b) {
        return linkScore.of(
                vectors.cosine(a, b), graph.all().degree(a), graph.all().degree(b));
    }

    /** What the embedding of a later graph starts from. */
    public WarmStart warmStart() {
        return WarmStart.of(vectors, tuning);
    }
}
