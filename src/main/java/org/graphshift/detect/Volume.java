package org.graphshift.detect;

import org.graphshift.detect.Description.Participants;
import org.graphshift.detect.Finding.Level;
import org.graphshift.graph.Graph;

/** Evidence from how much there is of a window. It is the only kind that an empty window has. */
final class Volume {
    /** How much any real network varies, however large its counts. */
    private static final double LEAST_NOISE = 0.04;

    private static final double FEWEST = 10;

    private Volume() {}

    /** The relative noise of a count, given the logarithm of its usual size. */
    static double noise(double usualValue) {
        return Math.sqrt(Math.exp(-usualValue) + LEAST_NOISE * LEAST_NOISE);
    }

    static Finding contacts(Graph graph) {
        int edges = graph.edgeCount();
        return Level.count(edges, usual -> {
            String expected = Words.number(Math.rint(usual));
            AlertKind kind =
                    edges == 0 ? AlertKind.SILENCE : collapsed(edges, usual) ? AlertKind.COLLAPSE : AlertKind.VOLUME;
            String summary = switch (kind) {
                case SILENCE ->
                    "No contacts were recorded where about " + expected
                            + " are usual: a sensor or its feed may be down";
                case COLLAPSE ->
                    "Only " + Words.contacts(edges) + (edges == 1 ? " was" : " were") + " recorded where about "
                            + expected + " are usual: sensors may be down, or people away";
                default -> "The number of contacts " + Words.moved(edges, usual);
            };
            return new Description(kind, summary, "contacts", Participants.NOBODY);
        });
    }

    static Finding people(Graph graph) {
        int nodes = graph.nodeCount();
        return Level.count(
                nodes,
                usual -> new Description(
                        AlertKind.VOLUME,
                        "The number of people present " + Words.moved(nodes, usual),
                        "people",
                        Participants.NOBODY));
    }

    /** Whether either count is large enough for the difference to say anything. */
    static boolean counts(Finding.Departure volume) {
        return Math.max(volume.observed(), volume.usual()) >= FEWEST;
    }

    static boolean collapsed(double observed, double usual) {
        return usual >= FEWEST && observed < usual / 2;
    }
}
