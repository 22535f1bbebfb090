package org.graphshift.ledger;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;
import org.graphshift.ledger.AlertRecord.Acknowledgement;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs one network: takes its deliveries, has its windows analysed one job at a time, and publishes its status. */
final class Ledger {
    private static final Logger LOG = LoggerFactory.getLogger(Ledger.class);
    private static final int REMEMBERED_ORDERS = 20;
    private static final Duration RETRY = Duration.ofMinutes(5);
    private static final Duration EXPIRY_INTERVAL = Duration.ofHours(1);
    private static final Duration STATUS_INTERVAL = Duration.ofSeconds(1);

    /** How often a network that waits only for time to pass looks at the clock. */
    private static final Duration PLAN_INTERVAL = Duration.ofSeconds(1);

    private final NetworkStore store;
    private final Intake intake;
    private final Rebuild rebuild;
    private final Attendance attendance;
    private final TickBudget budget;
    private @Nullable JobRun run;
    private @Nullable String failure;
    private long expiredAt = Account.NEVER;
    private long retryAt = Account.NEVER;
    private long plannedAt = Account.NEVER;
    private boolean refusalsRetried;
    private Wait wait = Wait.NOTHING;
    private @Nullable NetworkStatus published;
    private long publishedAt = Account.NEVER;
    private boolean changed = true;

    Ledger(NetworkStore store, Rejections rejections, TickBudget budget) {
        this.store = store;
        this.intake = new Intake(store, rejections);
        this.rebuild = new Rebuild(store, intake);
        this.attendance = new Attendance(store);
        this.budget = budget;
        if (store.network.equals(Delivery.NO_NETWORK)) {
            // It has no windows, so no setting conflicts with what it has stored.
            store.account.layout = store.settings.layoutOf(store.network);
        }
    }

    void accept(Delivery delivery, long now) {
        if (delivery instanceof Delivery.Chunk chunk) {
            intake.add(chunk, now);
        } else if (delivery instanceof Delivery.Node node) {
            intake.add(node.update(), now);
            attendance.reset();
        } else if (delivery instanceof Delivery.Command command) {
            obey(command.order(), now);
        } else if (delivery instanceof Delivery.Discards discards) {
            Tally tally = new Tally(0, 0, discards.filtered(), Map.of());
            for (Rejection rejection : discards.rejections()) {
                intake.rejections().publish(rejection);
                tally = tally.plusRejected(rejection.reason(), 1);
            }
            store.account.tally = store.account.tally.plus(tally);
            store.account.lastArrival = now;
        }
        store.saveAccount();
        changed = true;
        plannedAt = Account.NEVER;
    }

    /** Goes on with the job that is under way, if there is anything to do for it. */
    void resume(long now) {
        if (run == null || !run.due() || !budget.open()) {
            return;
        }
        try {
            budget.took(store.network, run.takeTurn(now));
            if (run.done()) {
                abandonJob();
                failure = null;
                changed = true;
            }
        } catch (CompletionException e) {
            fail(Objects.requireNonNullElse(e.getCause(), e), now);
        }
    }

    /** Does what has become due, and returns whether more is expected within seconds. */
    boolean tick(long now, long drained) {
        Wait before = wait;
        wait = run != null ? Wait.ANALYSIS : advance(now, drained);
        changed |= wait != before || attendance.outdated(now);
        if (changed && now - publishedAt >= STATUS_INTERVAL.toMillis()) {
            NetworkStatus status = NetworkStatus.of(store, wait, failure, attendance, now);
            if (!status.equals(published)) {
                store.out.accept(Publication.of(Topic.NETWORKS, store.network, status));
                published = status;
                publishedAt = now;
            }
            changed = false;
        }
        return changed || wait.passing();
    }

    /** Deletes what is past its retention, and returns whether that is everything. */
    boolean expire(long now) {
        if (now - expiredAt < EXPIRY_INTERVAL.toMillis()
                || run != null
                || store.account.rebuilding()
                || store.network.equals(Delivery.NO_NETWORK)) {
            return false;
        }
        expiredAt = now;
        changed = true;
        return new Expiry(store).run(now);
    }

    /** Deletes all that is stored and, if asked, all that was published. */
    void destroy(boolean retract) {
        abandonJob();
        if (retract) {
            store.entries.values().forEach(new Publisher(store)::retract);
        }
        store.alerts.forget(stored -> true);
        store.destroy();
        store.out.accept(new Publication(Topic.NETWORKS, store.network, null));
    }

    void abandonJob() {
        if (run != null) {
            run.close();
            run = null;
            plannedAt = Account.NEVER;
            budget.finished();
        }
    }

    private void obey(Order order, long now) {
        store.account.orders = Stream.concat(Stream.of(order.id()), store.account.orders.stream())
                .limit(REMEMBERED_ORDERS)
                .toList();
        String subject = order.subject();
        if (subject != null && order.action() == Order.Action.ACKNOWLEDGE) {
            store.alerts.acknowledge(
                    subject,
                    new Acknowledgement(Instant.ofEpochMilli(now), Objects.requireNonNullElse(order.note(), "")));
            return;
        }
        abandonJob();
        failure = null;
        retryAt = Account.NEVER;
        if (subject != null) {
            rebuild.erase(subject);
        } else {
            rebuild.start();
        }
    }

    private Wait advance(long now, long drained) {
        if (!store.account.layout.equals(store.settings.layoutOf(store.network))) {
            failure = store.settings.conflict(store.network, store.account.layout);
            if (failure != null) {
                return Wait.FAILURE;
            }
            rebuild.start();
        }
        if (store.account.rebuilding()) {
            rebuild.step(now);
            attendance.reset();
            return Wait.REBUILD;
        }
        if (now < retryAt) {
            return Wait.FAILURE;
        }
        if (!refusalsRetried) {
            new Refusals(store).retry(budget.mostHeapBytes(), now);
            refusalsRetried = true;
        }
        return planIsCurrent(now) ? wait : plan(now, drained);
    }

    /** A tick that another network has hurried need not plan this one again. */
    private boolean planIsCurrent(long now) {
        boolean due = wait == Wait.ANALYSIS ? budget.mayStart() : wait.passing();
        return !due && now - plannedAt < PLAN_INTERVAL.toMillis();
    }

    private Wait plan(long now, long drained) {
        plannedAt = now;
        Planner planner = new Planner(store, new Closing(store, now, drained));
        List<Job.Task> tasks = planner.plan();
        if (tasks.isEmpty()) {
            return planner.waitingFor();
        }
        if (budget.mayStart()) {
            run = budget.start(store, tasks);
            resume(now);
        }
        return Wait.ANALYSIS;
    }

    private void fail(Throwable cause, long now) {
        abandonJob();
        changed = true;
        failure = String.valueOf(cause);
        retryAt = now + RETRY.toMillis();
        LOG.error("The analysis of a network failed and will be tried again in {} minutes", RETRY.toMinutes(), cause);
    }
}
