package org.graphshift.detect;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.graphshift.graph.Adjacency;
import org.graphshift.graph.Graph;
import org.graphshift.measure.Communities;
import org.graphshift.measure.Vectors;

/**
 * Who should have met whom in a window, given the {@link Memory} and how many contacts each person had. It covers the
 * people whom the memory knows; newcomers have no habits to break. All of it takes O(remembered pairs).
 *
 * <p>The remembered counts are rescaled, by iterative proportional fitting, until each person's row adds up to their
 * degree in the window. That is unbiased for any block of pairs, but rough for a single one. So the chance of one pair
 * blends it with a degree-corrected block model of the memory's communities, in the proportion that fits the window
 * best: one for pairs within a community, and one for pairs across.
 */
final class Expectation {
    private static final int FITTING_ROUNDS = 12;
    private static final int BLENDING_ROUNDS = 12;
    private static final double LEAST_BLEND = 0.05;

    /** The share of a row that is spread over everyone, which lets a person fit whose usual partners are all away. */
    private static final double SLACK = 0.01;

    private final Adjacency met;
    private final Adjacency expected;
    private final int[] community;
    private final double roughness;
    private final double[] inward;
    private final double[] outward;
    private final double[] inwardOf;
    private final double outwardTotal;
    private final float[] chances;

    /** Takes each of the graph's nodes' number in the memory, or -1. */
    Expectation(Graph graph, Memory memory, int[] numbers) {
        int people = memory.people().size();
        Communities communities =
                Communities.of(memory.pairs().habits(IntStream.range(0, people).toArray(), people));
        community = Arrays.stream(numbers)
                .map(number -> number < 0 ? -1 : communities.labels()[number])
                .toArray();

        int[] nodeOf = new int[people];
        Arrays.fill(nodeOf, -1);
        IntStream.range(0, numbers.length)
                .filter(node -> numbers[node] >= 0)
                .forEach(node -> nodeOf[numbers[node]] = node);
        met = among(graph.all(), numbers);
        expected = fit(byTenure(memory.pairs().habits(nodeOf, numbers.length), memory, numbers));
        roughness = contacts() * memory.squares() / (memory.contacts() * memory.contacts());

        inward = new double[numbers.length];
        outward = new double[numbers.length];
        inwardOf = new double[communities.count()];
        double[] across = new double[numbers.length];
        Switchers.addAcross(expected, community, across);
        double usualShare = (Vectors.sum(across) + 1) / (2 * contacts() + 2);
        for (int node = 0; node < numbers.length; node++) {
            if (community[node] >= 0) {
                double seen = memory.people().get(numbers[node]).degree();
                double share = across[node] / Math.max(1e-9, expected.strength(node));
                outward[node] = met.degree(node) * (seen * share + 5 * usualShare) / (seen + 5);
                inward[node] = met.degree(node) - outward[node];
                inwardOf[community[node]] += inward[node];
            }
        }
        outwardTotal = Arrays.stream(outward).sum();
        chances = blend();
    }

    /** The window's contacts among known people, each of weight 1. Nodes keep their numbers in the graph. */
    Adjacency met() {
        return met;
    }

    /** The expected counts of remembered pairs. Sums over many pairs are unbiased. */
    Adjacency expected() {
        return expected;
    }

    int contacts() {
        return met.neighbours().length / 2;
    }

    /** Each node's community in the memory, or -1 for a newcomer. Nobody writes to it. */
    int[] communities() {
        return community;
    }

    /** The variance of an expected count as a share of that of an observed one: high while the memory is short. */
    double roughness() {
        return roughness;
    }

    /** How likely an arc of {@link #met} was, as an expected count. */
    double chance(int arc) {
        return chances[arc];
    }

    /** The arcs between nodes whose numbers are not negative, each of weight 1. */
    private static Adjacency among(Adjacency all, int[] numbers) {
        if (Arrays.stream(numbers).allMatch(number -> number >= 0)) {
            return all.unweighted();
        }
        int[] offsets = new int[numbers.length + 1];
        int[] known = new int[all.neighbours().length];
        int size = 0;
        for (int node = 0; node < numbers.length; node++) {
            for (int arc = all.offsets()[node]; numbers[node] >= 0 && arc < all.offsets()[node + 1]; arc++) {
                if (numbers[all.neighbours()[arc]] >= 0) {
                    known[size++] = all.neighbours()[arc];
                }
            }
            offsets[node + 1] = size;
        }
        return new Adjacency(offsets, Arrays.copyOf(known, size), new double[0]);
    }

    /**
     * Scales up the counts of people who came lately, who have had less time to add them up. Otherwise staff would be
     * expected to meet each other rather than this week's patients.
     */
    private static Adjacency byTenure(Adjacency habits, Memory memory, int[] numbers) {
        double[] factors = new double[numbers.length];
        Arrays.setAll(
                factors,
                node -> numbers[node] < 0
                        ? 1
                        : memory.windows() / memory.people().get(numbers[node]).tenure());
        for (int node = 0; node < numbers.length; node++) {
            for (int arc = habits.offsets()[node]; arc < habits.offsets()[node + 1]; arc++) {
                double other = factors[habits.neighbours()[arc]];
                habits.weights()[arc] *= factors[node] > other ? factors[node] : other;
            }
        }
        return habits;
    }

    private Adjacency fit(Adjacency habits) {
        int n = habits.nodeCount();
        double[] usual = new double[n];
        Arrays.setAll(usual, node -> habits.strength(node) + SLACK);
        double total = Arrays.stream(usual).sum();
        double[] scale = new double[n];
        Arrays.setAll(scale, node -> met.degree(node) / usual[node] * Math.sqrt(total / (2 * contacts() + 1)));
        double[] pull = new double[n];
        for (int round = 0; round < FITTING_ROUNDS; round++) {
            habits.multiply(scale, pull, true);
            double anyone = SLACK * Vectors.dot(scale, usual) / total;
            // The square root is half a step: rows and columns share one scale, and a full step would oscillate.
            Arrays.setAll(
                    scale,
                    node -> scale[node] == 0
                            ? 0
                            : Math.sqrt(scale[node] * met.degree(node) / (pull[node] + anyone * usual[node])));
        }
        for (int node = 0; node < n; node++) {
            for (int arc = habits.offsets()[node]; arc < habits.offsets()[node + 1]; arc++) {
                habits.weights()[arc] *= (1 + SLACK) * scale[node] * scale[habits.neighbours()[arc]];
            }
        }
        return habits;
    }

    /** Fits the two proportions by expectation-maximisation, and returns the chance of each arc. */
    private float[] blend() {
        int arcs = met.neighbours().length;
        float[] byPair = new float[arcs];
        // Negative for an arc between communities.
        float[] byBlock = new float[arcs];
        for (int node = 0; node < met.nodeCount(); node++) {
            chancesOf(node, byPair, byBlock);
        }
        double[] blends = {0.5, 0.5};
        for (int round = 1; round < BLENDING_ROUNDS; round++) {
            blends = refit(blends, byPair, byBlock);
        }
        for (int arc = 0; arc < arcs; arc++) {
            double blend = blends[side(byBlock[arc])];
            byPair[arc] = (float) (blend * Math.abs(byBlock[arc]) + (1 - blend) * byPair[arc]);
        }
        return byPair;
    }

    private void chancesOf(int node, float[] byPair, float[] byBlock) {
        int known = expected.offsets()[node];
        for (int arc = met.offsets()[node]; arc < met.offsets()[node + 1]; arc++) {
            int other = met.neighbours()[arc];
            while (known < expected.offsets()[node + 1] && expected.neighbours()[known] < other) {
                known++;
            }
            boolean found = known < expected.offsets()[node + 1] && expected.neighbours()[known] == other;
            byPair[arc] = found ? (float) expected.weights()[known] : 0;
            byBlock[arc] = (float)
                    (community[node] == community[other]
                            ? inward[node] * inward[other] / inwardOf[community[node]]
                            : -outward[node] * outward[other] / outwardTotal);
        }
    }

    private static double[] refit(double[] blends, float[] byPair, float[] byBlock) {
        double within = 0.5;
        double across = 0.5;
        int crossing = 0;
        for (int arc = 0; arc < byPair.length; arc++) {
            int side = side(byBlock[arc]);
            double block = blends[side] * Math.abs(byBlock[arc]);
            double share = block / (block + (1 - blends[side]) * byPair[arc]);
            within += (1 - side) * share;
            across += side * share;
            crossing += side;
        }
        return new double[] {
            Math.max(LEAST_BLEND, within / (1 + byPair.length - crossing)),
            Math.max(LEAST_BLEND, across / (1 + crossing))
        };
    }

    private static int side(float byBlock) {
        return Float.floatToRawIntBits(byBlock) >>> 31;
    }
}
