package org.graphshift.graph;

import java.util.stream.IntStream;
import org.graphshift.event.EventBatch;
import org.graphshift.event.NodeHistory;
import org.graphshift.window.Window;

/** Turns the events of one window, in any order and any number of batches, into its {@link Snapshot}. */
public final class SnapshotBuilder {
    /** Ten weights of 0.1 must reach a threshold of 1. */
    private static final double ROUNDING_SLACK = 1 + 1e-12;

    private final Window window;
    private final ContactRules rules;
    private final GraphBuilder graph;
    private final Repeats repeats = new Repeats();
    private final long slotMillis;
    private long added;
    private long selfLoops;

    public SnapshotBuilder(Window window, ContactRules rules) {
        this.window = window;
        this.rules = rules;
        this.slotMillis = rules.slot().toMillis();
        this.graph = new GraphBuilder(rules.directed(), rules.weighted());
    }

    public SnapshotBuilder add(EventBatch batch) {
        int[] numbers = batch.nodes().stream().mapToInt(graph::number).toArray();
        for (int event = 0; event < batch.size(); event++) {
            int source = numbers[batch.sources()[event]];
            int target = numbers[batch.targets()[event]];
            if (source == target) {
                selfLoops++;
            } else if (rules.dropsRepeats()) {
                repeats.add(source, target, batch.timeMillis(event), batch.durationMillis(event), batch.weight(event));
            } else {
                count(source, target, batch.durationMillis(event), batch.weight(event));
            }
        }
        added += batch.size();
        return this;
    }

    /** Call this once all batches have been added. */
    public Snapshot build(NodeHistory history) {
        if (rules.dropsRepeats()) {
            repeats.drain(rules, this::count);
        }
        EdgeTotals totals = graph.totals();
        long events = IntStream.range(0, totals.size())
                .filter(this::isKept)
                .mapToLong(totals::events)
                .sum();
        Graph numbered = graph.numbered(this::isKept, node -> history.before(node, window.endMillis()));
        return new Snapshot(
                window,
                numbered.reweighted(edge -> totals.weight((int) edge)),
                numbered.reweighted(edge -> totals.millis((int) edge) / 1000),
                events,
                selfLoops,
                added - selfLoops - events);
    }

    private void count(int source, int target, long durationMillis, double weight) {
        graph.addEdge(source, target, weight, durationMillis > 0 ? durationMillis : slotMillis);
    }

    private boolean isKept(int edge) {
        return !rules.hasThreshold()
                || (graph.totals().weight(edge) * ROUNDING_SLACK >= rules.minWeight()
                        && graph.totals().millis(edge) >= rules.minDuration().toMillis());
    }
}
