package org.graphshift.graph;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * An immutable graph without self-loops or parallel edges. Nodes are numbered in the order of their ids, so the same
 * edges give the same arrays in whatever order they came. Weights are always kept; {@link #weighted()} says whether
 * measures use them.
 */
public final class Graph {
    /** What is stored of a graph; the other adjacencies follow from it. */
    public record Stored(
            List<String> nodes, boolean directed, boolean weighted, Adjacency out, Attributes attributes) {}

    private final Stored stored;
    private final Adjacency in;
    private final Adjacency all;

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    Graph(Stored stored) {
        this.stored = stored;
        this.in = stored.directed ? stored.out.reversed() : stored.out;
        this.all = stored.directed ? stored.out.plus(in) : stored.out;
    }

    @JsonValue
    Stored stored() {
        return stored;
    }

    /** The ids, ascending. A node's number is its place here. */
    public List<String> nodes() {
        return stored.nodes;
    }

    public int nodeCount() {
        return stored.nodes.size();
    }

    public int edgeCount() {
        return stored.out.neighbours().length / (stored.directed ? 1 : 2);
    }

    /** A node's number, or a negative number if it is absent. */
    public int indexOf(String node) {
        return Collections.binarySearch(stored.nodes, node);
    }

    public boolean directed() {
        return stored.directed;
    }

    public boolean weighted() {
        return stored.weighted;
    }

    /** Whom each node points to; in an undirected graph, all its neighbours. */
    public Adjacency out() {
        return stored.out;
    }

    /** Who points to each node; in an undirected graph, all its neighbours. */
    public Adjacency in() {
        return in;
    }

    /** Neighbours in either direction, each once, with the weights of both directions added. */
    public Adjacency all() {
        return all;
    }

    public Attributes attributes() {
        return stored.attributes;
    }

    /** The same nodes and arcs, with each weight replaced. */
    public Graph reweighted(DoubleUnaryOperator change) {
        double[] weights = out().weights().clone();
        for (int arc = 0; arc < weights.length; arc++) {
            weights[arc] = change.applyAsDouble(weights[arc]);
        }
        Adjacency out = new Adjacency(out().offsets(), out().neighbours(), weights);
        return new Graph(new Stored(nodes(), directed(), weighted(), out, attributes()));
    }

    /** The graph among some of the nodes. */
    public Graph among(IntPredicate keep) {
        int[] kept = IntStream.range(0, nodeCount()).filter(keep).toArray();
        int[] renumbered = new int[nodeCount()];
        for (int i = 0; i < kept.length; i++) {
            renumbered[kept[i]] = i;
        }
        return new Graph(new Stored(
                Arrays.stream(kept).mapToObj(stored.nodes::get).toList(),
                directed(),
                weighted(),
                out().among(kept, renumbered),
                attributes().among(kept)));
    }
}
