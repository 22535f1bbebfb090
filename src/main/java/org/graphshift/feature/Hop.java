package org.graphshift.feature;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntIntHashMap;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.graphshift.graph.Adjacency;

/**
 * Whom some nodes hear from in one layer of {@link GraphSage}. Those of the {@code i}th are at {@code [offsets[i],
 * offsets[i + 1])} in {@code neighbours}, as places in {@code nodes}.
 *
 * @param nodes the hearers, and then the others that they hear
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Hop(int[] nodes, int[] offsets, int[] neighbours) {
    /** Every node hears all its neighbours. */
    static Hop whole(Adjacency graph) {
        return new Hop(IntStream.range(0, graph.nodeCount()).toArray(), graph.offsets(), graph.neighbours());
    }

    /** Each hearer hears all its neighbours if they are few, and otherwise {@code most} drawn with replacement. */
    static Hop sampled(Adjacency graph, int[] hearers, int most, RandomGenerator random) {
        IntArrayList nodes = IntArrayList.from(hearers);
        IntIntHashMap places = new IntIntHashMap();
        for (int i = 0; i < hearers.length; i++) {
            places.put(hearers[i], i);
        }
        int[] offsets = new int[hearers.length + 1];
        IntArrayList heard = new IntArrayList();
        for (int i = 0; i < hearers.length; i++) {
            int degree = graph.degree(hearers[i]);
            for (int k = 0; k < Math.min(degree, most); k++) {
                int other =
                        graph.neighbours()[graph.offsets()[hearers[i]] + (degree <= most ? k : random.nextInt(degree))];
                if (places.putIfAbsent(other, nodes.size())) {
                    nodes.add(other);
                }
                heard.add(places.get(other));
            }
            offsets[i + 1] = heard.size();
        }
        return new Hop(nodes.toArray(), offsets, heard.toArray());
    }

    /** The places of the hearers. */
    int[] hearers() {
        return IntStream.range(0, offsets.length - 1).toArray();
    }
}
