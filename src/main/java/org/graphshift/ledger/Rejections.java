package org.graphshift.ledger;

import java.util.EnumMap;
import java.util.Map;
import java.util.function.Consumer;
import org.graphshift.ledger.Rejection.Reason;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Publishes each rejection, and logs them in sum, so that a flood of bad records is no flood of lines. */
final class Rejections {
    private static final Logger LOG = LoggerFactory.getLogger(Rejections.class);
    private static final long LOG_INTERVAL_MILLIS = 10_000;

    private record Run(Rejection first, long count) {}

    private final Consumer<Publication> out;
    private final Map<Reason, Run> unlogged = new EnumMap<>(Reason.class);
    private long loggedAt = Account.NEVER;

    Rejections(Consumer<Publication> out) {
        this.out = out;
    }

    void publish(Rejection rejection) {
        out.accept(rejection.publication());
        unlogged.merge(rejection.reason(), new Run(rejection, 1), (run, one) -> new Run(run.first, run.count + 1));
    }

    void log(long now) {
        if (unlogged.isEmpty() || now - loggedAt < LOG_INTERVAL_MILLIS) {
            return;
        }
        unlogged.forEach((reason, run) -> LOG.warn(
                "Rejected {} as {}, the first at {} partition {} offset {}: {}",
                run.count,
                reason.label(),
                run.first.topic(),
                run.first.partition(),
                run.first.offset(),
                run.first.detail()));
        unlogged.clear();
        loggedAt = now;
    }
}
