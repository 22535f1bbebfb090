package org.graphshift.embed;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongHashSet;
import java.util.Arrays;
import java.util.BitSet;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.ranking.NaturalRanking;
import org.graphshift.graph.Adjacency;
import org.jgrapht.alg.util.UnionFind;

/**
 * Links that are held out without disconnecting anything, and as many pairs that have no link. A node without links is
 * in no pair: it could never be an end of a held-out link, so its degree would give the answer away.
 *
 * @param kept the other links
 * @param ends the two nodes of each pair, one pair after another: first those held out, then the unlinked ones
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record LinkSplit(Adjacency kept, int[] ends) {

    /** Holds out fewer than wanted if too few links lie off a random spanning forest, or too few pairs have none. */
    static LinkSplit of(Adjacency links, int wanted, SplittableRandom random) {
        int nodes = links.nodeCount();
        int[] sources = new int[links.neighbours().length];
        for (int node = 0; node < nodes; node++) {
            Arrays.fill(sources, links.offsets()[node], links.offsets()[node + 1], node);
        }
        int[] linked =
                IntStream.range(0, nodes).filter(node -> links.degree(node) > 0).toArray();
        UnionFind<Integer> trees = new UnionFind<>(IntStream.of(linked).boxed().collect(Collectors.toSet()));
        IntArrayList spare = new IntArrayList();
        for (int arc : Draws.order(sources.length, random)) {
            if (sources[arc] > links.neighbours()[arc]) {
                continue;
            }
            if (trees.inSameSet(sources[arc], links.neighbours()[arc])) {
                spare.add(arc);
            } else {
                trees.union(sources[arc], links.neighbours()[arc]);
            }
        }
        long unlinked = (long) linked.length * (linked.length - 1) / 2 - sources.length / 2;
        int count = (int) Math.min(Math.min(wanted, spare.size()), unlinked);
        IntArrayList ends = new IntArrayList(4 * count);
        BitSet heldOut = new BitSet();
        for (int place : Arrays.copyOf(Draws.order(spare.size(), random), count)) {
            int arc = spare.get(place);
            ends.add(sources[arc], links.neighbours()[arc]);
            heldOut.set(arc);
            heldOut.set(links.find(links.neighbours()[arc], sources[arc]));
        }
        LongHashSet drawn = new LongHashSet(count);
        while (drawn.size() < count) {
            int a = linked[random.nextInt(linked.length)];
            int b = linked[random.nextInt(linked.length)];
            if (a < b && links.find(a, b) < 0 && drawn.add((long) a << 32 | b)) {
                ends.add(a, b);
            }
        }
        return new LinkSplit(without(links, heldOut), ends.toArray());
    }

    /** How many links are held out. */
    int count() {
        return ends.length / 4;
    }

    /** The chance that a held-out link scores above an unlinked pair, with a tie as half. */
    double auc(double[] scores) {
        double count = count();
        double ranks =
                Arrays.stream(new NaturalRanking().rank(scores), 0, count()).sum();
        return (ranks - count * (count + 1) / 2) / (count * count);
    }

    /** Something of the two nodes of each pair. */
    double[] scores(PairScore score) {
        return IntStream.range(0, 2 * count())
                .mapToDouble(pair -> score.of(ends[2 * pair], ends[2 * pair + 1]))
                .toArray();
    }

    @FunctionalInterface
    interface PairScore {
        double of(int a, int b);
    }

    private static Adjacency without(Adjacency links, BitSet arcs) {
        int[] offsets = new int[links.offsets().length];
        int[] neighbours = new int[links.neighbours().length - arcs.cardinality()];
        double[] weights = new double[neighbours.length];
        int size = 0;
        for (int node = 0; node < links.nodeCount(); node++) {
            for (int arc = links.offsets()[node]; arc < links.offsets()[node + 1]; arc++) {
                if (!arcs.get(arc)) {
                    neighbours[size] = links.neighbours()[arc];
                    weights[size++] = links.weights()[arc];
                }
            }
            offsets[node + 1] = size;
        }
        return new Adjacency(offsets, neighbours, weights);
    }
}
