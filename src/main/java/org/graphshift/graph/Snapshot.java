package org.graphshift.graph;

import org.graphshift.window.Window;

/**
 * One window's graph, with the node attributes that hold at its end.
 *
 * @param timed the same nodes and arcs as {@code graph}, in the same order, weighted by their seconds of contact
 * @param events the events that went into the graph
 * @param selfLoops events between a node and itself, which add neither an edge nor a node
 * @param filtered events that the {@link ContactRules} left out
 */
public record Snapshot(Window window, Graph graph, Graph timed, long events, long selfLoops, long filtered) {

    /** Of a graph that comes without events: each edge stands for one record. */
    public Snapshot(Window window, Graph graph, long events, long selfLoops, long filtered) {
        this(
                window,
                graph,
                graph.reweighted(weight -> (double) ContactRules.DEFAULT.slot().toSeconds()),
                events,
                selfLoops,
                filtered);
    }
}
