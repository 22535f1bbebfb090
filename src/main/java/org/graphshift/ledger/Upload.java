package org.graphshift.ledger;

import java.time.Instant;
import org.graphshift.event.StoredFormat;

/**
 * How far an upload has got.
 *
 * @param received how many of its events have arrived, from the first on
 * @param rejected how many of those were not counted
 * @param latestEvent the latest time among them
 */
public record Upload(String id, long received, long total, long rejected, Instant latestEvent, Instant lastArrival) {
    static final StoredFormat<Upload> FORMAT = new StoredFormat<>(Upload.class, 1);

    public boolean finished() {
        return received >= total;
    }
}
