package org.graphshift.cli;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.graphshift.event.NodeHistory;
import org.graphshift.event.NodeUpdate;
import org.graphshift.graph.Snapshot;
import org.graphshift.graph.SnapshotBuilder;
import org.graphshift.io.EventSpool;
import org.graphshift.ledger.HeapAllowance;
import org.graphshift.monitor.Monitor;
import org.graphshift.monitor.MonitorSettings;
import org.graphshift.monitor.MonitorState;
import org.graphshift.window.Window;
import org.graphshift.window.Windowing;

/** Steps the monitor through every window of one network's events, from the first to the last, empty ones too. */
final class Backtest {
    private final EventSpool spool;
    private final String network;
    private final MonitorSettings settings;
    private final NavigableMap<Long, Window> filled = new TreeMap<>();
    private final NodeHistory history = new NodeHistory();

    Backtest(EventSpool spool, String network, MonitorSettings settings) {
        this.spool = spool;
        this.network = network;
        this.settings = settings.withWindowing(spool.windowing(network));
        spool.nodeUpdates(network).forEach(history::add);
        spool.windows(network).forEach(step -> filled.put(step.startMillis(), step));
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
            try {
                Snapshot snapshot = snapshot(window);
                allowance(window).checkStep(snapshot.graph());
                Monitor.Step step = monitor.step(state, snapshot);
                sink.accept(snapshot, step);
                state = step.state();
            } catch (OutOfMemoryError e) {
                throw allowance(window).exhausted(events(window));
            }
        }
    }

    /** Where windows slide, these are their steps. */
    List<Window> windows() {
        List<Window> windows = new ArrayList<>();
        for (Window next : filled.values()) {
            long position = windows.isEmpty()
                    ? next.startMillis()
                    : windows.get(windows.size() - 1).endMillis();
            while (position < next.startMillis()) {
                windows.add(settings.windowing()
                        .gap(
                                position,
                                next.startMillis(),
                                window -> !within(window).isEmpty()));
                position = windows.get(windows.size() - 1).endMillis();
            }
            windows.add(next);
        }
        return windows;
    }

    /** Of the window that ends in a step. */
    Snapshot snapshot(Window step) {
        Window window = settings.windowing().endingIn(step);
        HeapAllowance allowance = allowance(step);
        SnapshotBuilder snapshot = new SnapshotBuilder(window, step, settings.rules(), history)
                .watchedBy(size -> allowance.checkGathering(size, () -> events(step)));
        within(window).forEach(part -> spool.forEachBatch(network, part, snapshot::add));
        return snapshot.build();
    }

    private HeapAllowance allowance(Window step) {
        Windowing windowing = settings.windowing();
        return new HeapAllowance(
                Runtime.getRuntime().maxMemory(),
                windowing.local(windowing.endingIn(step).startMillis()),
                0);
    }

    private long events(Window step) {
        long[] events = {0};
        within(settings.windowing().endingIn(step))
                .forEach(part -> spool.forEachBatch(network, part, batch -> events[0] += batch.size()));
        return events[0];
    }

    private Collection<Window> within(Window window) {
        return filled.subMap(window.startMillis(), window.endMillis()).values();
    }
}
