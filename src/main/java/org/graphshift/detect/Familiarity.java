package org.graphshift.detect;

import java.util.Arrays;
import org.graphshift.detect.Finding.Level;
import org.graphshift.detect.Story.Cast;
import org.graphshift.graph.Adjacency;
import org.graphshift.graph.Graph;

/** Evidence from how well the whole window matches the lasting memory of who is there and who meets whom. */
final class Familiarity {
    /** The lasting count at which a pair is half familiar. */
    private static final double HALF = 0.3;

    private Familiarity() {}

    /** The share of contacts between people who seldom or never meet. */
    static Finding strangers(Scene scene) {
        Graph graph = scene.graph();
        Adjacency all = graph.all();
        double[] strange = new double[scene.size()];
        for (int node = 0; node < strange.length; node++) {
            for (int arc = all.offsets()[node]; arc < all.offsets()[node + 1]; arc++) {
                int pair = scene.pair(node, all.neighbours()[arc]);
                strange[node] +=
                        pair < 0 ? 1 : HALF / (HALF + scene.memory().pairs().lasting()[pair]);
            }
        }
        double share = Arrays.stream(strange).sum() / all.neighbours().length;
        return Level.share(share, 2.0 * graph.edgeCount(), usual -> {
            double[] parts = new double[strange.length];
            Arrays.setAll(parts, node -> (strange[node] - usual * all.degree(node)) / Math.sqrt(all.degree(node) + 1));
            return new Story(
                    AlertKind.RESHUFFLE,
                    "Who meets whom has changed: the share of contacts between people who seldom meet "
                            + Words.movedShare(share, usual),
                    "share of contacts between people who seldom meet",
                    Cast.leading(
                            parts,
                            node -> Words.count(strange[node]) + " of " + all.degree(node)
                                    + " contacts were unfamiliar"));
        });
    }

    /** The share of those present who were not in the memory. */
    static Finding newcomers(Scene scene) {
        double[] degrees = new double[scene.size()];
        Arrays.setAll(
                degrees, node -> scene.numbers()[node] < 0 ? scene.graph().all().degree(node) : 0);
        double share =
                Arrays.stream(scene.numbers()).filter(number -> number < 0).count() / (double) scene.size();
        // The arcsine takes the step from no newcomer to one for two deviations; half the cases make up for it.
        return Level.share(
                share,
                scene.size() / 2.0,
                usual -> new Story(
                        AlertKind.TURNOVER,
                        "Many people are new: their share of those present " + Words.movedShare(share, usual),
                        "share of people who are new",
                        Cast.leading(degrees, node -> "new, with " + Words.count(degrees[node]) + " contacts")));
    }
}
