package org.graphshift.embed;

import org.graphshift.graph.Adjacency;
import org.graphshift.measure.Communities;
import org.graphshift.neural.Matrix;
import org.graphshift.neural.Parallel;
import org.graphshift.neural.SparseMatrix;

/**
 * The paper's input: {@code R = eta A + psi sim([X, C])} in variant AM, and {@code R = eta A + psi sim(X) + phi sim(C)}
 * in CSM, where sim is the cosine between rows. Rows are computed a batch at a time, so R is never held.
 */
final class PaperRows {
    private final Network network;
    private final SparseMatrix features;
    private final SparseMatrix holders;
    private final int[][] members;
    private final float eta;
    private final float psi;
    private final float phi;

    PaperRows(Network network, EmbedSettings.Input input, double eta) {
        this.network = network;
        this.features = network.features(input);
        this.holders = features.transposed();
        this.members = Communities.members(network.communities().labels());
        this.eta = (float) eta;
        this.psi = (float) input.psi();
        this.phi = network.hasCommunitySimilarity(input) ? (float) input.phi() : 0;
    }

    Matrix select(int[] nodes) {
        Matrix rows = new Matrix(nodes.length, features.rows());
        Parallel.each(nodes.length, 16L * rows.columns(), i -> fill(nodes[i], rows.row(i)));
        return rows;
    }

    private void fill(int node, float[] row) {
        Adjacency links = network.links();
        for (int arc = links.offsets()[node]; arc < links.offsets()[node + 1]; arc++) {
            row[links.neighbours()[arc]] += eta * (float) links.weights()[arc];
        }
        for (int entry = features.offsets()[node]; entry < features.offsets()[node + 1]; entry++) {
            int feature = features.indices()[entry];
            float weight = psi * features.values()[entry];
            for (int other = holders.offsets()[feature]; other < holders.offsets()[feature + 1]; other++) {
                row[holders.indices()[other]] += weight * holders.values()[other];
            }
        }
        for (int member : members[network.communities().labels()[node]]) {
            row[member] += phi;
        }
    }
}
