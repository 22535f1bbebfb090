package org.graphshift.graph;

import org.graphshift.event.EventBatch;
import org.graphshift.event.NodeHistory;
import org.graphshift.window.Window;

/** Turns the events of one window, in any order and any number of batches, into its {@link Snapshot}. */
public final class SnapshotBuilder {
    private final Window window;
    private final GraphBuilder graph;
    private long events;
    private long selfLoops;

    public SnapshotBuilder(Window window, ContactRules rules) {
        this.window = window;
        this.graph = new GraphBuilder(rules.directed(), rules.weighted());
    }

    public SnapshotBuilder add(EventBatch batch) {
        int[] numbers = batch.nodes().stream().mapToInt(graph::number).toArray();
        for (int event = 0; event < batch.size(); event++) {
            int source = numbers[batch.sources()[event]];
            int target = numbers[batch.targets()[event]];
            if (source == target) {
                selfLoops++;
            } else {
                events++;
                graph.addEdge(source, target, batch.weight(event));
            }
        }
        return this;
    }

    public Snapshot build(NodeHistory history) {
        return new Snapshot(
                window, graph.build(node -> history.before(node, window.endMillis())), events, selfLoops, 0);
    }
}
