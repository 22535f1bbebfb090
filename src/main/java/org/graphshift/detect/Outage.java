package org.graphshift.detect;

import org.jspecify.annotations.Nullable;

/**
 * An open alert of silence or collapse. While it lasts nothing else is raised, since missing data looks like any
 * change at all. A collapse that goes on for two weeks has stayed; a silence never has.
 *
 * @param time when it was raised, in local milliseconds
 * @param usual the contacts that were expected then
 * @param thinSince the first window since then that had contacts, but too few; null if there has been none
 */
record Outage(String id, long time, double usual, @Nullable Long thinSince) {

    private static final double RECOVERED = 0.6;
    private static final int DAYS_TO_STAY = 14;

    /** Whether a verdict is of a silence or a collapse. */
    static boolean fits(Verdict verdict) {
        return verdict.channel() == Channel.CONTACTS
                && verdict.deviation() < -AlertTracker.INVOLVED
                && Volume.collapsed(
                        verdict.departure().observed(), verdict.departure().usual());
    }

    Outage after(long now, int edges) {
        return new Outage(id, time, usual, edges > 0 && thinSince == null ? Long.valueOf(now) : thinSince);
    }

    /** Where the alert stands after a window. One in which little is expected cannot show that the data is back. */
    AlertStatus status(long now, int edges, Verdict contacts, TimeScales scales) {
        double expected = contacts.judged() ? Math.max(contacts.departure().usual(), usual / 3) : usual;
        if (edges >= RECOVERED * expected) {
            return AlertStatus.PASSED;
        }
        boolean lasted =
                thinSince != null && now - thinSince >= scales.windowsIn(DAYS_TO_STAY, 3) * scales.windowMillis();
        return edges > 0 && lasted ? AlertStatus.STAYED : AlertStatus.RAISED;
    }
}
