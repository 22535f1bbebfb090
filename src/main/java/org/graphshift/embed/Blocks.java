package org.graphshift.embed;

import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.graphshift.neural.Kernels;
import org.graphshift.neural.Matrix;
import org.graphshift.neural.SparseMatrix;

/**
 * The smoothed recipe's input, in time and memory that grow with the edges. The paper adds three n-by-n matrices; here
 * each is reduced to a few coordinates of unit length, and the three stand side by side:
 *
 * <ul>
 *   <li>attributes: {@code sim(X) N}, where N holds the neighbourhoods. A row says whom the nodes that are like this one
 *       link to, which brings out the attributes that matter to the network;
 *   <li>links: {@code (P + P^2 + ...) N}, who is within reach;
 *   <li>communities: a random direction for each.
 * </ul>
 */
record Blocks(Matrix attributes, Matrix links, Matrix communities) {
    private static final int ROUNDS = 3;
    private static final int LEAST_WIDTH = 64;
    private static final int COMMUNITY_WIDTH = 32;

    /** The reach is this over the mean degree: a sparse graph shows its groups only from afar, and a dense one blurs. */
    private static final int STEPS_PER_NODE = 40;

    private static final int MAX_REACH = 20;

    /**
     * Reduces a network, with no smoothing yet.
     *
     * @param earlier vectors from which the search for the links' directions starts; it may have no columns
     */
    static Blocks of(Network network, EmbedSettings settings, Matrix earlier, SplittableRandom random) {
        int nodes = network.links().nodeCount();
        int width = Math.min(nodes, Math.max(LEAST_WIDTH, settings.training().dimensions()));
        SparseMatrix neighbourhoods = Links.neighbourhoods(network.links());
        SparseMatrix features = network.features(settings.input());
        Matrix attributes = new Matrix(nodes, 0);
        if (features.columns() > 0) {
            SparseMatrix holders = features.transposed();
            Matrix start = features.times(Matrix.uniform(features.columns(), width, 1, random));
            attributes = throughNeighbourhoods(right -> features.times(holders.times(right)), neighbourhoods, start);
            // A node without attributes keeps a row of zeros, which smoothing fills from its neighbours.
            int[] described = IntStream.range(0, nodes)
                    .filter(node -> features.size(node) > 0)
                    .toArray();
            directions(attributes.select(described));
        }
        Matrix start =
                Matrix.uniform(nodes, width, 1 / Math.sqrt(width), random).addScaled(1, earlier.columns(0, width));
        SparseMatrix propagation = Links.propagation(network.links());
        int reach = (int) Math.min(
                MAX_REACH,
                (long) STEPS_PER_NODE * nodes / Math.max(1, network.links().neighbours().length));
        Matrix links = directions(throughNeighbourhoods(
                right -> Links.smooth(propagation, propagation.times(right), reach), neighbourhoods, start));
        Matrix codes = Matrix.uniform(
                        network.communities().count(),
                        network.hasCommunitySimilarity(settings.input()) ? COMMUNITY_WIDTH : 0,
                        1,
                        random)
                .normaliseRows();
        return new Blocks(attributes, links, codes.select(network.communities().labels()));
    }

    /** The coordinates of {@code S N}, for a symmetric S. */
    private static Matrix throughNeighbourhoods(
            UnaryOperator<Matrix> similarity, SparseMatrix neighbourhoods, Matrix start) {
        SparseMatrix transposed = neighbourhoods.transposed();
        return Subspace.coordinates(
                right -> similarity.apply(neighbourhoods.times(right)),
                left -> transposed.times(similarity.apply(left)),
                start,
                ROUNDS);
    }

    /** Centres the rows and gives them unit length, in place. Rows that only rounding sets apart become zero. */
    static Matrix directions(Matrix rows) {
        double rounding = 1e-4 * Math.sqrt(rows.sumOfSquares() / rows.rows());
        rows.centre();
        for (int i = 0; i < rows.rows(); i++) {
            if (Kernels.normalise(rows.row(i)) < rounding) {
                Kernels.scale(rows.row(i), 0);
            }
        }
        return rows;
    }

    Blocks smoothed(SparseMatrix propagation, Tuning tuning) {
        return new Blocks(
                Links.smooth(propagation, attributes, tuning.attributeHops()).normaliseRows(),
                Links.smooth(propagation, links, tuning.linkHops()).normaliseRows(),
                Links.smooth(propagation, communities, tuning.linkHops()).normaliseRows());
    }

    Blocks select(int[] nodes) {
        return new Blocks(attributes.select(nodes), links.select(nodes), communities.select(nodes));
    }

    /** The weighted blocks side by side, as a new matrix of unit rows. */
    Matrix mixed(EmbedSettings.Input weights, double eta) {
        return attributes
                .copy()
                .scale((float) weights.psi())
                .beside(links.copy().scale((float) eta))
                .beside(communities.copy().scale((float) weights.phi()))
                .normaliseRows();
    }
}
