package org.graphshift.ledger;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.graphshift.detect.Grouping;
import org.graphshift.event.Badges;
import org.graphshift.event.EventBatch;
import org.graphshift.event.NodeHistory;
import org.graphshift.graph.Graph;
import org.graphshift.graph.GraphBuilder;
import org.graphshift.window.Window;
import org.jspecify.annotations.Nullable;

/** Keeps {@link Today} up to date for one network, reading each stored piece of the window once. */
final class Attendance {
    /** The nodes that have attributes, their groups, and who wears which badge. */
    private record Register(Graph people, List<Grouping> groupings, Badges badges) {}

    /** After a restart, a large window is read over several calls. */
    private static final int EVENTS_PER_CALL = 500_000;

    private final NetworkStore store;
    private final Map<String, Long> lastSeen = new HashMap<>();
    private @Nullable Window window;
    private @Nullable Register register;
    private int piecesRead;

    /** Of the entry, when it was last read. Later pieces may have been merged since. */
    private int settledPieces;

    private boolean behind;

    Attendance(NetworkStore store) {
        this.store = store;
    }

    /** Starts afresh, after attributes or stored events have changed. */
    void reset() {
        window = null;
        register = null;
        lastSeen.clear();
    }

    /** The groups' last events, less those of an erased person's groups: the time, or the name, may be theirs alone. */
    static Map<String, Long> without(Map<String, String> attributes, Map<String, Long> groupLastEvents) {
        Map<String, Long> left = new HashMap<>(groupLastEvents);
        attributes.forEach((attribute, group) -> left.remove(key(attribute, group)));
        return left;
    }

    /** Whether a new window has begun since {@link #today} was last asked, or it had more to read. */
    boolean outdated(long now) {
        return window != null && (behind || !window.contains(now));
    }

    /** Null unless the network is live, or has events in the present window. */
    @Nullable
    Today today(long now, boolean live) {
        Window present = store.windowing().windowOf(now);
        Entry entry = store.entries.get(present.startMillis());
        if (!live && entry == null) {
            window = null;
            return null;
        }
        if (register == null || !present.equals(window)) {
            window = present;
            register = register(present);
            lastSeen.clear();
            piecesRead = 0;
        }
        if (entry != null && entry.settledPieces != settledPieces) {
            piecesRead = Math.min(piecesRead, settledPieces);
            settledPieces = entry.settledPieces;
        }
        int read = 0;
        for (; entry != null && piecesRead < entry.pieces && read < EVENTS_PER_CALL; piecesRead++) {
            EventBatch piece =
                    register.badges.resolve(store.pieces(entry).get(piecesRead)).events();
            read += piece.size();
            long[] latest = new long[piece.nodes().size()];
            Arrays.fill(latest, Account.NEVER);
            for (int i = 0; i < piece.size(); i++) {
                latest[piece.sources()[i]] = Math.max(latest[piece.sources()[i]], piece.timeMillis(i));
                latest[piece.targets()[i]] = Math.max(latest[piece.targets()[i]], piece.timeMillis(i));
            }
            for (int node = 0; node < latest.length; node++) {
                lastSeen.merge(piece.nodes().get(node), latest[node], Math::max);
            }
        }
        behind = entry != null && piecesRead < entry.pieces;
        return new Today(store.windowing().local(present.startMillis()), lastSeen.size(), groups(register));
    }

    private List<Today.Group> groups(Register register) {
        List<Today.Group> groups = new ArrayList<>();
        Map<String, Long> lastEvents = new HashMap<>();
        for (Grouping grouping : register.groupings) {
            int[] seen = new int[grouping.names().size()];
            long[] latest = new long[seen.length];
            Arrays.setAll(
                    latest, group -> store.account.groupLastEvents.getOrDefault(key(grouping, group), Account.NEVER));
            for (int node = 0; node < grouping.labels().length; node++) {
                int group = grouping.labels()[node];
                Long time = lastSeen.get(register.people.nodes().get(node));
                if (group >= 0 && time != null) {
                    seen[group]++;
                    latest[group] = Math.max(latest[group], time);
                }
            }
            for (int group = 0; group < seen.length; group++) {
                lastEvents.put(key(grouping, group), latest[group]);
                groups.add(new Today.Group(
                        grouping.attribute(),
                        grouping.names().get(group),
                        seen[group],
                        latest[group] == Account.NEVER
                                ? null
                                : store.windowing().local(latest[group])));
            }
        }
        if (!lastEvents.equals(store.account.groupLastEvents)) {
            store.account.groupLastEvents = lastEvents;
            store.saveAccount();
        }
        return groups;
    }

    private Register register(Window present) {
        NodeHistory history = new NodeHistory();
        GraphBuilder people = new GraphBuilder(false, false);
        store.nodes.values().forEach(update -> {
            history.add(update);
            people.addNode(update.node());
        });
        Graph graph = people.build(node -> history.before(node, present.endMillis()));
        return new Register(
                graph, Grouping.of(graph, store.monitor().detection().groupBy()), history.badges());
    }

    private static String key(Grouping grouping, int group) {
        return key(grouping.attribute(), grouping.names().get(group));
    }

    private static String key(String attribute, String group) {
        return attribute + "\n" + group;
    }
}
