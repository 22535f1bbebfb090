package org.graphshift.detect;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.graphshift.detect.Description.Participants;
import org.graphshift.detect.Finding.Departure;
import org.graphshift.graph.Adjacency;
import org.graphshift.measure.NearestFirst;

/**
 * Evidence that people who seldom meet all met each other. Each contact weighs as much as it was unexpected. People
 * are peeled off, the least weight first (Charikar 2000), and the set along the way that "all of these meet with one
 * chance" explains best is the gathering. Takes O(edges × log nodes).
 */
final class Gathering {
    /** A contact at least this likely says nothing either way. */
    private static final double FAMILIAR = 0.15;

    /** The chance given to a newcomer's contacts, who has no habits to break. */
    private static final double NEWCOMER = 0.05;

    /** The least chance of a recent arrival's contacts, which dwindles as their habits become known. */
    private static final double RECENT_ARRIVAL = 0.12;

    /** The least chance that each meeting in the lasting memory leaves, whatever has changed since. */
    private static final double PER_MEETING = 0.05;

    private static final int FEWEST_GUESTS = 4;

    private final Adjacency met;
    private final double[] surprise;
    private final boolean[] gone;
    private final double[] weight;

    private Gathering(ChannelInput input) {
        met = input.graph().all();
        surprise = surprises(input);
        gone = new boolean[input.size()];
        weight = new double[input.size()];
        Arrays.setAll(weight, new Adjacency(met.offsets(), met.neighbours(), surprise)::strength);
    }

    static Finding find(ChannelInput input) {
        return new Gathering(input).peel(1 + input.expectation().roughness());
    }

    /** Minus the log of each arc's chance had nobody been busier than usual; 0 if it is familiar. */
    private static double[] surprises(ChannelInput input) {
        Adjacency all = input.graph().all();
        Adjacency known = input.expectation().met();
        double[] calm = new double[input.size()];
        Arrays.setAll(calm, node -> Math.min(1, (input.usualDegree()[node] + 1) / (all.degree(node) + 1)));
        double[] least = new double[calm.length];
        Arrays.setAll(least, node -> RECENT_ARRIVAL * input.novelty(node));
        double[] surprise = new double[all.neighbours().length];
        for (int node = 0; node < calm.length; node++) {
            int next = known.offsets()[node];
            for (int arc = all.offsets()[node]; arc < all.offsets()[node + 1]; arc++) {
                int other = all.neighbours()[arc];
                boolean isKnown = next < known.offsets()[node + 1] && known.neighbours()[next] == other;
                double chance = isKnown ? input.expectation().chance(next++) * (calm[node] * calm[other]) : NEWCOMER;
                chance = Math.max(chance, Math.max(least[node], least[other]));
                int pair = input.pairs()[arc];
                chance = Math.max(
                        chance,
                        pair < 0 ? 0 : PER_MEETING * input.memory().pairs().lasting()[pair]);
                surprise[arc] = chance < FAMILIAR ? -Math.log(chance) : 0;
            }
        }
        return surprise;
    }

    /** The gain is divided by the doubt, since a short memory makes strangers of acquaintances. */
    private Departure peel(double doubt) {
        int n = gone.length;
        NearestFirst queue = new NearestFirst(n);
        IntStream.range(0, n).forEach(node -> queue.offer(node, weight[node]));
        double total = Arrays.stream(weight).sum() / 2;
        long unexpected = Arrays.stream(surprise).filter(each -> each > 0).count() / 2;
        long familiar = surprise.length / 2 - unexpected;
        int[] order = new int[n];
        int bestSize = n;
        double bestGain = -Math.log(n + 1.0) * FEWEST_GUESTS;
        for (int size = n; size > 0; size--) {
            double gain = gain(size, total, unexpected, familiar);
            if (gain > bestGain) {
                bestGain = gain;
                bestSize = size;
            }
            int node = queue.poll();
            gone[node] = true;
            order[size - 1] = node;
            for (int arc = met.offsets()[node]; arc < met.offsets()[node + 1]; arc++) {
                int other = met.neighbours()[arc];
                if (!gone[other] && surprise[arc] == 0) {
                    familiar--;
                } else if (!gone[other]) {
                    unexpected--;
                    total -= surprise[arc];
                    weight[other] -= surprise[arc];
                    queue.offer(other, weight[other]);
                }
            }
        }
        return describe(Arrays.copyOf(order, bestSize), bestGain / doubt);
    }

    private double gain(int size, double total, long unexpected, long familiar) {
        double pairs = size * (size - 1.0) / 2 - familiar;
        double share = unexpected / (pairs + 0.5);
        if (size < FEWEST_GUESTS || share < 2 * FAMILIAR) {
            return Double.NEGATIVE_INFINITY;
        }
        return total
                + unexpected * Math.log(share)
                + (pairs - unexpected) * Math.log1p(-share)
                - Odds.choices(gone.length, size);
    }

    private Departure describe(int[] guests, double gain) {
        boolean[] invited = new boolean[gone.length];
        Arrays.stream(guests).forEach(node -> invited[node] = true);
        double[] strangers = new double[gone.length];
        double observed = 0;
        double chances = 0;
        for (int node : guests) {
            for (int arc = met.offsets()[node]; arc < met.offsets()[node + 1]; arc++) {
                if (invited[met.neighbours()[arc]]) {
                    observed += 0.5;
                    strangers[node] += surprise[arc] > 0 ? 1 : 0;
                    chances += surprise[arc] > 0 ? Math.exp(-surprise[arc]) / 2 : 0;
                }
            }
        }
        double unexpected = Arrays.stream(strangers).sum() / 2;
        double familiar = observed - unexpected;
        double pairs = guests.length * (guests.length - 1.0) / 2;
        double usual = familiar + (pairs - familiar) * chances / Math.max(1, unexpected);
        String contacts = Words.against(observed, "contacts among them", usual);
        return Departure.best(
                gain,
                observed,
                usual,
                () -> new Description(
                        AlertKind.GATHERING,
                        "About " + guests.length + " people who seldom meet came together, with " + contacts,
                        "contacts among those who gathered",
                        Participants.of(
                                Arrays.stream(guests),
                                node -> strangers[node],
                                node -> "met " + Words.count(strangers[node]) + " of the others unexpectedly")));
    }
}
