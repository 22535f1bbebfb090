package org.graphshift.embed;

import java.util.Collections;
import java.util.List;
import org.graphshift.measure.Highest;
import org.graphshift.neural.Kernels;
import org.graphshift.neural.Matrix;

/**
 * A vector of unit length for each node, or of zeros where nothing sets a node apart.
 *
 * @param nodes the ids, ascending; a node's number is its place here, and its row in the matrix
 */
public record NodeVectors(List<String> nodes, Matrix matrix) {
    /** A node's number, or a negative number if it is absent. */
    public int indexOf(String node) {
        return Collections.binarySearch(nodes, node);
    }

    public double cosine(int a, int b) {
        return Kernels.dot(matrix.row(a), matrix.row(b));
    }

    /** Up to {@code count} other nodes that have a positive cosine, the most similar first. It looks at every node. */
    public List<Integer> nearest(int node, int count) {
        return Highest.of(nodes.size(), count, other -> other == node ? 0 : cosine(node, other));
    }

    /** The vectors of these nodes, in their order, with zeros for those that are absent here. */
    public Matrix rowsFor(List<String> others) {
        float[][] rows = new float[others.size()][];
        for (int i = 0; i < rows.length; i++) {
            int node = indexOf(others.get(i));
            rows[i] = node < 0 ? new float[matrix.columns()] : matrix.row(node).clone();
        }
        return new Matrix(rows, matrix.columns());
    }

    /**
     * These vectors, turned so that the nodes that both have lie as close to their earlier vectors as they can
     * (orthogonal Procrustes). Cosines among them stay as they are. Both must have the same dimensions.
     */
    public NodeVectors alignedTo(NodeVectors earlier) {
        Matrix overlap = matrix.transposed().times(earlier.rowsFor(nodes));
        // A trace of the identity settles the directions that the shared nodes leave open.
        for (int i = 0; i < overlap.rows(); i++) {
            overlap.row(i)[i] += 1e-3f;
        }
        return new NodeVectors(nodes, matrix.times(Subspace.nearestRotation(overlap)));
    }
}
