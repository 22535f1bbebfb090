package org.graphshift.measure;

import org.graphshift.graph.Adjacency;

/**
 * Each edge once, from its end of lower degree, in compressed rows. A search along these finds each triangle once, and
 * hubs cost it little: O(edges × arboricity) (Chiba and Nishizeki 1985).
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Upward(int[] starts, int[] neighbours) {
    static Upward of(Adjacency symmetric) {
        int[] starts = new int[symmetric.nodeCount() + 1];
        int[] upward = new int[symmetric.neighbours().length / 2];
        for (int node = 0; node < symmetric.nodeCount(); node++) {
            int degree = symmetric.degree(node);
            starts[node + 1] = starts[node];
            for (int arc = symmetric.offsets()[node]; arc < symmetric.offsets()[node + 1]; arc++) {
                int other = symmetric.neighbours()[arc];
                if (symmetric.degree(other) > degree || (symmetric.degree(other) == degree && other > node)) {
                    upward[starts[node + 1]++] = other;
                }
            }
        }
        return new Upward(starts, upward);
    }
}
