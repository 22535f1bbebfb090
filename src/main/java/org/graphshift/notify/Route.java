package org.graphshift.notify;

import java.time.Instant;
import java.util.List;
import org.graphshift.detect.Severity;
import org.graphshift.ledger.AlertRecord;

/**
 * Which alerts go to a receiver.
 *
 * @param name appears in logs, metrics and the consumer group, so a route under a new name starts afresh
 * @param networks empty for all
 * @param severity the least
 * @param withIds whether the receiver is told the ids of the nodes involved
 */
public record Route(String name, Receiver receiver, List<String> networks, Severity severity, boolean withIds) {

    /** Makes one attempt to deliver a made-up alert, of a network and a severity that the route covers. */
    public void sendTest(Links links, Instant now) throws Undelivered {
        receiver.send(Notice.test(networks.isEmpty() ? "test" : networks.get(0), severity, links, now), now);
    }

    boolean covers(AlertRecord record) {
        return (networks.isEmpty() || networks.contains(record.network()))
                && record.alert().severity().compareTo(severity) >= 0;
    }
}
