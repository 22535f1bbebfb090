package org.graphshift.embed;

import java.util.List;
import org.graphshift.neural.Matrix;

/**
 * What is kept of an embedding for the next: a byte for each node and dimension. It is plain data, fit to be stored.
 *
 * @param nodes the ids, ascending
 * @param directions the vectors one after another, each scaled so that its largest entry is 127 in size
 */
@SuppressWarnings("ArrayRecordComponent") // Bytes are what is stored; warm starts are never compared.
public record WarmStart(List<String> nodes, int dimensions, byte[] directions, Tuning tuning) {

    public static WarmStart of(NodeVectors vectors, Tuning tuning) {
        int width = vectors.matrix().columns();
        byte[] directions = new byte[vectors.nodes().size() * width];
        for (int node = 0; node < vectors.nodes().size(); node++) {
            float[] row = vectors.matrix().row(node);
            float largest = Float.MIN_NORMAL;
            for (float entry : row) {
                largest = Math.max(largest, Math.abs(entry));
            }
            for (int j = 0; j < width; j++) {
                directions[node * width + j] = (byte) Math.round(row[j] / largest * Byte.MAX_VALUE);
            }
        }
        return new WarmStart(vectors.nodes(), width, directions, tuning);
    }

    /** The vectors again, to within a cosine of 0.999. */
    public NodeVectors vectors() {
        Matrix matrix = new Matrix(nodes.size(), dimensions);
        for (int at = 0; at < directions.length; at++) {
            matrix.row(at / dimensions)[at % dimensions] = directions[at];
        }
        return new NodeVectors(nodes, matrix.normaliseRows());
    }
}
