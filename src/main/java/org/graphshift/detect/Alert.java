package org.graphshift.detect;

import java.util.List;

/**
 * A change that the owner of a network should hear of.
 *
 * @param id the same whenever the same window of the same network raises it
 * @param summary one plain sentence, which holds no node id
 * @param nodes most involved first
 */
public record Alert(String id, String kind, String summary, List<Involved> nodes) {

    /** A node's part in a change. */
    public record Involved(String node, double score) {}
}
