package org.graphshift.graph;

import com.carrotsearch.hppc.LongArrayList;
import java.util.stream.IntStream;
import org.graphshift.event.Badges;
import org.graphshift.event.EventBatch;
import org.graphshift.event.NodeHistory;
import org.graphshift.window.Window;

/** Turns the events of one window, in any order and any number of batches, into its {@link Snapshot}. */
public final class SnapshotBuilder {
    /** Ten weights of 0.1 must reach a threshold of 1. */
    private static final double ROUNDING_SLACK = 1 + 1e-12;

    private final Window window;
    private final ContactRules rules;
    private final NodeHistory history;
    private final GraphBuilder graph;
    private final TimelineBuilder timeline;
    private final Transfers transfers;
    private final Repeats repeats = new Repeats();
    private final long slotMillis;

    /** Each node's first and last instant, side by side. */
    private final LongArrayList seenMillis = new LongArrayList();

    private long added;
    private long selfLoops;
    private long unassigned;

    public SnapshotBuilder(Window window, ContactRules rules, NodeHistory history) {
        this.window = window;
        this.rules = rules;
        this.history = history;
        this.slotMillis = rules.slot().toMillis();
        this.graph = new GraphBuilder(rules.directed(), rules.weighted());
        this.timeline = new TimelineBuilder(window);
        this.transfers = new Transfers(window, history, graph::id);
    }

    public SnapshotBuilder add(EventBatch recorded) {
        Badges.Worn worn = history.badges().resolve(recorded);
        EventBatch batch = worn.events();
        int[] numbers = batch.nodes().stream().mapToInt(graph::number).toArray();
        while (seenMillis.size() < 2 * graph.nodes().size()) {
            seenMillis.add(Long.MAX_VALUE, Long.MIN_VALUE);
        }
        for (int event = 0; event < batch.size(); event++) {
            int source = numbers[batch.sources()[event]];
            int target = numbers[batch.targets()[event]];
            if (source == target) {
                selfLoops++;
            } else if (rules.dropsRepeats()) {
                repeats.add(source, target, batch.timeMillis(event), batch.durationMillis(event), batch.weight(event));
            } else {
                count(source, target, batch.timeMillis(event), batch.durationMillis(event), batch.weight(event));
            }
        }
        added += batch.size();
        unassigned += worn.unassigned();
        return this;
    }

    /** Call this once all batches have been added. */
    public Snapshot build() {
        if (rules.dropsRepeats()) {
            repeats.drain(rules, this::count);
        }
        EdgeTotals totals = graph.totals();
        long events = IntStream.range(0, totals.size())
                .filter(this::isKept)
                .mapToLong(totals::events)
                .sum();
        Graph numbered = graph.numbered(this::isKept, node -> history.before(node, window.endMillis()));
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
                events,
                selfLoops,
                added - selfLoops - events,
                unassigned);
    }

    private void count(int source, int target, long timeMillis, long durationMillis, double weight) {
        int edge = graph.addEdge(source, target, weight, durationMillis > 0 ? durationMillis : slotMillis);
        if (durationMillis > 0) {
            timeline.addFrom(edge, timeMillis, durationMillis);
        } else {
            timeline.addAt(edge, timeMillis, slotMillis);
        }
        see(source, timeMillis, durationMillis);
        see(target, timeMillis, durationMillis);
        transfers.add(source, target, timeMillis, durationMillis, slotMillis);
    }

    private void see(int node, long timeMillis, long durationMillis) {
        long[] seen = seenMillis.buffer;
        seen[2 * node] = Math.min(seen[2 * node], timeMillis);
        seen[2 * node + 1] = Math.max(seen[2 * node + 1], timeMillis + durationMillis);
    }

    private boolean isKept(int edge) {
        return !rules.hasThreshold()
                || (graph.totals().weight(edge) * ROUNDING_SLACK >= rules.minWeight()
                        && graph.totals().millis(edge) >= rules.minDuration().toMillis());
    }
}
