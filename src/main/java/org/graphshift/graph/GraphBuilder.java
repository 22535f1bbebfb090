package org.graphshift.graph;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.graphshift.event.NodeNumbers;

/** Collects edges into a {@link Graph}, in memory that grows with the distinct edges and not with their repeats. */
public final class GraphBuilder {
    private final boolean directed;
    private final boolean weighted;
    private final NodeNumbers nodes = new NodeNumbers();
    private final BitSet keptAlone = new BitSet();
    private final LongIntHashMap edgeNumbers = new LongIntHashMap();
    private final IntArrayList sources = new IntArrayList();
    private final IntArrayList targets = new IntArrayList();
    private final EdgeTotals totals = new EdgeTotals();

    public GraphBuilder(boolean directed, boolean weighted) {
        this.directed = directed;
        this.weighted = weighted;
    }

    /** Adds a node that stays in the graph even without an edge. */
    public GraphBuilder addNode(String node) {
        keptAlone.set(number(node));
        return this;
    }

    /** Adds to an edge's weight. Of a self-loop only the node is kept. */
    public GraphBuilder addEdge(String source, String target, double weight) {
        if (source.equals(target)) {
            return addNode(source);
        }
        addEdge(number(source), number(target), weight, 0);
        return this;
    }

    /** A view of the nodes added so far. */
    public Set<String> nodes() {
        return Collections.unmodifiableSet(nodes);
    }

    public Graph build() {
        return build(node -> Map.of());
    }

    public Graph build(Function<String, Map<String, String>> attributesOf) {
        return numbered(edge -> true, attributesOf).reweighted(edge -> totals.weight((int) edge));
    }

    /** This builder's number for a node, which is not its number in the graph. */
    int number(String node) {
        return nodes.number(node);
    }

    String id(int number) {
        return nodes.id(number);
    }

    /** Adds an event to the edge between two different nodes, and returns the edge's number; they count up from 0. */
    int addEdge(int source, int target, double weight, long millis) {
        int from = directed ? source : Math.min(source, target);
        int to = directed ? target : Math.max(source, target);
        long pair = (long) from << 32 | to;
        int slot = edgeNumbers.indexOf(pair);
        int edge = slot < 0 ? sources.size() : edgeNumbers.indexGet(slot);
        if (slot < 0) {
            edgeNumbers.indexInsert(slot, pair, edge);
            sources.add(from);
            targets.add(to);
        }
        totals.add(edge, weight, millis);
        return edge;
    }

    EdgeTotals totals() {
        return totals;
    }

    /** The graph in which an edge's weight is its number in {@link #totals}. */
    Graph numbered(IntPredicate keepEdge, Function<String, Map<String, String>> attributesOf) {
        BitSet present = (BitSet) keptAlone.clone();
        IntArrayList edges = new IntArrayList(sources.size());
        for (int edge = 0; edge < sources.size(); edge++) {
            if (keepEdge.test(edge)) {
                edges.add(edge);
                present.set(sources.get(edge));
                present.set(targets.get(edge));
            }
        }
        List<String> sorted = present.stream().mapToObj(nodes::id).sorted().toList();
        int[] rank = new int[nodes.size()];
        for (int i = 0; i < sorted.size(); i++) {
            rank[nodes.number(sorted.get(i))] = i;
        }
        Adjacency out = incoming(edges.toArray(), rank, sorted.size()).reversed();
        return new Graph(new Graph.Stored(
                sorted,
                directed,
                weighted,
                directed ? out : out.plus(out.reversed()),
                Attributes.of(sorted, attributesOf)));
    }

    /** The edges by target, with rows in no order yet: reversing them is the second pass of a radix sort. */
    private Adjacency incoming(int[] edges, int[] rank, int nodeCount) {
        int[] offsets = new int[nodeCount + 1];
        for (int edge : edges) {
            offsets[rank[targets.get(edge)] + 1]++;
        }
        for (int node = 0; node < nodeCount; node++) {
            offsets[node + 1] += offsets[node];
        }
        int[] next = offsets.clone();
        Adjacency incoming = new Adjacency(offsets, new int[edges.length], new double[edges.length]);
        for (int edge : edges) {
            int slot = next[rank[targets.get(edge)]]++;
            incoming.neighbours()[slot] = rank[sources.get(edge)];
            incoming.weights()[slot] = edge;
        }
        return incoming;
    }
}
