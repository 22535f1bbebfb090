package org.graphshift.cli;

import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.graphshift.event.NodeHistory;
import org.graphshift.event.NodeUpdate;
import org.graphshift.graph.Snapshot;
import org.graphshift.io.EventSpool;
import org.graphshift.ledger.HeapAllowance;
import org.graphshift.monitor.FiledEvents;
import org.graphshift.monitor.Monitor;
import org.graphshift.monitor.MonitorSettings;
import org.graphshift.monitor.MonitorState;
import org.graphshift.window.Window;

/** Steps the monitor through every window of one network's events, from the first to the last, empty ones too. */
final class Backtest {
    private final Monitor monitor;
    private final List<NodeUpdate> updates;
    private final FiledEvents events;

    Backtest(EventSpool spool, String network, MonitorSettings settings) {
        monitor = new Monitor(network, settings.withWindowing(spool.windowing(network)));
        updates = spool.nodeUpdates(network);
        NodeHistory history = new NodeHistory();
        updates.forEach(history::add);
        NavigableMap<Long, FiledEvents.Batches> byStart = new TreeMap<>();
        spool.windows(network)
                .forEach(step -> byStart.put(step.startMillis(), sink -> spool.forEachBatch(network, step, sink)));
        events = new FiledEvents(monitor.settings(), history, byStart);
    }

    void run(BiConsumer<Snapshot, Monitor.Step> sink) {
        monitor.settings().checkNames(updates);
        MonitorState state = MonitorState.INITIAL;
        for (Window window : windows()) {
            HeapAllowance allowance = allowance(window);
            try {
                Snapshot snapshot = allowance.snapshot();
                allowance.checkStep(snapshot.graph());
                Monitor.Step step = monitor.step(state, snapshot);
                sink.accept(snapshot, step);
                state = step.state();
            } catch (OutOfMemoryError e) {
                throw allowance.exhausted();
            }
        }
    }

    /** Where windows slide, these are their steps. */
    List<Window> windows() {
        return events.byStart().isEmpty() ? List.of() : events.steps(events.span());
    }

    /** Of the window that ends in a step. */
    Snapshot snapshot(Window step) {
        return allowance(step).snapshot();
    }

    private HeapAllowance allowance(Window step) {
        return new HeapAllowance(Runtime.getRuntime().maxMemory(), events, step, 0);
    }
}
