package org.graphshift.detect;

import java.time.Duration;

/**
 * The detector's time scales for one length of window. Times are local, so that daylight saving moves nothing.
 *
 * <p>The week is cut into slots, and windows that start in one slot share a place in the network's rhythm. Windows of
 * a week or more have no rhythm, and share a single slot.
 */
record TimeScales(long windowMillis) {
    static final long HOUR = Duration.ofHours(1).toMillis();
    static final long DAY = 24 * HOUR;
    static final long WEEK = 7 * DAY;

    private static final long SHORTEST_SLOT = HOUR / 3;

    /** A number of days in windows, but no fewer than some. */
    double windowsIn(int days, int atLeast) {
        return Math.max(atLeast, (double) days * DAY / windowMillis);
    }

    boolean withinDay() {
        return windowMillis < DAY;
    }

    long slotMillis() {
        return windowMillis >= WEEK ? WEEK : Math.min(DAY, Math.max(SHORTEST_SLOT, windowMillis));
    }

    int slotsPerWeek() {
        return slot(WEEK - 1) + 1;
    }

    int slot(long time) {
        return (int) (Math.floorMod(time, WEEK) / slotMillis());
    }

    /** How far apart two times are on the clock, whatever their days; 0 for windows of a day or more. */
    long clockGap(long a, long b) {
        long gap = Math.floorMod(a - b, DAY);
        return withinDay() ? Math.min(gap, DAY - gap) : 0;
    }
}
