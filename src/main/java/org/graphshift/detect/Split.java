package org.graphshift.detect;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.graphshift.detect.Finding.Departure;
import org.graphshift.graph.Adjacency;
import org.graphshift.measure.Communities;
import org.graphshift.measure.Lanczos;
import org.graphshift.measure.Vectors;
import org.jspecify.annotations.Nullable;

/**
 * Evidence that a community fell into two. Each is cut by the leading eigenvector of its observed less its expected
 * contacts, the cut is improved node by node, and the contacts across it are set against those expected.
 */
final class Split {
    private static final int SMALLEST_PART = 3;
    private static final int LANCZOS_STEPS = 12;
    private static final int PASSES = 2;

    /** What the best cut of a community in which nothing changed gains per person, and some more. */
    private static final double PRICE_PER_PERSON = 0.63;

    private static final double MAX_CHANCE = 0.9;

    private Split() {}

    static @Nullable Finding find(ChannelInput input) {
        Expectation model = input.expectation();
        int[] place = new int[input.size()];
        return Arrays.stream(Communities.members(model.communities()))
                .filter(members -> members.length >= 2 * SMALLEST_PART)
                .map(members -> cut(model, members, place))
                .max(Comparator.comparingDouble(Departure::gain))
                .orElse(null);
    }

    private static Departure cut(Expectation model, int[] members, int[] place) {
        IntStream.range(0, members.length).forEach(i -> place[members[i]] = i);
        Adjacency met = model.met().among(members, place);
        Adjacency expected = model.expected().among(members, place);
        double contacts = met.neighbours().length / 2.0;
        double scale = 2 * contacts / Math.max(1e-9, Vectors.sum(expected.weights()));
        Vectors.scale(expected.weights(), -scale);
        double[] side = sides(met.plus(expected));
        int[] first = IntStream.range(0, side.length)
                .filter(i -> side[i] > 0)
                .map(i -> members[i])
                .toArray();
        int[] second = IntStream.range(0, side.length)
                .filter(i -> side[i] < 0)
                .map(i -> members[i])
                .toArray();
        double observed = across(met, side);
        double usual = Math.max(0, -across(expected, side));
        boolean apart = observed < usual && Math.min(first.length, second.length) >= SMALLEST_PART;
        double odds = apart
                ? Odds.ofShare(observed, usual, contacts, model.roughness()) * certainty(expected, side, usual)
                : 0;
        return Departure.best(
                odds - PRICE_PER_PERSON * members.length,
                observed,
                usual,
                () -> new Description(
                        AlertKind.SPLIT,
                        "A group of about " + members.length + " people has split into two, of " + first.length
                                + " and " + second.length + ", with "
                                + Words.against(observed, "contacts between them", usual),
                        "contacts between the two parts",
                        Mixing.across(model, first, second, false)));
    }

    /**
     * By how much Poisson odds understate a fall in the contacts across a cut. A pair has an edge or has none, so one that
     * meets with chance p stays apart with chance 1 - p, not exp(-p). That matters in a small group, where all meet daily.
     */
    private static double certainty(Adjacency negatedExpected, double[] side, double usual) {
        double[] logApart = Arrays.stream(negatedExpected.weights())
                .map(negated -> Math.log1p(Math.max(-MAX_CHANCE, negated)))
                .toArray();
        double surprise =
                -across(new Adjacency(negatedExpected.offsets(), negatedExpected.neighbours(), logApart), side);
        return usual > 0 ? Math.max(1, surprise / usual) : 1;
    }

    /** 1 or -1 for each node, such that much of the residual lies within the sides. */
    private static double[] sides(Adjacency residual) {
        double[] start = new double[residual.nodeCount()];
        Arrays.setAll(start, i -> Math.sin(1.0 + (double) i * i));
        double[] side = new Lanczos((x, y) -> residual.multiply(x, y, true), start, LANCZOS_STEPS).vector(0);
        for (int pass = 0; pass < PASSES; pass++) {
            for (int node = 0; node < side.length; node++) {
                double pull = 0;
                for (int arc = residual.offsets()[node]; arc < residual.offsets()[node + 1]; arc++) {
                    pull += residual.weights()[arc] * Math.signum(side[residual.neighbours()[arc]]);
                }
                side[node] = pull < 0 ? -1 : 1;
            }
        }
        return side;
    }

    private static double across(Adjacency arcs, double[] side) {
        double[] product = new double[side.length];
        double total =
                IntStream.range(0, side.length).mapToDouble(arcs::strength).sum();
        arcs.multiply(side, product, true);
        return (total - Vectors.dot(side, product)) / 4;
    }
}
