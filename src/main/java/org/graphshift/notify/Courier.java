package org.graphshift.notify;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collections;
import java.util.List;
import org.graphshift.ledger.AlertRecord;
import org.graphshift.monitor.Json;
import org.graphshift.stream.Subscription.Item;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes the records of the alerts topic to one receiver, in order. It never sleeps: it says when to come back. */
final class Courier {
    private static final Logger LOG = LoggerFactory.getLogger(Courier.class);
    private static final Duration FIRST_RETRY = Duration.ofSeconds(1);
    private static final Duration MAX_RETRY = Duration.ofMinutes(1);
    private static final Duration MAX_RETRY_AFTER = Duration.ofHours(1);

    /** Many receivers answer 400 to a wrong signature too, so there is time to put that right. */
    private static final Duration OBJECTION_PATIENCE = Duration.ofHours(1);

    private final Route route;
    private final Links links;
    private final InstantSource clock;
    private final Told told;
    private final Counter delivered;
    private final Counter failed;
    private final Counter dropped;
    private boolean resumed;
    private Instant notBefore = Instant.MIN;
    private Duration backOff = FIRST_RETRY;
    private @Nullable Instant objectedSince;
    private @Nullable String lastFailure;
    private volatile @Nullable Instant waitingSince;

    Courier(Route route, Links links, Duration within, InstantSource clock, MeterRegistry registry) {
        this.route = route;
        this.links = links;
        this.clock = clock;
        this.told = new Told(route, within);
        this.delivered = counter(registry, "notifications.delivered", "Notifications that the receiver accepted");
        this.failed = counter(registry, "notifications.failed.attempts", "Attempts that failed");
        this.dropped = counter(registry, "notifications.dropped", "Notifications that were given up");
        Gauge.builder("graphshift.notifications.waiting.seconds", this::waitingSeconds)
                .description("The age of the oldest undelivered notification; 0 if there is none")
                .tag("receiver", route.name())
                .register(registry);
    }

    /** Returns whether the item is dealt with. If not, it must be offered again, before any other. */
    boolean offer(Item item) {
        AlertRecord record = read(item);
        if (record == null || !told.lacks(record, item.published(), item.subscribed())) {
            return true;
        }
        Notice notice = Notice.of(record, links, route.withIds());
        if (!item.handled()) {
            waitingSince = item.published();
            if (!deliver(notice, item.published())) {
                return false;
            }
        }
        waitingSince = null;
        objectedSince = null;
        told.add(notice);
        return true;
    }

    /** To be called often while there is nothing to offer. */
    void idle() {
        Instant now = clock.instant();
        try {
            if (!now.isBefore(notBefore) && receiver(now).keepUp(now)) {
                succeed();
            }
        } catch (Undelivered e) {
            fail(e);
        }
    }

    /** Forgets all, since the records will come again from the first, or go to another instance. */
    void restart() {
        told.clear();
        resumed = false;
        waitingSince = null;
    }

    private boolean deliver(Notice notice, Instant published) {
        Instant now = clock.instant();
        if (now.isAfter(published.plus(AlertRecord.MAX_ACTIVE))
                || (objectedSince != null && now.isAfter(objectedSince.plus(OBJECTION_PATIENCE)))) {
            LOG.error("Gave up telling {} of alert {}", route.name(), notice.id());
            dropped.increment();
            return true;
        }
        if (now.isBefore(notBefore)) {
            return false;
        }
        try {
            receiver(now).send(notice, now);
            delivered.increment();
            succeed();
            return true;
        } catch (Undelivered e) {
            if (!e.aboutMessage()) {
                objectedSince = null;
            } else if (objectedSince == null) {
                objectedSince = now;
            }
            fail(e);
            return false;
        }
    }

    private Receiver receiver(Instant now) {
        if (!resumed) {
            route.receiver().resume(told.notices(), now);
            resumed = true;
        }
        return route.receiver();
    }

    private void succeed() {
        if (lastFailure != null) {
            LOG.info("{} takes notifications again", route.name());
        }
        lastFailure = null;
        backOff = FIRST_RETRY;
        notBefore = clock.instant().plus(route.receiver().pause());
    }

    private void fail(Undelivered failure) {
        failed.increment();
        String why = String.valueOf(failure.getMessage());
        if (!why.equals(lastFailure)) {
            LOG.warn("Cannot notify {}, and will keep trying: {}", route.name(), why);
        }
        lastFailure = why;
        Duration asked = Collections.min(List.of(failure.retryAfter(), MAX_RETRY_AFTER));
        notBefore = clock.instant().plus(Collections.max(List.of(asked, backOff)));
        backOff = Collections.min(List.of(backOff.multipliedBy(2), MAX_RETRY));
    }

    private double waitingSeconds() {
        Instant since = waitingSince;
        return since == null ? 0 : Duration.between(since, clock.instant()).toMillis() / 1000.0;
    }

    /** Null for a record that someone else wrote, which must not stop the rest. */
    private static @Nullable AlertRecord read(Item item) {
        try {
            return Json.read(item.json(), AlertRecord.class);
        } catch (UncheckedIOException e) {
            return null;
        }
    }

    private Counter counter(MeterRegistry registry, String name, String help) {
        return Counter.builder("graphshift." + name)
                .description(help)
                .tag("receiver", route.name())
                .register(registry);
    }
}
