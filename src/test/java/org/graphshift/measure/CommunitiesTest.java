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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CommunitiesTest {

    @ParameterizedTest
    @EnumSource
    void findsPlantedGroups(Communities.Method method) {
        Random random = new Random(1);
        Graph graph = TestGraphs.where(
                120, false, false, (a, b) -> random.nextDouble() < (a % 6 == b % 6 ? 0.6 : 0.02), () -> 1);
        int[][] members = Communities.members(method.find(graph.all(), 1).labels());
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
            assertThat(Egonets.of(all).transitivity())
                    .isCloseTo(new ClusteringCoefficient<>(oracle).getGlobalClusteringCoefficient(), within(1e-9));
        }
    }

    @ParameterizedTest
    @EnumSource
    void leavesNodesWithoutLinksAlone(Communities.Method method) {
        assertThat(method.find(TestGraphs.of().all(), 1).count()).isZero();
        assertThat(method.find(TestGraphs.of("a-a", "b-b", "c-d").all(), 1).labels())
                .containsExactly(0, 1, 2, 2);
    }

    @Test
    void theMapEquationOfTwoJoinedTrianglesIsAsWorkedOut() {
        Adjacency all =
                TestGraphs.of("a-b", "b-c", "a-c", "c-d", "d-e", "e-f", "d-f").all();
        int[] found = Communities.Method.INFOMAP.find(all, 1).labels();
        assertThat(found).containsExactly(0, 0, 0, 1, 1, 1);
        // An index of two exits, and two codebooks of an exit and three nodes, against one codebook of six nodes.
        double two = entropy(1, 1) * 2 / 14 + entropy(1, 2, 2, 3) * 16 / 14;
        assertThat(MapEquation.length(all, found) - MapEquation.length(all, new int[6]))
                .isCloseTo(two - entropy(2, 2, 3, 3, 2, 2), within(1e-12));
    }

    @Test
    void infomapKeepsApartTheCliquesOfARingThatLouvainPairsUp() {
        Graph ring =
                TestGraphs.where(150, false, false, (a, b) -> a / 5 == b / 5 || b == a + 1 || b - a == 149, () -> 1);
        assertThat(Communities.Method.INFOMAP.find(ring.all(), 1).count()).isEqualTo(30);
        assertThat(Communities.of(ring.all()).count()).isLessThan(30);
    }

    @Test
    void infomapFindsNoGroupsInARandomGraph() {
        assertThat(Communities.Method.INFOMAP
                        .find(TestGraphs.random(200, 0.1, 3).all(), 1)
                        .count())
                .isOne();
    }

    @Test
    void labelPropagationEndsWithEachNodeInItsNeighboursMajority() {
        for (int seed = 0; seed < 10; seed++) {
            Adjacency all = TestGraphs.random(80, 0.03, seed).all();
            int[] labels = Communities.Method.LPA.find(all, seed).labels();
            for (int node = 0; node < labels.length; node++) {
                Sums votes = new Sums(labels.length);
                Communities.addLinks(all, node, labels, votes);
                for (int label : labels) {
                    assertThat(votes.of(labels[node])).isGreaterThanOrEqualTo(votes.of(label));
                }
            }
        }
    }

    private static double entropy(double... counts) {
        double total = Arrays.stream(counts).sum();
        return Arrays.stream(counts)
                .map(count -> -count / total * Math.log(count / total))
                .sum();
    }

    @Test
    void theEmptyGraphHasNeither() {
        assertThat(Communities.of(TestGraphs.of().all()).count()).isZero();
        assertThat(Egonets.of(TestGraphs.of().all()).transitivity()).isZero();
    }
}
