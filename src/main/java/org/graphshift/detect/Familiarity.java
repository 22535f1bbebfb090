package org.graphshift.detect;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.graphshift.detect.Description.Participants;
import org.graphshift.detect.Finding.Level;
import org.graphshift.graph.Adjacency;

/** Evidence from how well the whole window matches the lasting memory of who is there and who meets whom. */
final class Familiarity {
    /** The lasting count at which a pair is half familiar. */
    private static final double HALF = 0.7;

    /** The lasting count at which a person is half a regular. */
    private static final double REGULAR = 2;

    private Familiarity() {}

    /**
     * The share of contacts between people who seldom or never meet. Those of a busy person count for less each, since
     * they are one person's doing.
     */
    static Finding strangers(ChannelInput input) {
        Adjacency all = input.graph().all();
        double[] strange = new double[input.size()];
        double sum = 0;
        double total = 0;
        double squares = 0;
        for (int node = 0; node < strange.length; node++) {
            for (int arc = all.offsets()[node]; arc < all.offsets()[node + 1]; arc++) {
                int other = all.neighbours()[arc];
                double strangeness = strangeness(input, arc);
                double weight = 1 / Math.sqrt(Math.max(all.degree(node), all.degree(other)));
                strange[node] += strangeness;
                sum += weight * strangeness;
                total += weight;
                squares += weight * weight;
            }
        }
        double share = sum / total;
        // Each contact was seen from both ends, but is also less noisy than one that is either strange or not.
        return Level.share(share, 1.3 * total * total / squares, usual -> {
            double[] parts = new double[strange.length];
            Arrays.setAll(parts, node -> (strange[node] - usual * all.degree(node)) / Math.sqrt(all.degree(node) + 1));
            return new Description(
                    AlertKind.RESHUFFLE,
                    "Who meets whom has changed: the share of contacts between people who seldom meet "
                            + Words.movedShare(share, usual),
                    "share of contacts between people who seldom meet",
                    Participants.leading(parts, node -> why(input, node, strange[node])));
        });
    }

    /** The largest share of those present that one person met without knowing them well. */
    static Finding reach(ChannelInput input) {
        Adjacency all = input.graph().all();
        int widest = 0;
        double most = 0;
        for (int node = 0; node < input.size(); node++) {
            double strange = 0;
            for (int arc = all.offsets()[node]; all.degree(node) > most && arc < all.offsets()[node + 1]; arc++) {
                strange += strangeness(input, arc);
            }
            widest = strange > most ? node : widest;
            most = Math.max(most, strange);
        }
        double share = most / (input.size() - 1);
        double strangers = most;
        Participants participants =
                Participants.of(IntStream.of(widest), all::degree, node -> why(input, node, strangers));
        return Level.share(
                share,
                2.0 * input.size(),
                usual -> new Description(
                        AlertKind.HUBS,
                        "One person had unfamiliar contacts with " + Words.percent(share)
                                + " of those present, where the most is usually " + Words.percent(usual),
                        "largest share of those present that one person met unfamiliarly",
                        participants));
    }

    /** The share of those present who are seldom or never there. */
    static Finding newcomers(ChannelInput input) {
        double[] novelty = new double[input.size()];
        Arrays.setAll(novelty, node -> novelty(input, node));
        double share = Arrays.stream(novelty).average().orElseThrow();
        return Level.share(
                share,
                3.0 * input.size(),
                usual -> new Description(
                        AlertKind.TURNOVER,
                        "Other people are present than before: the share who are new or seldom there "
                                + Words.movedShare(share, usual),
                        "share of people who are new or seldom there",
                        Participants.of(
                                IntStream.range(0, novelty.length).filter(node -> novelty[node] > 0.5),
                                node -> novelty[node] * input.graph().all().degree(node),
                                node -> (input.numbers()[node] < 0 ? "new" : "seldom there") + ", with "
                                        + Words.contacts(input.graph().all().degree(node)))));
    }

    /** From 1 for a newcomer, towards 0 for a regular. */
    private static double novelty(ChannelInput input, int node) {
        return REGULAR / (REGULAR + input.person(node).lasting());
    }

    /** From 1 for two who have never met, towards 0 for two who often do. */
    private static double strangeness(ChannelInput input, int arc) {
        int pair = input.pairs()[arc];
        return pair < 0 ? 1 : HALF / (HALF + input.memory().pairs().lasting()[pair]);
    }

    private static String why(ChannelInput input, int node, double strangers) {
        return Words.contacts(input.graph().all().degree(node)) + ", " + Math.round(strangers) + " of them unfamiliar";
    }
}
