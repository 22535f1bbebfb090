package org.graphshift.detect;

import java.util.Comparator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.graphshift.graph.Adjacency;

/**
 * The few recent arrivals who have changed sides, as a patient does who is moved to another ward. All of such a person's
 * contacts are out of place at once, which would pass for many independent signs that the groups mix. So they are left
 * to the channels that look at persons.
 */
final class Switchers {
    /** Many more are a change in the groups after all. */
    private static final int MOST = 3;

    private static final double LEAST_CONTACTS = 2;
    private static final double LEAST_SHARE = 0.3;

    /** Someone who has long been there and changes sides is news. */
    private static final double LEAST_NOVELTY = 0.3;

    private Switchers() {}

    /** Each node's label, or -1 for those furthest from the contacts that were expected outside their own. */
    static int[] without(Expectation model, IntToDoubleFunction novelty, int[] labels) {
        double[] seen = new double[labels.length];
        double[] due = new double[labels.length];
        addAcross(model.met(), labels, seen);
        addAcross(model.expected(), labels, due);
        int[] settled = labels.clone();
        IntStream.range(0, labels.length)
                .filter(node -> Math.abs(seen[node] - due[node])
                        >= Math.max(LEAST_CONTACTS, LEAST_SHARE * model.met().degree(node)))
                .filter(node -> novelty.applyAsDouble(node) >= LEAST_NOVELTY)
                .boxed()
                .sorted(Comparator.comparingDouble(node -> -Math.abs(seen[node] - due[node])))
                .limit(MOST)
                .forEach(node -> settled[node] = -1);
        return settled;
    }

    /** Adds up each node's arcs to other labels, and returns the weight of all arcs among nodes that have a label. */
    static double addAcross(Adjacency arcs, int[] labels, double[] across) {
        double total = 0;
        for (int node = 0; node < labels.length; node++) {
            int own = labels[node];
            double sum = 0;
            for (int arc = arcs.offsets()[node], end = own < 0 ? 0 : arcs.offsets()[node + 1]; arc < end; arc++) {
                int other = labels[arcs.neighbours()[arc]];
                if (other >= 0) {
                    total += arcs.weight(arc);
                    // No processor can guess whether an arc crosses, so this is no branch.
                    sum += Integer.signum(other ^ own) * arcs.weight(arc);
                }
            }
            across[node] += sum;
        }
        return total;
    }
}
