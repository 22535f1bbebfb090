package org.graphshift.monitor;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.function.Consumer;
import org.graphshift.event.EventBatch;
import org.graphshift.event.NodeHistory;
import org.graphshift.graph.Snapshot;
import org.graphshift.graph.SnapshotBuilder;
import org.graphshift.window.Window;
import org.graphshift.window.Windowing;

/**
 * One network's events, filed by step, and the windows that they make. Unless windows slide, a step is a window.
 *
 * @param byStart the steps that have events
 */
public record FiledEvents(MonitorSettings settings, NodeHistory history, NavigableMap<Long, Batches> byStart) {

    /** The events of one step, wherever they are kept. They may be read repeatedly. */
    @FunctionalInterface
    public interface Batches {
        void forEach(Consumer<EventBatch> sink);

        default long count() {
            long[] events = {0};
            forEach(batch -> events[0] += batch.size());
            return events[0];
        }
    }

    /** The start of the first step with events, and the end of the last. There must be one. */
    public Window span() {
        return new Window(
                byStart.firstKey(),
                settings.windowing().windowOf(byStart.lastKey()).endMillis());
    }

    /** The steps to report in some time, which starts and ends where steps do. A long gap is one of them. */
    public List<Window> steps(Window time) {
        Windowing windowing = settings.windowing();
        List<Window> steps = new ArrayList<>();
        for (long position = time.startMillis(); position < time.endMillis(); ) {
            long nextFilled = Objects.requireNonNullElse(byStart.ceilingKey(position), Long.MAX_VALUE);
            Window step = windowing.gap(
                    position,
                    Math.min(nextFilled, time.endMillis()),
                    window -> !within(window).isEmpty());
            steps.add(step);
            position = step.endMillis();
        }
        return steps;
    }

    /**
     * Builds the window that ends in a step.
     *
     * @param watcher is told its size as it grows, and may stop it by throwing
     */
    public Snapshot snapshot(Window step, Consumer<SnapshotBuilder.Size> watcher) {
        Window window = settings.windowing().endingIn(step);
        SnapshotBuilder builder = new SnapshotBuilder(window, step, settings.rules(), history).watchedBy(watcher);
        within(window).forEach(batches -> batches.forEach(builder::add));
        return builder.build();
    }

    /** How many events are filed under the window that ends in a step. */
    public long count(Window step) {
        return within(settings.windowing().endingIn(step)).stream()
                .mapToLong(Batches::count)
                .sum();
    }

    /** The events in some time that are no self-loops, each once. No graph is built, so no rule leaves any out. */
    long countBetweenNodes(Window time) {
        long[] events = {0};
        within(time)
                .forEach(batches -> batches.forEach(batch -> {
                    for (int i = 0; i < batch.size(); i++) {
                        boolean counted = batch.continues(i) && batch.timeMillis(i) > time.startMillis();
                        events[0] += counted || batch.sources()[i] == batch.targets()[i] ? 0 : 1;
                    }
                }));
        return events[0];
    }

    private Collection<Batches> within(Window time) {
        return byStart.subMap(time.startMillis(), time.endMillis()).values();
    }
}
