package org.graphshift.api;

import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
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
import org.graphshift.monitor.FiledEvents;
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
 * <p>Contacts stay in memory until the last window that holds them closes. A closed window is never revised.
 */
public final class NetworkMonitor {
    private static final long NOT_STARTED = Long.MIN_VALUE;

    private record Checkpoint(
            String network,
            Windowing windowing,
            ContactRules rules,
            long closedMillis,
            MonitorState state,
            List<NodeUpdate> descriptions,
            Map<Long, List<EventBatch>> contacts) {
        static final StoredFormat<Checkpoint> FORMAT = new StoredFormat<>(Checkpoint.class, 1);
    }

    private final Monitor monitor;
    private final MonitorSettings settings;
    private final WindowSplitter arriving;
    private final NodeHistory history = new NodeHistory();
    private final Map<Map.Entry<String, Long>, NodeUpdate> descriptions = new LinkedHashMap<>();

    /** By the start of their step: the open ones, and the closed ones that a sliding window still holds. */
    private final NavigableMap<Long, List<EventBatch>> contacts = new TreeMap<>();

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
     * Returns a monitor that goes on from a {@link #checkpoint}. Throws {@code BadInputException} if the bytes are no
     * checkpoint of this version, or the windows or the rules for edges have changed.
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
        saved.descriptions.forEach(restored::remember);
        restored.contacts.putAll(saved.contacts);
        return restored;
    }

    /** Gives a node attributes, such as its class, that have always held. */
    public void describe(String node, Map<String, String> attributes) {
        describe(node, Instant.ofEpochMilli(NodeUpdate.ALWAYS), attributes);
    }

    /** Gives a node attributes from some time on. Others keep their values, and the empty text removes one. */
    public void describe(String node, Instant from, Map<String, String> attributes) {
        String id = Names.composed(node);
        long fromMillis = millis(from);
        NodeUpdate known = descriptions.get(Map.entry(id, fromMillis));
        Map<String, String> merged = new HashMap<>(known == null ? Map.of() : known.attributes());
        attributes.forEach((name, value) -> merged.put(Names.composed(name), Names.composed(value)));
        remember(new NodeUpdate(monitor.network(), id, fromMillis, merged));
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
        long untilMillis = settings.windowing().windowOf(millis(time)).startMillis();
        return close(filed(), untilMillis);
    }

    /** Closes every window up to that of the last contact, and returns their reports, oldest first. */
    public List<WindowReport> closeAll() {
        FiledEvents events = filed();
        return contacts.isEmpty() ? List.of() : close(events, events.span().endMillis());
    }

    /**
     * Returns all that the monitor knows, for {@link #restore}: what the closed windows have taught it, the contacts that
     * it still needs, and the nodes' attributes. It is personal data.
     */
    public byte[] checkpoint() {
        file();
        return Checkpoint.FORMAT.write(new Checkpoint(
                monitor.network(),
                settings.windowing(),
                settings.rules(),
                closedMillis,
                state,
                List.copyOf(descriptions.values()),
                contacts));
    }

    private void file() {
        arriving.drain((window, batch) -> contacts.computeIfAbsent(window.startMillis(), start -> new ArrayList<>())
                .add(batch));
    }

    private FiledEvents filed() {
        file();
        NavigableMap<Long, FiledEvents.Batches> byStart = new TreeMap<>();
        contacts.forEach((start, batches) -> byStart.put(start, batches::forEach));
        return new FiledEvents(settings, history, byStart);
    }

    private List<WindowReport> close(FiledEvents events, long untilMillis) {
        long fromMillis =
                closedMillis != NOT_STARTED ? closedMillis : contacts.isEmpty() ? untilMillis : contacts.firstKey();
        if (fromMillis >= untilMillis) {
            return List.of();
        }
        List<WindowReport> reports = new ArrayList<>();
        MonitorState reached = state;
        for (Window window : events.steps(new Window(fromMillis, untilMillis))) {
            Monitor.Step step = monitor.step(reached, events.snapshot(window, size -> {}));
            reports.add(step.report());
            reached = step.state();
        }
        state = reached;
        closedMillis = untilMillis;
        Window next = settings.windowing().endingIn(settings.windowing().windowOf(untilMillis));
        contacts.headMap(next.startMillis()).clear();
        return List.copyOf(reports);
    }

    private void remember(NodeUpdate update) {
        descriptions.put(Map.entry(update.node(), update.validFromMillis()), update);
        history.add(update);
    }

    private static long millis(Instant time) {
        try {
            Limits.checkTime(time.toEpochMilli());
            return time.toEpochMilli();
        } catch (ArithmeticException e) {
            throw new BadInputException("the time " + time + " is far out of range");
        }
    }
}
