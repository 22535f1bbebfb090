package org.graphshift.measure;

import java.util.Arrays;
import org.graphshift.graph.Adjacency;

/** The global clustering coefficient. It needs only the total of the triangles, which is quicker than {@link Egonets}. */
public final class Clustering {
    private Clustering() {}

    /** The share of pairs with a common neighbour that are linked themselves; 0 if there are no such pairs. */
    public static double of(Adjacency symmetric) {
        int n = symmetric.nodeCount();
        Upward edges = Upward.of(symmetric);
        int[] starts = edges.starts();
        int[] upward = edges.neighbours();
        double wedges = 0;
        int[] markedBy = new int[n];
        Arrays.fill(markedBy, -1);
        long triangles = 0;
        for (int node = 0; node < n; node++) {
            wedges += symmetric.degree(node) * (symmetric.degree(node) - 1.0) / 2;
            for (int arc = starts[node]; arc < starts[node + 1]; arc++) {
                markedBy[upward[arc]] = node;
            }
            for (int arc = starts[node]; arc < starts[node + 1]; arc++) {
                for (int next = starts[upward[arc]]; next < starts[upward[arc] + 1]; next++) {
                    triangles += markedBy[upward[next]] == node ? 1 : 0;
                }
            }
        }
        return wedges == 0 ? 0 : 3 * triangles / wedges;
    }
}
