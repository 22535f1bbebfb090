package org.graphshift.ledger;

import java.util.EnumMap;
import java.util.Map;
import org.graphshift.ledger.Rejection.Reason;

/**
 * What became of the events that were read. Each is in exactly one of the counts.
 *
 * @param filtered left out on purpose: by a filter, or as part of an upload that had been counted before
 */
public record Tally(long counted, long selfLoops, long filtered, Map<Reason, Long> rejected) {
    public static final Tally ZERO = new Tally(0, 0, 0, Map.of());

    Tally plusRejected(Reason reason, long count) {
        return count == 0 ? this : plus(new Tally(0, 0, 0, Map.of(reason, count)));
    }

    public long received() {
        return counted + selfLoops + filtered + rejectedEvents();
    }

    public long rejectedEvents() {
        return rejected.values().stream().mapToLong(Long::longValue).sum()
                - rejected.getOrDefault(Reason.MALFORMED_UPDATE, 0L);
    }

    public Tally plus(Tally other) {
        Map<Reason, Long> sums = new EnumMap<>(Reason.class);
        sums.putAll(rejected);
        other.rejected.forEach((reason, count) -> sums.merge(reason, count, Long::sum));
        return new Tally(counted + other.counted, selfLoops + other.selfLoops, filtered + other.filtered, sums);
    }
}
