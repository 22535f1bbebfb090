package org.graphshift.detect;

import java.util.Arrays;
import java.util.List;
import org.graphshift.graph.Adjacency;
import org.graphshift.graph.Graph;

/**
 * How much the groups of one attribute met in a window. In a directed network rows are sources and columns targets;
 * otherwise the matrices are symmetric, and an edge inside a group counts once.
 *
 * @param people how many of each group were present
 * @param contacts the edges between each two groups
 * @param weight the total weight of those edges
 */
public record GroupMixing(
        String attribute,
        List<String> groups,
        List<Integer> people,
        List<List<Integer>> contacts,
        List<List<Double>> weight) {

    static GroupMixing of(Graph graph, Grouping grouping) {
        int[] labels = grouping.labels();
        int count = grouping.names().size();
        int[][] contacts = new int[count][count];
        double[][] weight = new double[count][count];
        Adjacency out = graph.out();
        for (int node = 0; node < labels.length; node++) {
            for (int arc = out.offsets()[node]; arc < out.offsets()[node + 1]; arc++) {
                int other = out.neighbours()[arc];
                boolean repeat = !graph.directed() && labels[node] == labels[other] && other < node;
                if (labels[node] >= 0 && labels[other] >= 0 && !repeat) {
                    contacts[labels[node]][labels[other]]++;
                    weight[labels[node]][labels[other]] += out.weights()[arc];
                }
            }
        }
        return new GroupMixing(
                grouping.attribute(),
                grouping.names(),
                Arrays.stream(grouping.sizes()).boxed().toList(),
                Arrays.stream(contacts)
                        .map(row -> Arrays.stream(row).boxed().toList())
                        .toList(),
                Arrays.stream(weight)
                        .map(row -> Arrays.stream(row).boxed().toList())
                        .toList());
    }
}
