package org.graphshift.measure;

/**
 * How much of a shortest path a search credits to a node on it.
 *
 * <p>From all sources, every node gets the whole path. In a sample that would be mostly noise, since the few nodes next
 * to a source carry nearly all of its paths. But a path can be found from either end, so a search may credit a node
 * the more the further it is from the source, and stay unbiased (Geisberger, Sanders and Schultes 2008).
 */
enum Credit {
    WHOLE,
    /** The credits from a path's two ends add up to two. */
    FAR_FROM_SOURCE
}
