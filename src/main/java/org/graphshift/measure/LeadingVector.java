package org.graphshift.measure;

import org.graphshift.graph.Adjacency;

/**
 * The leading eigenvector of a symmetric adjacency matrix, by locally optimal conjugate gradients (Knyazev 2001). Each
 * round takes the best unit vector in the span of the present one, its residual and its last move. That needs about
 * as few products as Lanczos iteration, with no basis to keep or restart, and it profits from a good start.
 */
final class LeadingVector {
    private static final double TOLERANCE = 1e-13;
    private static final int MAX_ROUNDS = 3000;

    /** A vector and its product with the matrix, which linear steps keep in step. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Pair(double[] vector, double[] product) {
        Pair(int length) {
            this(new double[length], new double[length]);
        }

        void scale(double factor) {
            Vectors.scale(vector, factor);
            Vectors.scale(product, factor);
        }

        void add(double factor, Pair other) {
            Vectors.addScaled(vector, factor, other.vector);
            Vectors.addScaled(product, factor, other.product);
        }
    }

    private LeadingVector() {}

    /** Turns a start, which must not be orthogonal to it, into the unit eigenvector, and returns the eigenvalue. */
    static double find(Adjacency arcs, boolean weighted, double[] start) {
        Pair x = new Pair(start, new double[start.length]);
        Pair residual = new Pair(start.length);
        Pair move = new Pair(start.length);
        Vectors.normalise(start);
        arcs.multiply(start, x.product, weighted);
        for (int round = 0; ; round++) {
            double value = Vectors.dot(x.vector, x.product) / Vectors.dot(x.vector, x.vector);
            double[] r = residual.vector;
            System.arraycopy(x.product, 0, r, 0, r.length);
            Vectors.addScaled(r, -value, x.vector);
            // The three are orthogonal but for rounding, which is much of a small residual.
            Vectors.addScaled(r, -Vectors.dot(r, x.vector), x.vector);
            Vectors.addScaled(r, -Vectors.dot(r, move.vector), move.vector);
            Vectors.scale(r, 1 / value);
            double error = Vectors.normalise(r);
            if (!(error > TOLERANCE) || round == MAX_ROUNDS) {
                return value;
            }
            arcs.multiply(r, residual.product, weighted);
            double[] mix = SymmetricEigen.ofTridiagonal(
                            new double[] {
                                1,
                                Vectors.dot(r, residual.product) / value,
                                Vectors.dot(move.vector, move.product) / value
                            },
                            new double[] {error, Vectors.dot(r, move.product) / value})
                    .vector(0);
            double sine = Math.hypot(mix[1], mix[2]);
            if (sine == 0) {
                return value;
            }
            // Turn x towards the unit vector of the move, and that with it, so that the two stay orthogonal.
            move.scale(mix[2] / sine);
            move.add(mix[1] / sine, residual);
            System.arraycopy(x.vector, 0, residual.vector, 0, r.length);
            System.arraycopy(x.product, 0, residual.product, 0, r.length);
            x.scale(mix[0]);
            x.add(sine, move);
            move.scale(mix[0]);
            move.add(-sine, residual);
        }
    }
}
