package org.graphshift.graph;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import java.util.Arrays;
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
    private static final int BLOCK = 4096;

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
        String[] ids = present.stream().mapToObj(nodes::id).toArray(String[]::new);
        Arrays.sort(ids);
        int[] rank = new int[nodes.size()];
        for (int i = 0; i < ids.length; i++) {
            rank[nodes.number(ids[i])] = i;
        }
        List<String> sorted = List.of(ids);
        return new Graph(new Graph.Stored(
                sorted,
                directed,
                weighted,
                outgoing(edges.toArray(), rank, ids.length),
                Attributes.of(sorted, attributesOf)));
    }

    /**
     * The arcs by their start, each weighing its edge's number. In a large graph every step misses the cache, so each has
     * a loop of its own, in which the misses overlap.
     */
    private Adjacency outgoing(int[] edges, int[] rank, int nodeCount) {
        int[] from = ranks(sources.buffer, edges, rank);
        int[] to = ranks(targets.buffer, edges, rank);
        int[] offsets = new int[nodeCount + 1];
        count(from, offsets);
        if (!directed) {
            count(to, offsets);
        }
        for (int node = 0; node < nodeCount; node++) {
            offsets[node + 1] += offsets[node];
        }
        int[] next = offsets.clone();
        long[] arcs = new long[offsets[nodeCount]];
        file(from, to, edges, next, arcs);
        if (!directed) {
            file(to, from, edges, next, arcs);
        }
        Adjacency out = new Adjacency(offsets, new int[arcs.length], new double[arcs.length]);
        out.forRows((first, end) -> {
            for (int node = first; node < end; node++) {
                Arrays.sort(arcs, offsets[node], offsets[node + 1]);
            }
            for (int arc = offsets[first]; arc < offsets[end]; arc++) {
                out.neighbours()[arc] = (int) (arcs[arc] >>> 32);
                out.weights()[arc] = (int) arcs[arc];
            }
        });
        return out;
    }

    private static int[] ranks(int[] ends, int[] edges, int[] rank) {
        int[] ranks = new int[edges.length];
        for (int i = 0; i < ranks.length; i++) {
            ranks[i] = rank[ends[edges[i]]];
        }
        return ranks;
    }

    private static void count(int[] starts, int[] offsets) {
        for (int node : starts) {
            offsets[node + 1]++;
        }
    }

    private static void file(int[] from, int[] to, int[] edges, int[] next, long[] arcs) {
        int[] slots = new int[Math.min(edges.length, BLOCK)];
        for (int first = 0; first < edges.length; first += BLOCK) {
            int size = Math.min(BLOCK, edges.length - first);
            for (int i = 0; i < size; i++) {
                slots[i] = next[from[first + i]]++;
            }
            for (int i = 0; i < size; i++) {
                arcs[slots[i]] = ((long) to[first + i] << 32) | edges[first + i];
            }
        }
    }
}
