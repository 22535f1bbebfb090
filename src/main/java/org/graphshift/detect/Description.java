package org.graphshift.detect;

import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * A channel's account of a change.
 *
 * @param summary a sentence without its full stop, which holds no node id
 * @param measure what the observed and usual values are of
 */
record Description(AlertKind kind, String summary, String measure, Participants participants) {

    /**
     * The people in a description.
     *
     * @param nodes most involved first
     */
    record Participants(List<Integer> nodes, IntToDoubleFunction score, IntFunction<String> why) {
        static final Participants NOBODY = new Participants(List.of(), node -> 0, node -> "");

        static Participants of(IntStream nodes, IntToDoubleFunction score, IntFunction<String> why) {
            return new Participants(
                    nodes.boxed()
                            .sorted(Comparator.comparingDouble(node -> -score.applyAsDouble(node)))
                            .toList(),
                    score,
                    why);
        }

        /** The nodes with the highest positive scores, for a change that has no clear edge. */
        static Participants leading(double[] scores, IntFunction<String> why) {
            Participants all =
                    of(IntStream.range(0, scores.length).filter(node -> scores[node] > 0), node -> scores[node], why);
            return new Participants(all.nodes.stream().limit(10).toList(), all.score, why);
        }
    }
}
