package org.graphshift.ledger;

import java.time.OffsetDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Who has been seen so far in the window that is under way, so that a dead reader shows long before its report.
 *
 * @param groups every group that the node attributes name, seen or not
 */
public record Today(OffsetDateTime windowStart, int peopleSeen, List<Group> groups) {

    /**
     * One group's part in it.
     *
     * @param lastEvent the time of its latest event, in this window or an earlier one; null if it never had any
     */
    public record Group(
            String attribute,
            String group,
            int peopleSeen,
            @Nullable OffsetDateTime lastEvent) {}
}
