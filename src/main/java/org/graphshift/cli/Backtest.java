package org.graphshift.cli;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.graphshift.event.NodeHistory;
import org.graphshift.event.NodeUpdate;
import org.graphshift.graph.SnapshotBuilder;
import org.graphshift.io.EventSpool;
import org.graphshift.monitor.Monitor;
import org.graphshift.monitor.MonitorSettings;
import org.graphshift.monitor.MonitorState;
import org.graphshift.window.Window;

/** Steps the monitor through every window of one network's events, from the first to the last, empty ones too. */
record Backtest(EventSpool spool, String network, MonitorSettings settings) {

    void run(Consumer<Monitor.Step> sink) {
        List<NodeUpdate> updates = spool.nodeUpdates(network);
        Set<String> attributes = updates.stream()
                .flatMap(update -> update.attributes().keySet().stream())
                .collect(Collectors.toSet());
        settings.features().checkNames(attributes);
        settings.detection().checkNames(attributes);
        NodeHistory history = new NodeHistory();
        updates.forEach(history::add);

        Monitor monitor = new Monitor(network, settings);
        MonitorState state = MonitorState.INITIAL;
        List<Window> filled = spool.windows(network);
        long position = filled.isEmpty() ? 0 : filled.get(0).startMillis();
        for (Window next : filled) {
            while (position < next.endMillis()) {
                boolean empty = position < next.startMillis();
                Window window = empty ? settings.windowing().gap(position, next.startMillis()) : next;
                SnapshotBuilder snapshot = new SnapshotBuilder(window, settings.rules());
                if (!empty) {
                    spool.forEachBatch(network, window, snapshot::add);
                }
                Monitor.Step step = monitor.step(state, snapshot.build(history));
                sink.accept(step);
                state = step.state();
                position = window.endMillis();
            }
        }
    }
}
