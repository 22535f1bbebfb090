package org.graphshift.graph;

import org.graphshift.window.Window;

/**
 * One window's graph, with the node attributes that hold at its end.
 *
 * @param events the events that went into the graph
 * @param selfLoops events between a node and itself, which add neither an edge nor a node
 * @param filtered events that the {@link ContactRules} left out
 */
public record Snapshot(Window window, Graph graph, long events, long selfLoops, long filtered) {}
