package org.graphshift.detect;

/**
 * A fading count of a network's alerts. Where they come far more often than was accepted, surprises are evidently
 * commoner than the channels make out, so the threshold rises until things calm down.
 *
 * @param time when the count was taken, in local milliseconds
 */
record RecentAlerts(double alerts, long time) {
    static final RecentAlerts NONE = new RecentAlerts(0, 0);

    private static final int HALF_LIFE_DAYS = 21;
    private static final double RISE_PER_ALERT = 0.4;
    private static final double MOST_RISE = 2;

    /** The count as it stands at a later time. */
    RecentAlerts at(long now, TimeScales scales) {
        return new RecentAlerts(
                alerts == 0 ? 0 : alerts * Math.pow(0.5, (now - time) / (halfLife(scales) * scales.windowMillis())),
                now);
    }

    RecentAlerts plusOne() {
        return new RecentAlerts(alerts + 1, time);
    }

    /**
     * A threshold, raised for each alert beyond one and beyond what that threshold itself lets through.
     *
     * @param open whether an alert is still open, beside which a second needs ten times the evidence
     */
    double raise(double threshold, TimeScales scales, boolean open) {
        double accepted = Math.pow(10, -threshold) * halfLife(scales) / Math.log(2);
        return threshold + (open ? 1 : 0) + Math.min(MOST_RISE, RISE_PER_ALERT * Math.max(0, alerts - 0.8 - accepted));
    }

    private static double halfLife(TimeScales scales) {
        return scales.windowsIn(HALF_LIFE_DAYS, 8);
    }
}
