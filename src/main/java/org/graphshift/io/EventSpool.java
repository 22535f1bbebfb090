package org.graphshift.io;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.EventBatch;
import org.graphshift.event.NodeUpdate;
import org.graphshift.event.SpillFile;
import org.graphshift.event.StoredFormat;
import org.graphshift.window.Window;
import org.graphshift.window.WindowSplitter;
import org.graphshift.window.Windowing;
import org.jspecify.annotations.Nullable;

/**
 * All events of some files, checked and sorted by network and window. They are held in memory up to a budget, and
 * beyond it in a temporary file. Once filled, a spool may be read repeatedly and from several threads.
 */
public final class EventSpool implements AutoCloseable {
    /** Batches are cut by count and not by memory, so that they are the same whatever the heap. */
    private static final int EVENTS_PER_DRAIN = 1 << 17;

    private static final StoredFormat<EventBatch> SPILLED = new StoredFormat<>(EventBatch.class, 1);
    private static final int BYTES_PER_EVENT = 32;
    private static final int BYTES_PER_NODE = 80;
    private static final int BYTES_PER_BATCH = 200;

    private static final class Network {
        private final Windowing windowing;
        private final WindowSplitter splitter;
        private final NavigableMap<Window, List<Supplier<EventBatch>>> batches =
                new TreeMap<>(Comparator.comparingLong(Window::startMillis));
        private List<NodeUpdate> nodeUpdates = List.of();
        private long events;

        Network(Windowing windowing) {
            this.windowing = windowing;
            this.splitter = new WindowSplitter(windowing);
        }
    }

    private final NavigableMap<String, Network> networks = new TreeMap<>();
    private final Function<String, Windowing> windowingOfNetwork;
    private final boolean keepsIntervalsWhole;
    private long freeBytes;
    private @Nullable SpillFile spill;
    private long events;
    private long undrained;
    private long firstMillis = Long.MAX_VALUE;
    private long lastMillis = Long.MIN_VALUE;

    EventSpool(Function<String, Windowing> windowingOfNetwork, boolean keepsIntervalsWhole, long budgetBytes) {
        this.windowingOfNetwork = windowingOfNetwork;
        this.keepsIntervalsWhole = keepsIntervalsWhole;
        this.freeBytes = budgetBytes;
    }

    public SortedSet<String> networks() {
        return Collections.unmodifiableSortedSet(networks.navigableKeySet());
    }

    /** The windows that a network's events were sorted into: those asked for, or years where the times are years. */
    public Windowing windowing(String network) {
        return named(network).windowing;
    }

    /** The windows that have events, oldest first. */
    public List<Window> windows(String network) {
        return List.copyOf(named(network).batches.keySet());
    }

    /** A window's events, in the order of the input. */
    public void forEachBatch(String network, Window window, Consumer<EventBatch> sink) {
        named(network).batches.getOrDefault(window, List.of()).forEach(batch -> sink.accept(batch.get()));
    }

    /** At most one update for each node and date, ordered by both. */
    public List<NodeUpdate> nodeUpdates(String network) {
        return named(network).nodeUpdates;
    }

    /** How many events were read, self-loops included. One that was cut at a border counts once. */
    public long events() {
        return events;
    }

    public long events(String network) {
        return named(network).events;
    }

    /** When the first event starts. */
    public long firstMillis() {
        return firstMillis;
    }

    /** When the last event starts. */
    public long lastMillis() {
        return lastMillis;
    }

    @Override
    public void close() {
        if (spill != null) {
            spill.close();
        }
    }

    void add(EdgeEvent event) {
        Network network = networks.get(event.network());
        if (network == null) {
            network = new Network(windowingOfNetwork.apply(event.network()));
            networks.put(event.network(), network);
        }
        if (keepsIntervalsWhole) {
            network.splitter.addWhole(event);
            undrained++;
        } else {
            network.windowing.checkSpan(event.durationMillis());
            undrained += network.splitter.add(event);
        }
        network.events++;
        firstMillis = Math.min(firstMillis, event.timeMillis());
        lastMillis = Math.max(lastMillis, event.timeMillis());
        events++;
        if (undrained >= EVENTS_PER_DRAIN) {
            drain();
        }
    }

    /** Files what has been added, which makes it readable. */
    void drain() {
        undrained = 0;
        for (Network network : networks.values()) {
            network.splitter.drain((window, batch) -> network.batches
                    .computeIfAbsent(window, unused -> new ArrayList<>())
                    .add(keep(batch)));
        }
    }

    void setNodeUpdates(String network, List<NodeUpdate> updates) {
        named(network).nodeUpdates = List.copyOf(updates);
    }

    /** The ids in all networks, or the first so many. */
    Set<String> nodes(int limit) {
        Set<String> nodes = new LinkedHashSet<>();
        for (Network network : networks.values()) {
            for (List<Supplier<EventBatch>> window : network.batches.values()) {
                for (int batch = 0; batch < window.size() && nodes.size() < limit; batch++) {
                    nodes.addAll(window.get(batch).get().nodes());
                }
            }
        }
        return nodes;
    }

    private Supplier<EventBatch> keep(EventBatch batch) {
        freeBytes -= BYTES_PER_BATCH
                + (long) BYTES_PER_EVENT * batch.size()
                + (long) BYTES_PER_NODE * batch.nodes().size();
        if (freeBytes >= 0) {
            return () -> batch;
        }
        if (spill == null) {
            spill = new SpillFile(Path.of(System.getProperty("java.io.tmpdir")));
        }
        Supplier<byte[]> stored = spill.store(SPILLED.write(batch));
        return () -> SPILLED.read(stored.get());
    }

    private Network named(String network) {
        Network found = networks.get(network);
        if (found == null) {
            throw new IllegalArgumentException("no events of the network " + network);
        }
        return found;
    }
}
