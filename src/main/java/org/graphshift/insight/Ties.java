package org.graphshift.insight;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.graphshift.embed.Links;
import org.graphshift.graph.Adjacency;
import org.graphshift.graph.Graph;

/**
 * Who met whom, without directions. A tie weighs the logarithm of its time in contact, scaled to a mean of 1, so that
 * sums of ties can be read as counts whatever the badges' unit.
 */
final class Ties {
    private Ties() {}

    /** Of a graph that is weighted by seconds. */
    static Graph of(Graph timed) {
        Adjacency all = timed.all();
        double[] sorted =
                Arrays.stream(all.weights()).filter(time -> time > 0).sorted().toArray();
        double median = sorted.length == 0 ? 1 : sorted[sorted.length / 2];
        double[] weights = Arrays.stream(all.weights())
                .map(time -> Math.log1p(time > 0 ? time / median : 1))
                .toArray();
        double mean = Arrays.stream(weights).average().orElse(1);
        Arrays.setAll(weights, arc -> weights[arc] / mean);
        return Links.undirected(timed.nodes(), new Adjacency(all.offsets(), all.neighbours(), weights), true)
                .build(id -> timed.attributes().of(timed.indexOf(id)));
    }

    /** An earlier window's ties among the people of a later one, who have the later one's numbers. */
    static Adjacency among(Graph earlier, Graph later) {
        Graph shared = earlier.among(node -> later.indexOf(earlier.nodes().get(node)) >= 0);
        int[] numbers = shared.nodes().stream().mapToInt(later::indexOf).toArray();
        int[] offsets = new int[later.nodeCount() + 1];
        for (int node = 0; node < numbers.length; node++) {
            offsets[numbers[node] + 1] = shared.all().degree(node);
        }
        Arrays.parallelPrefix(offsets, Integer::sum);
        return new Adjacency(
                offsets,
                IntStream.of(shared.all().neighbours())
                        .map(node -> numbers[node])
                        .toArray(),
                shared.all().weights());
    }

    static Adjacency sum(List<Adjacency> windows, int nodes) {
        return windows.stream().reduce(new Adjacency(new int[nodes + 1], new int[0], new double[0]), Adjacency::plus);
    }
}
