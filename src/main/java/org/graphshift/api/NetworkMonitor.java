package org.graphshift.api;

import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.graphshift.event.BadInputException;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.EventBatch;
import org.graphshift.event.Limits;
import org.graphshift.event.Names;
import org.graphshift.event.NodeHistory;
import org.graphshift.event.NodeUpdate;
import org.graphshift.event.StoredFormat;
import org.graphshift.graph.ContactRules;
import org.graphshift.graph.SnapshotBuilder;
import org.graphshift.monitor.Monitor;
import org.graphshift.monitor.MonitorSettings;
import org.graphshift.monitor.MonitorState;
import org.graphshift.monitor.WindowReport;
import org.graphshift.window.Window;
import org.graphshift.window.WindowSplitter;
import org.graphshift.window.Windowing;

/**
 * Watches one network, with no Kafka, clock or files. Add contacts in any order, and say when time has passed: each
 * window then gives the report that {@code graphshift analyze} would. Not thread-safe.
 *
 * <p>Contacts stay in memory until their window closes. A closed window is never revised.
 */
public final class NetworkMonitor {
    private static final long NOT_STARTED = Long.MIN_VALUE;

    private record Checkpoint(
            String network, Windowing windowing, ContactRules rules, long closedMillis, MonitorState state) {
        static final StoredFormat<Checkpoint> FORMAT = new StoredFormat<>(Checkpoint.class, 1);
    }

    private final Monitor monitor;
    private final MonitorSettings settings;
    private final WindowSplitter arriving;
    private final NodeHistory history = new NodeHistory();
    private final NavigableMap<Long, List<EventBatch>> openByStart = new TreeMap<>();
    private MonitorState state = MonitorState.INITIAL;
    private long closedMillis = NOT_STARTED;

    /** Starts to watch the network {@code default}. */
    public NetworkMonitor(MonitorConfig config) {
        this(EdgeEvent.DEFAULT_NETWORK, config);
    }

    /** Starts to watch the network of this name. */
    public NetworkMonitor(String network, MonitorConfig config) {
        Limits.checkName("network", network);
        settings = config.settings;
        monitor = new Monitor(Names.composed(network), settings);
        arriving = new WindowSplitter(settings.windowing());
    }

    /**
     * Returns a monitor that goes on from a {@link #checkpoint}. Describe the nodes again, and add again the contacts
     * of the windows that were open. Throws {@code BadInputException} if the bytes are no checkpoint of this version,
     * or the windows or the rules for edges have changed.
     */
    public static NetworkMonitor restore(byte[] checkpoint, MonitorConfig config) {
        Checkpoint saved;
        try {
            saved = Checkpoint.FORMAT.read(checkpoint);
        } catch (IllegalStateException | UncheckedIOException | IndexOutOfBoundsException e) {
            throw new BadInputException("the checkpoint is damaged, or another version of graphshift wrote it");
        }
        if (!saved.windowing.equals(config.settings.windowing()) || !saved.rules.equals(config.settings.rules())) {
            throw new BadInputException("the checkpoint has other windows or rules for edges: it was made with "
                    + saved.windowing.describe());
        }
        NetworkMonitor restored = new NetworkMonitor(saved.network, config);
        restored.state = saved.state;
        restored.closedMillis = saved.closedMillis;
        return restored;
    }

    /** Gives a node attributes, such as its class, that have always held. */
    public void describe(String node, Map<String, String> attributes) {
        describe(node, Instant.ofEpochMilli(NodeUpdate.ALWAYS), attributes);
    }

    /** Gives a node attributes from some time on. Others keep their values, and the empty text removes one. */
    public void describe(String node, Instant from, Map<String, String> attributes) {
        history.add(new NodeUpdate(monitor.network(), Names.composed(node), from.toEpochMilli(), attributes));
    }

    /**
     * Counts a contact. Throws {@code BadInputException}, and counts nothing, if it belongs to another network or began
     * in a window that is closed.
     */
    public void add(Contact contact) {
        EdgeEvent event = contact.event();
        if (!event.network().equals(monitor.network())) {
            throw new BadInputException(
                    "the contact is of network '" + event.network() + "', not '" + monitor.network() + "'");
        }
        if (event.timeMillis() < closedMillis) {
            throw new BadInputException("the contact at " + contact.time() + " is late: windows are closed until "
                    + Instant.ofEpochMilli(closedMillis));
        }
        settings.windowing().checkSpan(event.durationMillis());
        arriving.add(event);
    }

    /**
     * Closes the windows that end at or before a time, and returns their reports, oldest first. Every window from the
     * first contact on is reported, empty ones too; over a hundred empty ones in a row are one report. If the call
     * throws, no window has closed.
     */
    public List<WindowReport> closeUntil(Instant time) {
        Limits.checkTime(time.toEpochMilli());
        file();
        return close(settings.windowing().windowOf(time.toEpochMilli()).startMillis());
    }

    /** Closes every window up to that of the last contact, and returns their reports, oldest first. */
    public List<WindowReport> closeAll() {
        file();
        return openByStart.isEmpty()
                ? List.of()
                : close(settings.windowing().windowOf(openByStart.lastKey()).endMillis());
    }

    /** Returns all that the closed windows have taught the monitor, for {@link #restore}. It holds node ids. */
    public byte[] checkpoint() {
        return Checkpoint.FORMAT.write(
                new Checkpoint(monitor.network(), settings.windowing(), settings.rules(), closedMillis, state));
    }

    private void file() {
        arriving.drain((window, batch) -> openByStart
                .computeIfAbsent(window.startMillis(), start -> new ArrayList<>())
                .add(batch));
    }

    private List<WindowReport> close(long untilMillis) {
        List<WindowReport> reports = new ArrayList<>();
        MonitorState reached = state;
        long position = closedMillis == NOT_STARTED ? nextOpen(closedMillis, untilMillis) : closedMillis;
        while (position < untilMillis) {
            Window window = settings.windowing()
                    .gap(
                            position,
                            nextOpen(position, untilMillis),
                            span -> openByStart.containsKey(span.startMillis()));
            SnapshotBuilder snapshot = new SnapshotBuilder(window, settings.rules(), history);
            openByStart.getOrDefault(position, List.of()).forEach(snapshot::add);
            Monitor.Step step = monitor.step(reached, snapshot.build());
            reports.add(step.report());
            reached = step.state();
            position = window.endMillis();
        }
        if (!reports.isEmpty()) {
            state = reached;
            closedMillis = position;
            openByStart.headMap(position).clear();
        }
        return List.copyOf(reports);
    }

    /** The start of the first window with contacts at or after a time, or the limit if that comes first. */
    private long nextOpen(long fromMillis, long limitMillis) {
        Long next = openByStart.ceilingKey(fromMillis);
        return next == null ? limitMillis : Math.min(next, limitMillis);
    }
}
