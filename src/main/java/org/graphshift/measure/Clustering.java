package org.graphshift.measure;

import java.util.Arrays;
import org.graphshift.graph.Adjacency;

/**
 * The global clustering coefficient. Each triangle is counted once, from its node of least degree (Chiba and Nishizeki
 * 1985), in O(edges × arboricity).
 */
public final class Clustering {
    private Clustering() {}

    /** The share of pairs with a common neighbour that are linked themselves; 0 if there are no such pairs. */
    public static double of(Adjacency symmetric) {
        int n = symmetric.nodeCount();
        int[] starts = new int[n + 1];
        int[] upward = new int[symmetric.neighbours().length / 2];
        double wedges = 0;
        for (int node = 0; node < n; node++) {
            int degree = symmetric.degree(node);
            wedges += degree * (degree - 1.0) / 2;
            starts[node + 1] = starts[node];
            for (int arc = symmetric.offsets()[node]; arc < symmetric.offsets()[node + 1]; arc++) {
                int other = symmetric.neighbours()[arc];
                if (symmetric.degree(other) > degree || (symmetric.degree(other) == degree && other > node)) {
                    upward[starts[node + 1]++] = other;
                }
            }
        }
        int[] markedBy = new int[n];
        Arrays.fill(markedBy, -1);
        long triangles = 0;
        for (int node = 0; node < n; node++) {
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
