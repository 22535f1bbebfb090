package org.graphshift.embed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.graphshift.TestGraphs;
import org.graphshift.graph.Graph;
import org.graphshift.graph.GraphBuilder;
import org.graphshift.neural.Kernels;
import org.graphshift.neural.Matrices;
import org.graphshift.neural.Matrix;
import org.junit.jupiter.api.Test;

class FeaturesTest {
    private final Graph graph = TestGraphs.ring(6);

    @Test
    void nearerMeasurementsAreMoreAlikeAndAnUnknownOneIsLikeNone() {
        Matrix rows = encoded(1, new double[] {20, 21, 40, 60, 900, Double.NaN});
        assertThat(List.of(4, 3, 2, 1, 0).stream().map(node -> Kernels.dot(rows.row(0), rows.row(node))))
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(Kernels.dot(rows.row(5), rows.row(5))).isZero();
    }

    @Test
    void theUnitOfAColumnMakesNoDifference() {
        double[][] columns = {{20, 21, 40, 0, 900, 3}, {0, 0, 2, 0, 5, 0}, {1, 0, 1, 0, 0, 1}};
        assertThat(cosines(encoded(1e90, columns))
                        .addScaled(-1, cosines(encoded(1, columns)))
                        .sumOfSquares())
                .isCloseTo(0, within(1e-10));
    }

    @Test
    void aGraphsCategoriesCountButNotTheNamesThatOnlyOneNodeHas() {
        Graph named = new GraphBuilder(false, false)
                .addEdge("a", "b", 1)
                .addEdge("c", "d", 1)
                .build(node -> Map.of("name", node, "ward", node.equals("a") || node.equals("c") ? "007" : "008"));
        Matrix rows = Matrices.dense(Features.of(named).encode(named));
        assertThat(cosines(rows).row(0)).containsExactly(1, 0, 1, 0);
    }

    private static Matrix cosines(Matrix rows) {
        return rows.times(rows.transposed());
    }

    private Matrix encoded(double unit, double[]... columns) {
        Features features = new Features();
        for (int column = 0; column < columns.length; column++) {
            for (int node = 0; node < 6; node++) {
                features.addNumber("n" + node, "c" + column, columns[column][node] * (column < 2 ? unit : 1));
            }
        }
        return Matrices.dense(features.encode(graph));
    }
}
