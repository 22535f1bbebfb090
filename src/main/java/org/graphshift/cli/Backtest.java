package org.graphshift.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.graphshift.event.NodeHistory;
import org.graphshift.event.NodeUpdate;
import org.graphshift.graph.Snapshot;
import org.graphshift.graph.SnapshotBuilder;
import org.graphshift.io.EventSpool;
import org.graphshift.monitor.Monitor;
import org.graphshift.monitor.MonitorSettings;
import org.graphshift.monitor.MonitorState;
import org.graphshift.window.Window;

/** Steps the monitor through every window of one network's events, from the first to the last, empty ones too. */
final class Backtest {
    private final EventSpool spool;
    private final String network;
    private final MonitorSettings settings;
    private final NodeHistory history = new NodeHistory();

    Backtest(EventSpool spool, String network, MonitorSettings settings) {
        this.spool = spool;
        this.network = network;
        this.settings = settings.withWindowing(spool.windowing(network));
        spool.nodeUpdates(network).forEach(history::add);
    }

    void run(BiConsumer<Snapshot, Monitor.Step> sink) {
        List<NodeUpdate> updates = spool.nodeUpdates(network);
        Set<String> attributes = updates.stream()
                .flatMap(update -> update.attributes().keySet().stream())
                .collect(Collectors.toSet());
        settings.features().checkNames(attributes);
        settings.detection().checkNames(attributes);
        settings.study().checkGroups(spool.nodeUpdates(network));
        Monitor monitor = new Monitor(network, settings);
        MonitorState state = MonitorState.INITIAL;
        for (Window window : windows()) {
            Snapshot snapshot = snapshot(window);
            Monitor.Step step = monitor.step(state, snapshot);
            sink.accept(snapshot, step);
            state = step.state();
        }
    }

    List<Window> windows() {
        List<Window> windows = new ArrayList<>();
        for (Window next : spool.windows(network)) {
            long position = windows.isEmpty()
                    ? next.startMillis()
                    : windows.get(windows.size() - 1).endMillis();
            while (position < next.startMillis()) {
                windows.add(settings.windowing().gap(position, next.startMillis()));
                position = windows.get(windows.size() - 1).endMillis();
            }
            windows.add(next);
        }
        return windows;
    }

    Snapshot snapshot(Window window) {
        SnapshotBuilder snapshot = new SnapshotBuilder(window, settings.rules(), history);
        spool.forEachBatch(network, window, snapshot::add);
        return snapshot.build();
    }
}
