package org.graphshift.notify;

import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import org.graphshift.detect.AlertStatus;
import org.graphshift.ledger.AlertRecord;

/**
 * What one receiver has been told, and so which records of the alerts topic are worth telling it. The answer depends on
 * the records and their own times alone, so it is the same after an outage and on another instance.
 */
final class Told {
    private final Route route;
    private final Duration within;
    private final Map<String, Notice> last = new HashMap<>();

    /** See {@link AlertRecord#isNews} for {@code within}. */
    Told(Route route, Duration within) {
        this.route = route;
        this.within = within;
    }

    boolean lacks(AlertRecord record, Instant published, Instant subscribed) {
        Notice before = last.get(record.alert().id());
        AlertStatus status = record.status();
        boolean open = before != null && before.status() == AlertStatus.RAISED;
        if (open && status != AlertStatus.RAISED) {
            return true;
        }
        if (!record.isNews(within)
                || record.raisedAt().isBefore(subscribed)
                || published.isAfter(record.raisedAt().plus(AlertRecord.MAX_ACTIVE))) {
            return false;
        }
        boolean recent = !published.isAfter(record.windowEnd().toInstant().plus(within));
        if (before == null || !before.raisedAt().equals(record.raisedAt())) {
            // Compaction may have taken the record that raised it, so any status can come first.
            return route.covers(record) && (recent || status == AlertStatus.PASSED || status == AlertStatus.WITHDRAWN);
        }
        if (record.acknowledged() != null && before.activeUntil().isAfter(published)) {
            return true;
        }
        if (status == AlertStatus.RAISED) {
            boolean worse = record.alert().severity().compareTo(before.severity()) > 0;
            return open && recent && worse && !before.acknowledged();
        }
        return status != before.status();
    }

    void add(Notice notice) {
        last.put(notice.id(), notice);
    }

    /** The last notice of each alert. */
    Collection<Notice> notices() {
        return last.values();
    }

    void clear() {
        last.clear();
    }
}
