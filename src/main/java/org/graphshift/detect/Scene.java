package org.graphshift.detect;

import java.util.Arrays;
import java.util.List;
import org.graphshift.graph.Graph;

/**
 * All that a {@link Channel} may look at: a window with contacts, and what went before it.
 *
 * @param numbers each node's number in the memory, or -1 for a newcomer
 * @param usualDegree how many contacts each node would have had, on a window as busy as this one
 * @param like the like windows since the last change that stayed, newest first
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Scene(
        Observation now,
        List<Grouping> groupings,
        Memory memory,
        int[] numbers,
        Expectation expectation,
        double[] usualDegree,
        List<Reading> like) {

    /** How many windows of an average person are added to each person's own. */
    static final double PRIOR_WINDOWS = 0.5;

    /** No one's contacts count for more than this many times their usual in how busy a window is. */
    private static final double BUSIEST = 2.5;

    static Scene of(Observation now, List<Grouping> groupings, Memory memory, List<Reading> like) {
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
        return new Scene(now, groupings, memory, numbers, new Expectation(graph, memory, withHabits), usual, like);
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
        return Math.max(0, 1 - person(node).tenure() / memory.windows());
    }

    /** The place of two nodes among the memory's pairs; negative if they are not known to have met. */
    int pair(int a, int b) {
        return memory.pairs().find(numbers[a], numbers[b]);
    }

    private static Memory.Person person(Memory memory, int number) {
        return number < 0 ? Memory.Person.unknown("") : memory.people().get(number);
    }
}
