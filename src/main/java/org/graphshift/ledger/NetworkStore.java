package org.graphshift.ledger;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.graphshift.event.EventBatch;
import org.graphshift.event.NodeUpdate;
import org.graphshift.event.StoredFormat;
import org.graphshift.monitor.MonitorSettings;
import org.graphshift.monitor.MonitorState;
import org.graphshift.window.Window;
import org.graphshift.window.Windowing;

/**
 * All that is stored of one network, and the way out for what it publishes. The small records are also held in memory:
 * whoever changes one saves it here.
 */
final class NetworkStore {
    static final StoredFormat<EventBatch> EVENTS = new StoredFormat<>(EventBatch.class, 1);
    static final StoredFormat<NodeUpdate> NODES = new StoredFormat<>(NodeUpdate.class, 1);

    final String network;
    final LedgerSettings settings;
    final Consumer<Publication> out;
    final Account account;
    final NavigableMap<Long, Entry> entries = new TreeMap<>();

    /** The entries that wait for a report or a revision. */
    final NavigableMap<Long, Entry> open = new TreeMap<>();

    /** The entries whose windows were too large to analyse. */
    final NavigableMap<Long, Entry> refused = new TreeMap<>();

    final Map<String, Upload> uploads = new HashMap<>();

    final ShelfSection<NodeUpdate> nodes;
    final AlertStore alerts;

    /** While a job's events are being copied, pieces keep their numbers. */
    boolean reading;

    private final ShelfSection<MonitorState> states;
    private final ShelfSection<Account> accounts;
    private final ShelfSection<Entry> storedEntries;
    private final ShelfSection<Upload> storedUploads;
    private final ShelfSection<EventBatch> events;

    NetworkStore(String network, Shelf shelf, LedgerSettings settings, Consumer<Publication> out) {
        this.network = network;
        this.settings = settings;
        this.out = out;
        // The length keeps one network's keys from being a prefix of another's.
        String prefix = "network/" + network.length() + ":" + network + "/";
        accounts = accounts(shelf);
        storedEntries = new ShelfSection<>(shelf, prefix + "window/", Entry.FORMAT);
        storedUploads = new ShelfSection<>(shelf, prefix + "upload/", Upload.FORMAT);
        events = new ShelfSection<>(shelf, prefix + "events/", EVENTS);
        states = new ShelfSection<>(shelf, prefix + "state/", MonitorState.FORMAT);
        nodes = new ShelfSection<>(shelf, prefix + "node/", NODES);
        alerts = new AlertStore(new ShelfSection<>(shelf, prefix + "alert/", AlertStore.FORMAT), out);
        account = Objects.requireNonNullElseGet(accounts.find(network), () -> new Account(settings.layoutOf(network)));
        storedEntries.values().forEach(this::hold);
        storedUploads.values().forEach(upload -> uploads.put(upload.id(), upload));
    }

    /** Every network's account, by its name. */
    static ShelfSection<Account> accounts(Shelf shelf) {
        return new ShelfSection<>(shelf, "account/", Account.FORMAT);
    }

    MonitorSettings monitor() {
        return settings.networks().of(network);
    }

    Windowing windowing() {
        return account.layout.windowing();
    }

    long graceMillis(Window window) {
        return Math.min(settings.grace().toMillis(), window.lengthMillis());
    }

    ShelfSection<EventBatch> generation(int generation) {
        return events.under(generation);
    }

    /** A window's events, in batches numbered from 0. */
    ShelfSection<EventBatch> pieces(Entry entry) {
        return generation(account.generation).under(entry.start());
    }

    /** The entries with events in some time. */
    List<Entry> filled(Window window) {
        return entries.subMap(window.startMillis(), window.endMillis()).values().stream()
                .filter(entry -> entry.pieces > 0)
                .toList();
    }

    /** The start of the window that is reported for an entry, by which the topics know it. */
    long reportStart(Entry entry) {
        return windowing().endingIn(entry.window).startMillis();
    }

    /** Events that came too late, kept for a recomputation. An id starts with the time of arrival. */
    ShelfSection<EventBatch> late() {
        return generation(account.generation).under("late");
    }

    /** The entry that starts with a window, which it now stands for. Not saved yet. */
    Entry entry(Window window) {
        Entry entry = entries.getOrDefault(window.startMillis(), new Entry(window));
        entry.window = window;
        return entry;
    }

    void saveAccount() {
        accounts.put(network, account);
    }

    void save(Entry entry) {
        hold(entry);
        storedEntries.put(entry.start(), entry);
    }

    void save(Upload upload) {
        uploads.put(upload.id(), upload);
        storedUploads.put(upload.id(), upload);
    }

    void delete(Entry entry) {
        entries.remove(entry.start());
        open.remove(entry.start());
        refused.remove(entry.start());
        storedEntries.delete(entry.start());
    }

    void delete(Upload upload) {
        uploads.remove(upload.id());
        storedUploads.delete(upload.id());
    }

    /** The state after the window that ends at a time, as bytes in parts numbered from 0. */
    ShelfSection<?> state(long endMillis) {
        return states.under(endMillis);
    }

    /** Deletes the states that are no checkpoints, such as one that was half written. */
    void dropStates() {
        states.ids().stream()
                .filter(id -> !account.checkpoints.contains(Long.valueOf(id.substring(0, id.indexOf('/')))))
                .forEach(states::delete);
    }

    /** Goes back to the last state at or before a time, or to the very start. */
    void rewindTo(long timeMillis) {
        account.checkpoints.tailSet(timeMillis, false).clear();
        dropStates();
        account.head = account.checkpoints.isEmpty() ? Account.NEVER : account.checkpoints.last();
    }

    /** Removes everything stored. The store must not be used again. */
    void destroy() {
        for (ShelfSection<?> section : new ShelfSection<?>[] {storedEntries, storedUploads, events, states, nodes}) {
            section.clear();
        }
        accounts.delete(network);
    }

    private void hold(Entry entry) {
        entries.put(entry.start(), entry);
        open.compute(entry.start(), (start, old) -> entry.open() ? entry : null);
        refused.compute(entry.start(), (start, old) -> entry.refusal != null ? entry : null);
    }
}
