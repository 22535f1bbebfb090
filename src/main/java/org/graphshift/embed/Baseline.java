package org.graphshift.embed;

import java.util.SplittableRandom;
import org.graphshift.graph.Adjacency;
import org.graphshift.graph.Graph;
import org.graphshift.neural.Kernels;
import org.graphshift.neural.Matrix;
import org.graphshift.neural.SparseMatrix;

/**
 * Plain smoothing, which learning has to beat: the leading coordinates of {@code (I + P + ... + P^4) X}, with its rows
 * at unit length. X is the weighted attributes, or the neighbourhoods where there are none.
 */
public final class Baseline {
    private static final int HOPS = 4;
    private static final int ROUNDS = 4;

    private Baseline() {}

    /** Vectors of the method's dimensions, from its seed and the attributes that it uses. */
    public static NodeVectors of(Graph graph, Features features, DanrlCa method) {
        method.progress().accept("Computing the baseline");
        Adjacency links = Links.of(graph);
        SparseMatrix attributes = method.attributes(graph, features);
        SparseMatrix rows = attributes.columns() > 0 ? attributes : Links.neighbourhoods(links);
        SparseMatrix columns = rows.transposed();
        SparseMatrix propagation = Links.propagation(links);
        int width = method.settings().training().dimensions();
        Matrix probes = Matrix.uniform(rows.columns(), width, 1, new SplittableRandom(method.seed()));
        // Random projections keep lengths, so these give the lengths of rows that are too many to form.
        Matrix start = Links.smooth(propagation, rows.times(probes), HOPS);
        SparseMatrix.Builder inverseLengths = new SparseMatrix.Builder();
        for (int node = 0; node < start.rows(); node++) {
            float length = Kernels.normalise(start.row(node));
            inverseLengths.add(node, length > 0 ? 1 / length : 0);
            inverseLengths.endRow();
        }
        SparseMatrix unit = inverseLengths.build(start.rows());
        Matrix coordinates = Subspace.coordinates(
                right -> unit.times(Links.smooth(propagation, rows.times(right), HOPS)),
                left -> columns.times(Links.smooth(propagation, unit.times(left), HOPS)),
                start,
                ROUNDS);
        return new NodeVectors(graph.nodes(), Blocks.directions(coordinates.columns(0, width)));
    }
}
