package org.graphshift.graph;

/**
 * How a window's events become a graph.
 *
 * @param weighted whether measures use the weights, which are kept either way
 */
public record ContactRules(boolean directed, boolean weighted) {
    public static final ContactRules DEFAULT = new ContactRules(false, false);
}
