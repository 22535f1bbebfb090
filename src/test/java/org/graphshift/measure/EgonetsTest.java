package org.graphshift.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.Set;
import org.graphshift.TestGraphs;
import org.graphshift.graph.Graph;
import org.graphshift.graph.GraphBuilder;
import org.jgrapht.GraphMetrics;
import org.jgrapht.Graphs;
import org.jgrapht.alg.scoring.ClusteringCoefficient;
import org.jgrapht.graph.AsSubgraph;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EgonetsTest {
    @ParameterizedTest
    @CsvSource({"false,0.05", "false,0.4", "true,0.1", "true,0.5"})
    void theyAgreeWithJGraphTOnTheUndirectedGraph(boolean directed, double density) {
        Random random = new Random(1);
        Graph graph = TestGraphs.where(40, directed, true, (a, b) -> random.nextDouble() < density, () -> 3);
        SimpleGraph<Integer, DefaultEdge> oracle = new SimpleGraph<>(DefaultEdge.class);
        for (int node = 0; node < 40; node++) {
            oracle.addVertex(node);
            for (int arc = graph.out().offsets()[node]; arc < graph.out().offsets()[node + 1]; arc++) {
                Graphs.addEdgeWithVertices(oracle, node, graph.out().neighbours()[arc]);
            }
        }
        Egonets egonets = Egonets.of(graph.all());
        for (int node = 0; node < 40; node++) {
            Set<Integer> egonet = Graphs.neighborSetOf(oracle, node);
            assertThat(egonets.triangles()[node])
                    .isEqualTo(new AsSubgraph<>(oracle, egonet).edgeSet().size());
            egonet.add(node);
            assertThat(egonets.edges()[node])
                    .isEqualTo(new AsSubgraph<>(oracle, egonet).edgeSet().size());
            assertThat(egonets.clustering()[node])
                    .isCloseTo(new ClusteringCoefficient<>(oracle).getVertexScore(node), within(1e-12));
        }
        assertThat(Arrays.stream(egonets.triangles()).sum()).isEqualTo(3.0 * GraphMetrics.getNumberOfTriangles(oracle));
    }

    @Test
    void aHubWithMorePairsOfNeighboursThanAnIntHoldsIsCounted() {
        int rim = 100_000;
        GraphBuilder wheel = new GraphBuilder(false, false);
        for (int node = 0; node < rim; node++) {
            wheel.addEdge("hub", "n" + node, 1).addEdge("n" + node, "n" + (node + 1) % rim, 1);
        }
        Egonets egonets = Egonets.of(wheel.build().all());
        assertThat(egonets.triangles()).startsWith(rim, 2);
        assertThat(egonets.clustering()).startsWith(new double[] {2.0 / (rim - 1), 2.0 / 3}, within(1e-15));
    }
}
