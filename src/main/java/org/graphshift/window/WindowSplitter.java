package org.graphshift.window;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.EventBatch;
import org.graphshift.event.Limits;

/**
 * Sorts one network's events into windows. A contact that crosses a border is cut there, and each part takes the share
 * of the weight that it has of the time.
 */
public final class WindowSplitter {
    private record Pending(Window window, EventBatch.Builder events) {}

    private final Windowing windowing;
    private final NavigableMap<Long, Pending> pending = new TreeMap<>();
    private Pending latest = nothing();

    public WindowSplitter(Windowing windowing) {
        this.windowing = windowing;
    }

    /** Adds a contact, and returns how many parts it was cut into. */
    public int add(EdgeEvent event) {
        return add(event, false);
    }

    /** The same for what may be a later part of a contact that has been cut before. */
    public int add(EdgeEvent event, boolean continued) {
        int parts = 0;
        long start = event.timeMillis();
        long end = start + event.durationMillis();
        do {
            Pending part = pendingAt(start);
            long duration = Math.min(end, part.window.endMillis()) - start;
            double share = duration == event.durationMillis() ? 1 : (double) duration / event.durationMillis();
            part.events.add(
                    start,
                    duration,
                    event.source(),
                    event.target(),
                    Math.max(Limits.MIN_WEIGHT, event.weight() * share));
            if (continued || parts > 0) {
                part.events.markContinued();
            }
            start += duration;
            parts++;
        } while (start < end);
        return parts;
    }

    /** Files a contact under the window in which it starts, uncut. */
    public void addWhole(EdgeEvent event) {
        pendingAt(event.timeMillis()).events.add(event);
    }

    /** Hands over what has been added since the last call, oldest window first. */
    public void drain(BiConsumer<Window, EventBatch> sink) {
        pending.values().forEach(part -> sink.accept(part.window, part.events.build()));
        pending.clear();
        latest = nothing();
    }

    private Pending pendingAt(long timeMillis) {
        if (!latest.window.contains(timeMillis)) {
            Map.Entry<Long, Pending> known = pending.floorEntry(timeMillis);
            if (known != null && known.getValue().window.contains(timeMillis)) {
                latest = known.getValue();
            } else {
                latest = new Pending(windowing.windowOf(timeMillis), new EventBatch.Builder());
                pending.put(latest.window.startMillis(), latest);
            }
        }
        return latest;
    }

    private static Pending nothing() {
        return new Pending(new Window(0, 0), new EventBatch.Builder());
    }
}
