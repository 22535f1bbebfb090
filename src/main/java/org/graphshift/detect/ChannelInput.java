package org.graphshift.detect;

import java.util.Arrays;
import java.util.List;
import org.graphshift.graph.Graph;

/**
 * All that a {@link Channel} may look at: a window with contacts, and what went before it.
 *
 * @param numbers each node's number in the memory, or -1 for a newcomer
 * @param pairs for each arc in either direction, its place among the memory's pairs, or -1 if the two never met
 * @param settled each node's community in the memory, or -1 for newcomers and {@link Switchers}
 * @param usualDegree how many contacts each node would have had, on a window as busy as this one
 * @param like the like windows since the last change that stayed, newest first
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record ChannelInput(
        Observation now,
        List<Grouping> groupings,
        Memory memory,
        int[] numbers,
        int[] pairs,
        Expectation expectation,
        int[] settled,
        double[] usualDegree,
        List<Reading> like) {

    /** How many windows of an average person are added to each person's own. */
    static final double PRIOR_WINDOWS = 0.5;

    /** No one's contacts count for more than this many times their usual in how busy a window is. */
    private static final double BUSIEST = 2.5;

    static ChannelInput of(Observation now, List<Grouping> groupings, Memory memory, List<Reading> like) {
        Graph graph = now.graph();
        int[] numbers = memory.numbers(graph);
        double average = 2.0 * graph.edgeCount() / graph.nodeCount();
        double[] usual = new double[numbers.length];
        double total = 0;
        for (int node = 0; node < usual.length; node++) {
            Memory.Person person = person(memory, numbers[node]);
            usual[node] = (person.degree() + PRIOR_WINDOWS * average) / (person.present() + PRIOR_WINDOWS);
            total += usual[node];
        }
        double roughly = 2 * graph.edgeCount() / total;
        double capped = 0;
        for (int node = 0; node < usual.length; node++) {
            capped += Math.min(graph.all().degree(node), BUSIEST * roughly * usual[node]);
        }
        for (int node = 0; node < usual.length; node++) {
            usual[node] *= capped / total;
        }
        int[] withHabits = Arrays.stream(numbers)
                .map(number -> person(memory, number).hasHabits() ? number : -1)
                .toArray();
        Expectation model = new Expectation(graph, memory, withHabits);
        int[] settled = Switchers.without(model, node -> novelty(memory, numbers[node]), model.communities());
        return new ChannelInput(
                now,
                groupings,
                memory,
                numbers,
                memory.pairs().ofArcs(graph.all(), numbers),
                model,
                settled,
                usual,
                like);
    }

    Graph graph() {
        return now.graph();
    }

    int size() {
        return numbers.length;
    }

    Memory.Person person(int node) {
        return person(memory, numbers[node]);
    }

    /** From 1 for a newcomer to 0 for someone who has been known for all the time that the memory spans. */
    double novelty(int node) {
        return novelty(memory, numbers[node]);
    }

    private static double novelty(Memory memory, int number) {
        return Math.max(0, 1 - person(memory, number).tenure() / memory.windows());
    }

    private static Memory.Person person(Memory memory, int number) {
        return number < 0 ? Memory.Person.unknown("") : memory.people().get(number);
    }
}
