package org.graphshift.embed;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import org.graphshift.neural.Kernels;
import org.graphshift.neural.Matrix;

/**
 * A vector of unit length for each node, or of zeros where nothing sets a node apart.
 *
 * @param nodes the ids, ascending; a node's number is its place here, and its row in the matrix
 */
public record NodeVectors(List<String> nodes, Matrix matrix) {
    /** A node, and its cosine with the one that was asked about. */
    public record Neighbour(int node, double cosine) {}

    /** A node's number, or a negative number if it is absent. */
    public int indexOf(String node) {
        return Collections.binarySearch(nodes, node);
    }

    public double cosine(int a, int b) {
        return Kernels.dot(matrix.row(a), matrix.row(b));
    }

    /** Up to {@code count} of the other nodes that pass a test, the most similar first. It looks at every node. */
    public List<Neighbour> nearest(int node, int count, IntPredicate among) {
        float[] cosines = new float[nodes.size()];
        for (int other = 0; other < cosines.length; other++) {
            cosines[other] = Kernels.dot(matrix.row(node), matrix.row(other));
        }
        return highest(cosines, count, other -> other != node && among.test(other));
    }

    static List<Neighbour> highest(float[] cosines, int count, IntPredicate among) {
        List<Neighbour> best = new ArrayList<>();
        double least = count > 0 ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        for (int other = 0; other < cosines.length; other++) {
            double cosine = cosines[other];
            if (cosine > least && among.test(other)) {
                int place = best.size();
                while (place > 0 && best.get(place - 1).cosine < cosine) {
                    place--;
                }
                best.add(place, new Neighbour(other, cosine));
                if (best.size() > count) {
                    best.remove(count);
                    least = best.get(count - 1).cosine;
                }
            }
        }
        return best;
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
