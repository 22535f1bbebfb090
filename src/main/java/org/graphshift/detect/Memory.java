package org.graphshift.detect;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.graphshift.graph.Adjacency;
import org.graphshift.graph.Graph;

/**
 * Who has been meeting whom, as counts that fade. It ages only in windows with contacts, so a holiday erases nothing.
 * It forgets the faintest pairs beyond about ten days' worth of contacts, or five million, and with them people who
 * have left.
 *
 * @param people in the order of their ids, which numbers them in {@code pairs}
 * @param windows how many windows the recent counts stand for
 * @param contacts the edges of those windows
 * @param squares the same, with each window's weight squared: the variance of {@code contacts}
 */
record Memory(List<Person> people, Pairs pairs, double windows, double contacts, double squares) {
    static final Memory EMPTY = new Memory(List.of(), Pairs.NONE, 0, 0, 0);

    private static final int RECENT_HALF_LIFE_DAYS = 12;
    private static final int LASTING_HALF_LIFE_DAYS = 30;
    private static final double FAINTEST = 0.02;
    private static final int PAIRS_ALWAYS_KEPT = 10_000;
    private static final int MOST_PAIRS_KEPT = 5_000_000;

    /** What a window counts for that is to form no habits. */
    private static final double NO_HABIT = 1e-5;

    /** What all that came before a change still counts for, in windows. */
    private static final double BEFORE_A_CHANGE = 0.25;

    /**
     * One person's recent totals.
     *
     * @param lasting the windows in which they had a contact, in the lasting count of {@link Pairs}
     * @param present the same in the recent count
     * @param tenure the windows since they were first seen, present or not, in the recent count
     * @param degree their contacts in those windows
     * @param out the arcs that left them
     * @param in the arcs that reached them
     */
    record Person(String id, float lasting, float tenure, float present, float degree, float out, float in) {
        static Person unknown(String id) {
            return new Person(id, 0, 0, 0, 0, 0, 0);
        }

        /** False for someone seen only in windows that formed none. */
        boolean hasHabits() {
            return tenure > 500 * NO_HABIT;
        }

        private Person faded(float by, float lastingBy, float weight) {
            return new Person(
                    id, lasting * lastingBy, tenure * by + weight, present * by, degree * by, out * by, in * by);
        }

        private Person seen(Graph graph, int node, float weight) {
            return new Person(
                    id,
                    lasting + 1,
                    Math.max(tenure, weight),
                    present + weight,
                    degree + weight * graph.all().degree(node),
                    out + weight * graph.out().degree(node),
                    in + weight * graph.in().degree(node));
        }
    }

    /** Each of a graph's nodes' number here, or -1. */
    int[] numbers(Graph graph) {
        int[] numbers = new int[graph.nodeCount()];
        int next = 0;
        for (int node = 0; node < numbers.length; node++) {
            String id = graph.nodes().get(node);
            while (next < people.size() && people.get(next).id.compareTo(id) < 0) {
                next++;
            }
            numbers[node] = next < people.size() && people.get(next).id.equals(id) ? next : -1;
        }
        return numbers;
    }

    /** This memory after an ordinary window. A thin one, such as a weekend, says less of the usual, and counts less. */
    Memory plus(Graph graph, TimeScales scales) {
        double weight = windows == 0 ? 1 : Math.min(1, graph.edgeCount() * windows / contacts);
        return plus(graph, scales, weight, Math.pow(0.5, 1 / scales.windowsIn(RECENT_HALF_LIFE_DAYS, 5)));
    }

    /** This memory after a window that says nothing of habits. Those who met in it are no strangers any more. */
    Memory acquainted(Graph graph, TimeScales scales) {
        return windows == 0 ? this : plus(graph, scales, NO_HABIT, 1);
    }

    /** This memory after the first window of a change that stays. */
    Memory restartedAt(Graph graph, TimeScales scales) {
        return plus(graph, scales, 1, Math.min(1, BEFORE_A_CHANGE / windows));
    }

    private Memory plus(Graph graph, TimeScales scales, double weight, double fade) {
        double typicalEdges = Math.max(graph.edgeCount(), contacts / Math.max(1, windows));
        double faintest = faintest(
                Math.max(PAIRS_ALWAYS_KEPT, Math.min(MOST_PAIRS_KEPT, typicalEdges * scales.windowsIn(10, 10))));

        double lastingFade = Math.pow(0.5, 1 / scales.windowsIn(LASTING_HALF_LIFE_DAYS, 15));
        Roll roll = roll(graph, faintest, (float) weight, (float) fade, (float) lastingFade);
        Pairs.Builder merged =
                new Pairs.Builder(pairs.partners().length + graph.all().neighbours().length / 2);
        Adjacency met = graph.all();
        int oldRow = 0;
        int node = 0;
        for (int row = 0; row < roll.people.size(); row++) {
            while (oldRow < people.size() && roll.ofOld[oldRow] < row) {
                oldRow++;
            }
            boolean known = oldRow < people.size() && roll.ofOld[oldRow] == row;
            boolean here = node < graph.nodeCount() && roll.ofNode[node] == row;
            int pair = known ? pairs.offsets()[oldRow] : 0;
            int pairsEnd = known ? pairs.offsets()[oldRow + 1] : 0;
            int arc = here ? met.offsets()[node] : 0;
            int arcsEnd = here ? met.offsets()[++node] : 0;
            while (pair < pairsEnd || arc < arcsEnd) {
                int before = pair < pairsEnd ? roll.ofOld[pairs.partners()[pair]] : Integer.MAX_VALUE;
                int now = arc < arcsEnd ? roll.ofNode[met.neighbours()[arc]] : Integer.MAX_VALUE;
                double recent = before <= now ? fade * pairs.recent()[pair] : 0;
                double lasting = before <= now ? pairs.lasting()[pair] : 0;
                double logWeight = before <= now ? pairs.logWeight()[pair++] : 0;
                if (now <= before && now > row) {
                    double mean = (recent * logWeight + weight * Math.log(met.weights()[arc])) / (recent + weight);
                    merged.add(now, recent + weight, lastingFade * lasting + 1, mean);
                } else if (lasting > faintest) {
                    merged.add(before, recent, lastingFade * lasting, logWeight);
                }
                arc += now <= before ? 1 : 0;
            }
            merged.endRow();
        }
        return new Memory(
                List.copyOf(roll.people),
                merged.build(),
                fade * windows + weight,
                fade * contacts + weight * graph.edgeCount(),
                fade * fade * squares + weight * weight * graph.edgeCount());
    }

    /** The lasting count at or below which a pair is forgotten. */
    private double faintest(double pairsKept) {
        if (pairs.lasting().length <= 1.2 * pairsKept) {
            return FAINTEST;
        }
        float[] sorted = pairs.lasting().clone();
        Arrays.sort(sorted);
        return Math.max(FAINTEST, sorted[sorted.length - 1 - (int) pairsKept]);
    }

    /** The people of the next memory, and the numbers there of those of this one (-1 if forgotten) and of a graph. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Roll(List<Person> people, int[] ofOld, int[] ofNode) {}

    private Roll roll(Graph graph, double faintest, float weight, float fade, float lastingFade) {
        boolean[] remembered = new boolean[people.size()];
        for (int row = 0; row < remembered.length; row++) {
            for (int pair = pairs.offsets()[row]; pair < pairs.offsets()[row + 1]; pair++) {
                if (pairs.lasting()[pair] > faintest) {
                    remembered[row] = true;
                    remembered[pairs.partners()[pair]] = true;
                }
            }
        }
        Roll roll = new Roll(new ArrayList<>(), new int[people.size()], new int[graph.nodeCount()]);
        int old = 0;
        int node = 0;
        while (old < people.size() || node < graph.nodeCount()) {
            int order = old == people.size()
                    ? 1
                    : node == graph.nodeCount()
                            ? -1
                            : people.get(old).id.compareTo(graph.nodes().get(node));
            Person person = order <= 0
                    ? people.get(old).faded(fade, lastingFade, weight)
                    : Person.unknown(graph.nodes().get(node));
            boolean kept = order >= 0 || remembered[old];
            if (order <= 0) {
                roll.ofOld[old++] = kept ? roll.people.size() : -1;
            }
            if (order >= 0) {
                roll.ofNode[node] = roll.people.size();
                person = person.seen(graph, node++, weight);
            }
            if (kept) {
                roll.people.add(person);
            }
        }
        return roll;
    }
}
