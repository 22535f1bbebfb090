package org.graphshift.api;

import java.util.Map;
import org.jgrapht.Graph;
import org.jgrapht.graph.DefaultWeightedEdge;

/**
 * A base feature of your own: one number for each node. DeepGL builds on it as on the built-in ones, so a measure named
 * {@code harmonic} may show in a report as {@code mean(harmonic)}.
 *
 * <p>It must give the same values for the same graph, since a monitor may analyse a window again, and it may be called
 * from several threads at once.
 *
 * @see ContrastConfig.Builder#measure
 */
@FunctionalInterface
public interface NodeMeasure {
    /**
     * Measures every node of one network or window.
     *
     * @param graph a copy with at least one edge, and without self-loops or parallel edges. Its vertices are the nodes'
     *     ids, and its edges weigh 1 unless the network is weighted.
     * @return a finite number for each vertex, as the {@code getScores} of JGraphT's scoring algorithms gives
     */
    Map<String, ? extends Number> of(Graph<String, DefaultWeightedEdge> graph);
}
