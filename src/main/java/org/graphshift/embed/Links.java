package org.graphshift.embed;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.graphshift.graph.Adjacency;
import org.graphshift.graph.Graph;
import org.graphshift.graph.GraphBuilder;
import org.graphshift.neural.Matrix;
import org.graphshift.neural.SparseMatrix;

/** A graph's links as the embedding uses them. */
public final class Links {
    private Links() {}

    /** Starts an undirected graph of some nodes, and these symmetric links among them. */
    public static GraphBuilder undirected(List<String> ids, Adjacency links, boolean weighted) {
        GraphBuilder builder = new GraphBuilder(false, weighted);
        for (int node = 0; node < ids.size(); node++) {
            builder.addNode(ids.get(node));
            for (int arc = links.offsets()[node]; arc < links.offsets()[node + 1]; arc++) {
                if (node < links.neighbours()[arc]) {
                    builder.addEdge(ids.get(node), ids.get(links.neighbours()[arc]), links.weights()[arc]);
                }
            }
        }
        return builder;
    }

    /**
     * Undirected links, on which the mean weight counts 1. Weights count by their logarithm, since a few contacts last
     * a thousand times as long as most.
     */
    static Adjacency of(Graph graph) {
        Adjacency all = graph.all();
        double mean = Arrays.stream(all.weights()).average().orElse(1);
        double[] weights = Arrays.stream(all.weights())
                .map(weight -> graph.weighted() ? Math.log1p(weight / mean) / Math.log(2) : 1)
                .toArray();
        return new Adjacency(all.offsets(), all.neighbours(), weights);
    }

    /** {@code A + I}, with rows of unit length. */
    static SparseMatrix neighbourhoods(Adjacency links) {
        double[] ones = new double[links.nodeCount()];
        Arrays.fill(ones, 1);
        return withLoops(links, ones).normaliseRows();
    }

    /** {@code P = D^-1/2 (A + I) D^-1/2}, which is symmetric. */
    static SparseMatrix propagation(Adjacency links) {
        return withLoops(
                links,
                IntStream.range(0, links.nodeCount())
                        .mapToDouble(node -> 1 / Math.sqrt(1 + links.strength(node)))
                        .toArray());
    }

    /** {@code (I + P + ... + P^hops) rows}, as a new matrix. */
    static Matrix smooth(SparseMatrix propagation, Matrix rows, int hops) {
        Matrix sum = rows.copy();
        for (int hop = 0; hop < hops; hop++) {
            Matrix next = rows.copy();
            propagation.addProduct(sum, next);
            sum = next;
        }
        return sum;
    }

    private static SparseMatrix withLoops(Adjacency links, double[] scale) {
        SparseMatrix.Builder matrix = new SparseMatrix.Builder();
        for (int node = 0; node < links.nodeCount(); node++) {
            matrix.add(node, (float) (scale[node] * scale[node]));
            for (int arc = links.offsets()[node]; arc < links.offsets()[node + 1]; arc++) {
                int other = links.neighbours()[arc];
                matrix.add(other, (float) (scale[node] * links.weights()[arc] * scale[other]));
            }
            matrix.endRow();
        }
        return matrix.build(links.nodeCount());
    }
}
