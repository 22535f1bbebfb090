package org.graphshift.view;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.graphshift.graph.Adjacency;
import org.graphshift.graph.Graph;
import org.graphshift.measure.Communities;

/**
 * A network summed up by community.
 *
 * @param labels the community of each node of the frame, largest first from 0; -1 for a node in none
 * @param sizes how many of all the network's nodes each has
 * @param links the edges between each two, in either direction
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Blocks(int[] labels, int[] sizes, List<int[]> links) {
    private static final int MAX_COMMUNITIES = 40;

    /** Each node's community, or -1 beyond the largest few. Those of one size come in the order of the rows. */
    static int[] communities(Graph graph, int[] rows) {
        Communities found = Communities.of(graph.all());
        int[][] members = Communities.members(found.labels());
        int[] largest = IntStream.concat(
                        Arrays.stream(rows).map(row -> found.labels()[row]), IntStream.range(0, members.length))
                .distinct()
                .boxed()
                .sorted(Comparator.comparingInt(community -> -members[community].length))
                .limit(MAX_COMMUNITIES)
                .mapToInt(community -> community)
                .toArray();
        int[] labels = new int[graph.nodeCount()];
        Arrays.fill(labels, -1);
        for (int rank = 0; rank < largest.length; rank++) {
            for (int node : members[largest[rank]]) {
                labels[node] = rank;
            }
        }
        return labels;
    }

    /** One graph's communities, for the same people in another. */
    static int[] carried(int[] labels, Graph from, Graph to) {
        return to.nodes().stream()
                .mapToInt(from::indexOf)
                .map(node -> node < 0 ? -1 : labels[node])
                .toArray();
    }

    static Blocks of(Graph graph, int[] labels, int[] rows) {
        int[] sizes = Arrays.stream(Communities.members(labels))
                .mapToInt(members -> members.length)
                .toArray();
        int[][] links = new int[sizes.length][sizes.length];
        Adjacency all = graph.all();
        for (int node = 0; node < labels.length; node++) {
            for (int arc = all.offsets()[node]; labels[node] >= 0 && arc < all.offsets()[node + 1]; arc++) {
                int other = labels[all.neighbours()[arc]];
                if (other >= 0 && other != labels[node]) {
                    links[labels[node]][other]++;
                }
            }
        }
        return new Blocks(Arrays.stream(rows).map(row -> labels[row]).toArray(), sizes, List.of(links));
    }
}
