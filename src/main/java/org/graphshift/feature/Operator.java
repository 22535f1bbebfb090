package org.graphshift.feature;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.graphshift.graph.Adjacency;
import org.graphshift.graph.Graph;

/** A summary of a feature over each node's neighbours, whatever the weights. No neighbours give 0. */
public record Operator(Summary summary, Side side) {

    /** How the neighbours' values are combined. */
    public enum Summary {
        MEAN("mean"),
        SUM("total"),
        /** Floored at 0. */
        MAX("highest"),
        L2("root-sum-square");

        private final String words;

        Summary(String words) {
            this.words = words;
        }
    }

    /** Which neighbours count. */
    public enum Side {
        ALL("", "contacts"),
        IN("_in", "incoming contacts"),
        OUT("_out", "outgoing contacts");

        private final String suffix;
        private final String words;

        Side(String suffix, String words) {
            this.suffix = suffix;
            this.words = words;
        }

        Adjacency of(Graph graph) {
            return switch (this) {
                case ALL -> graph.all();
                case IN -> graph.in();
                case OUT -> graph.out();
            };
        }
    }

    /** The operators that apply to a kind of graph, in the order in which DeepGL tries them. */
    static List<Operator> all(boolean directed) {
        return Arrays.stream(Summary.values())
                .flatMap(summary -> Arrays.stream(Side.values())
                        .filter(side -> directed || side == Side.ALL)
                        .map(side -> new Operator(summary, side)))
                .toList();
    }

    String label() {
        return summary.name().toLowerCase(Locale.ROOT) + side.suffix;
    }

    String summaryWords() {
        return summary.words;
    }

    String sideWords() {
        return side.words;
    }
}
