package org.graphshift.measure;

import java.util.Random;
import org.apache.commons.math3.random.RandomGeneratorFactory;
import org.apache.commons.math3.util.MathArrays;
import org.graphshift.graph.Adjacency;

/**
 * Asynchronous label propagation (Raghavan, Albert and Kumara 2007). In random order, each node takes the label with
 * the most weight among its neighbours. It keeps its own on a tie, so that the passes end.
 */
final class LabelPropagation {
    private static final int MAX_PASSES = 100;

    private LabelPropagation() {}

    static int[] labels(Adjacency adjacency, long seed) {
        Random random = new Random(seed);
        int[] labels = Communities.alone(adjacency);
        int[] order = labels.clone();
        Sums votes = new Sums(labels.length);
        boolean moving = true;
        for (int pass = 0; moving && pass < MAX_PASSES; pass++) {
            moving = false;
            MathArrays.shuffle(order, RandomGeneratorFactory.createRandomGenerator(random));
            for (int node : order) {
                Communities.addLinks(adjacency, node, labels, votes);
                int winner = winner(votes, labels[node], random);
                moving |= winner != labels[node];
                labels[node] = winner;
                votes.clear();
            }
        }
        return labels;
    }

    private static int winner(Sums votes, int own, Random random) {
        int best = own;
        int tied = 0;
        for (int i = 0; i < votes.size(); i++) {
            int label = votes.key(i);
            if (votes.of(label) > votes.of(best)) {
                best = label;
                tied = 1;
            } else if (best != own && votes.of(label) == votes.of(best) && random.nextInt(++tied) == 0) {
                best = label;
            }
        }
        return best;
    }
}
