package org.graphshift.graph;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.graphshift.event.NodeHistory;
import org.graphshift.window.Window;

/** What the contacts of one stretch of time add up to, for each edge and node. */
final class Gathered {
    private static final long BYTES_PER_NODE = 200;
    private static final long BYTES_PER_EDGE = 160;

    final GraphBuilder graph;

    private final Window window;
    private final NodeHistory history;
    private final TimelineBuilder timeline;
    private final Transfers transfers;
    private final long slotMillis;

    /** Each node's first and last instant, side by side. */
    private final LongArrayList seenMillis = new LongArrayList();

    /** The edge of each part that is no event of its own, since its contact began earlier in the stretch. */
    private final IntArrayList laterParts = new IntArrayList();

    Gathered(Window window, ContactRules rules, NodeHistory history) {
        this.window = window;
        this.history = history;
        this.slotMillis = rules.slot().toMillis();
        this.graph = new GraphBuilder(rules.directed(), rules.weighted());
        this.timeline = new TimelineBuilder(window);
        this.transfers = new Transfers(window, history, graph::id);
    }

    int number(String node) {
        int number = graph.number(node);
        if (2 * number == seenMillis.size()) {
            seenMillis.add(Long.MAX_VALUE, Long.MIN_VALUE);
        }
        return number;
    }

    /** Whether something that starts at a time only goes on with a contact which the stretch has already. */
    boolean goesOn(long timeMillis, boolean continued) {
        return continued && timeMillis > window.startMillis();
    }

    /** Returns the number of the edge; they count up from 0. */
    int add(int source, int target, long timeMillis, long durationMillis, double weight, boolean continued) {
        int edge = graph.addEdge(source, target, weight, durationMillis > 0 ? durationMillis : slotMillis);
        if (durationMillis > 0) {
            timeline.addFrom(edge, timeMillis, durationMillis);
        } else {
            timeline.addAt(edge, timeMillis, slotMillis);
        }
        see(source, timeMillis, durationMillis);
        see(target, timeMillis, durationMillis);
        transfers.add(source, target, timeMillis, durationMillis, slotMillis);
        if (goesOn(timeMillis, continued)) {
            laterParts.add(edge);
        }
        return edge;
    }

    /** About the most heap that it takes until its snapshot is made. */
    long peakBytes() {
        return BYTES_PER_NODE * graph.nodes().size()
                + BYTES_PER_EDGE * graph.totals().size()
                + timeline.peakBytes();
    }

    /** The graph of some edges, in which an edge's weight is its number. */
    Graph numbered(IntPredicate isKept) {
        return graph.numbered(isKept, node -> history.before(node, window.endMillis()));
    }

    /** The snapshot of those edges, in which nothing is said to be left out. */
    Snapshot snapshot(Graph numbered, IntPredicate isKept) {
        EdgeTotals totals = graph.totals();
        long parts = IntStream.range(0, totals.size())
                .filter(isKept)
                .mapToLong(totals::events)
                .sum();
        int[] numbers = numbered.nodes().stream().mapToInt(graph::number).toArray();
        return new Snapshot(
                window,
                numbered.reweighted(edge -> totals.weight((int) edge)),
                numbered.reweighted(edge -> totals.millis((int) edge) / 1000),
                timeline.build(numbered),
                IntStream.of(numbers)
                        .mapToLong(node -> seenMillis.get(2 * node))
                        .toArray(),
                IntStream.of(numbers)
                        .mapToLong(node -> seenMillis.get(2 * node + 1))
                        .toArray(),
                transfers.in(numbered),
                parts - IntStream.of(laterParts.toArray()).filter(isKept).count(),
                0,
                0,
                0,
                null);
    }

    private void see(int node, long timeMillis, long durationMillis) {
        long[] seen = seenMillis.buffer;
        seen[2 * node] = Math.min(seen[2 * node], timeMillis);
        seen[2 * node + 1] = Math.max(seen[2 * node + 1], timeMillis + durationMillis);
    }
}
