package org.graphshift.detect;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.graphshift.detect.Finding.Level;
import org.graphshift.detect.Story.Cast;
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
    static Finding strangers(Scene scene) {
        Adjacency all = scene.graph().all();
        double[] strange = new double[scene.size()];
        double sum = 0;
        double total = 0;
        double squares = 0;
        for (int node = 0; node < strange.length; node++) {
            for (int arc = all.offsets()[node]; arc < all.offsets()[node + 1]; arc++) {
                int other = all.neighbours()[arc];
                double strangeness = strangeness(scene, arc);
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
            return new Story(
                    AlertKind.RESHUFFLE,
                    "Who meets whom has changed: the share of contacts between people who seldom meet "
                            + Words.movedShare(share, usual),
                    "share of contacts between people who seldom meet",
                    Cast.leading(parts, node -> why(scene, node, strange[node])));
        });
    }

    /** The largest share of those present that one person met without knowing them well. */
    static Finding reach(Scene scene) {
        Adjacency all = scene.graph().all();
        int widest = 0;
        double most = 0;
        for (int node = 0; node < scene.size(); node++) {
            double strange = 0;
            for (int arc = all.offsets()[node]; all.degree(node) > most && arc < all.offsets()[node + 1]; arc++) {
                strange += strangeness(scene, arc);
            }
            widest = strange > most ? node : widest;
            most = Math.max(most, strange);
        }
        double share = most / (scene.size() - 1);
        double strangers = most;
        Cast cast = Cast.of(IntStream.of(widest), all::degree, node -> why(scene, node, strangers));
        return Level.share(
                share,
                2.0 * scene.size(),
                usual -> new Story(
                        AlertKind.HUBS,
                        "One person had unfamiliar contacts with " + Words.percent(share)
                                + " of those present, where the most is usually " + Words.percent(usual),
                        "largest share of those present that one person met unfamiliarly",
                        cast));
    }

    /** The share of those present who are seldom or never there. */
    static Finding newcomers(Scene scene) {
        double[] novelty = new double[scene.size()];
        Arrays.setAll(novelty, node -> novelty(scene, node));
        double share = Arrays.stream(novelty).average().orElseThrow();
        return Level.share(
                share,
                3.0 * scene.size(),
                usual -> new Story(
                        AlertKind.TURNOVER,
                        "Other people are present than before: the share who are new or seldom there "
                                + Words.movedShare(share, usual),
                        "share of people who are new or seldom there",
                        Cast.of(
                                IntStream.range(0, novelty.length).filter(node -> novelty[node] > 0.5),
                                node -> novelty[node] * scene.graph().all().degree(node),
                                node -> (scene.numbers()[node] < 0 ? "new" : "seldom there") + ", with "
                                        + Words.contacts(scene.graph().all().degree(node)))));
    }

    /** From 1 for a newcomer, towards 0 for a regular. */
    private static double novelty(Scene scene, int node) {
        return REGULAR / (REGULAR + scene.person(node).lasting());
    }

    /** From 1 for two who have never met, towards 0 for two who often do. */
    private static double strangeness(Scene scene, int arc) {
        int pair = scene.pairs()[arc];
        return pair < 0 ? 1 : HALF / (HALF + scene.memory().pairs().lasting()[pair]);
    }

    private static String why(Scene scene, int node, double strangers) {
        return Words.contacts(scene.graph().all().degree(node)) + ", " + Math.round(strangers) + " of them unfamiliar";
    }
}
