package org.graphshift.ledger;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.graphshift.ledger.Rejection.Reason;

/**
 * The ledgers of the networks that share one {@link Shelf}. One thread calls it; only analysis runs elsewhere. Times
 * are in milliseconds since the epoch.
 */
public final class Ledgers implements AutoCloseable {
    /** The value of {@code drained} until the input has been read to its end once. */
    public static final long NEVER = Account.NEVER;

    /** Guards the heap against a producer that puts, say, a device id where the network belongs. */
    public static final int MAX_NETWORKS = 2000;

    private final Shelf shelf;
    private final LedgerSettings settings;
    private final TickBudget budget;
    private final Consumer<Publication> out;
    private final Rejections rejections;
    private final Map<String, Ledger> ledgers = new LinkedHashMap<>();

    /** Takes, in {@code scratch}, a folder for the temporary files of large windows. */
    public Ledgers(Shelf shelf, LedgerSettings settings, Workers workers, Path scratch, Consumer<Publication> out) {
        this.shelf = shelf;
        this.settings = settings;
        this.budget = new TickBudget(workers, scratch);
        this.out = out;
        this.rejections = new Rejections(out);
        NetworkStore.accounts(shelf).ids().forEach(this::ledger);
    }

    public void accept(Delivery delivery, long now) {
        String network = delivery.network();
        Ledger known = ledgers.get(network);
        if (delivery instanceof Delivery.Command command) {

            if (known != null && command.order().action() == Order.Action.ERASE_NETWORK) {
                known.destroy(true);
                ledgers.remove(network);
            } else if (known != null) {
                known.accept(delivery, now);
            }
        } else if (known == null && ledgers.size() >= MAX_NETWORKS && !network.equals(Delivery.NO_NETWORK)) {
            refuse(delivery, now);
        } else if (known != null
                || !(delivery instanceof Delivery.Node node
                        && node.update().attributes().isEmpty())) {
            ledger(network).accept(delivery, now);
        }
    }

    /** Keeps the ledger of the records that name no network. Its status also tells clients the shared settings. */
    public void keepUnattributed() {
        ledger(Delivery.NO_NETWORK);
    }

    /**
     * Closes, revises and publishes what has become due.
     *
     * @param drained everything that reached the input topics before this time has been delivered
     * @return whether more is expected within seconds, so that the next tick should come soon
     */
    public boolean tick(long now, long drained) {
        budget.nextTick();
        ledgers.values().forEach(ledger -> ledger.resume(now));
        requeue();
        boolean busy = false;
        for (Iterator<Ledger> each = ledgers.values().iterator(); each.hasNext(); ) {
            Ledger ledger = each.next();
            if (ledger.expire(now)) {
                ledger.destroy(false);
                each.remove();
            } else {
                busy |= ledger.tick(now, drained);
            }
        }
        requeue();
        rejections.log(now);
        return busy;
    }

    @Override
    public void close() {
        ledgers.values().forEach(Ledger::abandonJob);
    }

    private void requeue() {
        for (String network : budget.served()) {
            ledgers.put(network, Objects.requireNonNull(ledgers.remove(network)));
        }
    }

    private Ledger ledger(String network) {
        return ledgers.computeIfAbsent(
                network, name -> new Ledger(new NetworkStore(name, shelf, settings, out), rejections, budget));
    }

    /** A node update needs no rejection: it stays on its compacted topic. */
    private void refuse(Delivery delivery, long now) {
        if (delivery instanceof Delivery.Chunk chunk) {
            List<Rejection> refused = new ArrayList<>();
            long offset = 0;
            for (int i = 0; i < chunk.events().size(); i++) {
                offset += chunk.offsetSteps()[i];
                refused.add(chunk.rejection(
                        i,
                        offset,
                        Reason.TOO_MANY_NETWORKS,
                        "its share of the state already holds " + MAX_NETWORKS + " networks"));
            }
            accept(new Delivery.Discards(refused, 0), now);
        }
    }
}
