package org.graphshift.graph;

import java.time.Duration;
import java.util.stream.Stream;
import org.graphshift.window.Window;

/**
 * When in a window each pair of a graph was in contact, whatever the direction. The window is cut into periods, which
 * are quarters of an hour for a day. Nobody writes to the arrays.
 *
 * @param firsts each pair's lower node; pairs are in the order of their nodes
 * @param offsets a pair's cells are at {@code [offsets[pair], offsets[pair + 1])}, in order of period
 * @param periods each cell's period, counted from the start of the window
 * @param seconds each cell's time in contact
 */
@SuppressWarnings("ArrayRecordComponent") // Flat arrays are the point; timelines are never compared.
public record Timeline(long periodMillis, int[] firsts, int[] others, int[] offsets, short[] periods, float[] seconds) {

    private static final long DAY_MILLIS = Duration.ofDays(1).toMillis();
    private static final int MOST_PERIODS = 200;

    /** Seconds are kept as floats, whose sums may fall just short of a threshold that they reach. */
    private static final double ROUNDING_SLACK = 1 + 1e-6;

    /** The periods of a window. They divide a day, and daylight saving does not change which are chosen. */
    static long periodMillis(Window window) {
        boolean fine = window.lengthMillis() < Duration.ofHours(1).toMillis();
        return Stream.of(Duration.ofMinutes(fine ? 5 : 15), Duration.ofHours(1), Duration.ofHours(6))
                .map(Duration::toMillis)
                .filter(millis -> window.lengthMillis() <= MOST_PERIODS * millis)
                .findFirst()
                .orElse(DAY_MILLIS);
    }

    public int pairCount() {
        return firsts.length;
    }

    public double secondsOf(int pair) {
        double sum = 0;
        for (int cell = offsets[pair]; cell < offsets[pair + 1]; cell++) {
            sum += seconds[cell];
        }
        return sum;
    }

    /** Whether a pair spent some time together within one day of the window, or within all of a shorter window. */
    public boolean isClose(int pair, Duration least, Window window) {
        // The extra hour of a day on which the clocks go back belongs to the last day.
        long lastDay = Math.max(1, Math.round((double) window.lengthMillis() / DAY_MILLIS)) - 1;
        long day = 0;
        double sum = 0;
        for (int cell = offsets[pair]; cell < offsets[pair + 1]; cell++) {
            long cellDay = lastDay == 0 ? 0 : Math.min(lastDay, periods[cell] * periodMillis / DAY_MILLIS);
            sum = (cellDay == day ? sum : 0) + seconds[cell];
            day = cellDay;
            if (1000 * sum * ROUNDING_SLACK >= least.toMillis()) {
                return true;
            }
        }
        return false;
    }
}
