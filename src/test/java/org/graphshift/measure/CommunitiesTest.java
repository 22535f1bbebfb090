package org.graphshift.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.Collectors;
import org.graphshift.TestGraphs;
import org.graphshift.graph.Adjacency;
import org.graphshift.graph.Graph;
import org.jgrapht.alg.clustering.UndirectedModularityMeasurer;
import org.jgrapht.alg.scoring.ClusteringCoefficient;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;
import org.junit.jupiter.api.Test;

class CommunitiesTest {

    @Test
    void findsPlantedGroups() {
        Random random = new Random(1);
        Graph graph = TestGraphs.where(
                120, false, false, (a, b) -> random.nextDouble() < (a % 6 == b % 6 ? 0.6 : 0.02), () -> 1);
        int[][] members = Communities.members(Communities.of(graph.all()).labels());
        assertThat(Arrays.stream(members)
                        .map(group -> Arrays.stream(group)
                                .map(node ->
                                        Integer.parseInt(graph.nodes().get(node).substring(1)) % 6)
                                .distinct()
                                .count()))
                .containsExactly(1L, 1L, 1L, 1L, 1L, 1L);
    }

    @Test
    void modularityAndClusteringAgreeWithJGraphT() {
        for (int seed = 0; seed < 10; seed++) {
            Adjacency all = TestGraphs.random(50, 0.06 + 0.05 * seed, seed).all();
            SimpleGraph<Integer, DefaultEdge> oracle = new SimpleGraph<>(DefaultEdge.class);
            for (int node = 0; node < all.nodeCount(); node++) {
                oracle.addVertex(node);
                for (int arc = all.offsets()[node];
                        arc < all.offsets()[node + 1] && all.neighbours()[arc] < node;
                        arc++) {
                    oracle.addEdge(node, all.neighbours()[arc]);
                }
            }
            Communities found = Communities.of(all);
            double modularity = new UndirectedModularityMeasurer<>(oracle)
                    .modularity(Arrays.stream(Communities.members(found.labels()))
                            .map(group -> Arrays.stream(group).boxed().collect(Collectors.toSet()))
                            .toList());
            assertThat(found.modularity()).isPositive().isCloseTo(modularity, within(1e-9));
            assertThat(Clustering.of(all))
                    .isCloseTo(new ClusteringCoefficient<>(oracle).getGlobalClusteringCoefficient(), within(1e-9));
        }
    }

    @Test
    void theEmptyGraphHasNeither() {
        assertThat(Communities.of(TestGraphs.of().all()).count()).isZero();
        assertThat(Clustering.of(TestGraphs.of().all())).isZero();
    }
}
