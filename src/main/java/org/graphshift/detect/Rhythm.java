package org.graphshift.detect;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/**
 * Which past windows are like a given one. Nothing is assumed about weekends or nights: two slots of the week are
 * alike if the network has been about as busy in them, and they are near each other on the clock.
 */
final class Rhythm {
    /** How far apart the logarithms of two sizes may be for windows to be alike. */
    private static final double LIKE_SIZE = 0.4;

    private static final int WEEKS = 3;
    private static final int MOST = 60;
    private static final int FEWEST = 12;

    /** How unlike a window may be, where 1 is the edge of like, to make up the {@link #FEWEST}. */
    private static final double FARTHEST = 2.5;

    private final History history;
    private final List<Reading> readings;
    private final TimeScales scales;
    private final double[] busyness;

    /**
     * The past that bears on one window. All lists are newest first.
     *
     * @param like the windows against which a departure is judged
     * @param level those from which a usual level is taken
     * @param repeats for each cycle, the last windows at the same point in it
     * @param known whether the network has been seen at this point in its rhythm
     */
    record Peers(List<Reading> like, List<Reading> level, List<List<Reading>> repeats, boolean known) {}

    /** The rhythm as it was known before some time. */
    Rhythm(History history, TimeScales scales, long now) {
        this.history = history;
        this.readings = history.readings();
        this.scales = scales;
        double[][] volumes = new double[scales.slotsPerWeek()][WEEKS];
        int[] counts = new int[volumes.length];
        for (Reading reading : readings) {
            int slot = scales.slot(reading.time());
            if (counts[slot] < WEEKS && earlierDay(reading, now)) {
                volumes[slot][counts[slot]++] = Math.log1p(reading.edges());
            }
        }
        busyness = new double[volumes.length];
        Arrays.setAll(busyness, slot -> Spread.median(Arrays.copyOf(volumes[slot], counts[slot])));
    }

    /** The time in a stretch, which may be a long gap, at which the network is usually busiest. */
    long busiest(long from, long until) {
        long best = from;
        for (long time = from; time < Math.min(until, from + TimeScales.WEEK); time += scales.slotMillis()) {
            best = busyness(time) > busyness(best) || Double.isNaN(busyness(best)) ? time : best;
        }
        return best;
    }

    /** The windows that say how much to expect at a time. */
    Peers forVolume(long time, int edges) {
        if (Double.isNaN(busyness(time))) {
            return new Peers(List.of(), List.of(), List.of(), false);
        }
        List<Reading> alike = readings.stream()
                .filter(reading -> sameClock(reading, time) && calendarGap(reading, time) <= 1)
                .toList();
        List<Reading> level = alike.stream().filter(history.volume()::holds).toList();
        if (level.isEmpty() && edges == 0) {
            // A silence is one by any standard, that from before the last change included.
            level = alike.stream().filter(History.Epoch.FIRST::holds).toList();
        }
        // Only the amount of noise is taken from the nearest, for which the hour matters little.
        return new Peers(nearest(reading -> calendarGap(reading, time), reading -> true), level, repeats(time), true);
    }

    /** The windows with contacts that are like one of some size, which keeps holidays with weekends. */
    Peers forStructure(long time, int nodes) {
        double clockReach = Math.max(TimeScales.HOUR, scales.windowMillis());
        List<Reading> like = nearest(
                reading -> Math.max(
                        Math.abs(Math.log((reading.nodes() + 1.0) / (nodes + 1.0))) / LIKE_SIZE,
                        Math.max(
                                Double.isNaN(calendarGap(reading, time)) ? 0 : calendarGap(reading, time) / 2,
                                scales.clockGap(reading.time(), time) / clockReach / 1.5)),
                reading -> reading.edges() > 0);
        boolean known = readings.stream().anyMatch(reading -> reading.edges() > 0 && sameClock(reading, time));
        return new Peers(like, like.stream().filter(history.structure()::holds).toList(), repeats(time), known);
    }

    private List<Reading> nearest(ToDoubleFunction<Reading> distance, Predicate<Reading> usable) {
        List<Reading> near = new ArrayList<>();
        List<Reading> farther = new ArrayList<>();
        for (int i = 0; i < readings.size() && near.size() < MOST; i++) {
            double gap = usable.test(readings.get(i)) ? distance.applyAsDouble(readings.get(i)) : Double.NaN;
            if (gap <= FARTHEST) {
                (gap <= 1 ? near : farther).add(readings.get(i));
            }
        }
        farther.stream()
                .sorted(Comparator.comparingDouble(distance))
                .limit(Math.max(0, FEWEST - near.size()))
                .forEach(near::add);
        near.sort(Comparator.comparingLong(Reading::time).reversed());
        return near;
    }

    private List<List<Reading>> repeats(long time) {
        List<Reading> weekly =
                last(reading -> scales.slot(reading.time()) == scales.slot(time) && earlierDay(reading, time));
        List<Reading> daily = last(reading -> sameClock(reading, time) && !(calendarGap(reading, time) > 1));
        return scales.withinDay() ? List.of(weekly, daily) : scales.slotsPerWeek() > 1 ? List.of(weekly) : List.of();
    }

    private List<Reading> last(Predicate<Reading> wanted) {
        return readings.stream().filter(wanted).limit(WEEKS).toList();
    }

    private boolean sameClock(Reading reading, long time) {
        return scales.clockGap(reading.time(), time) <= scales.slotMillis() / 2 && earlierDay(reading, time);
    }

    private boolean earlierDay(Reading reading, long time) {
        return !scales.withinDay() || time - reading.time() > TimeScales.DAY / 2;
    }

    /** NaN if either slot has not been seen. */
    private double calendarGap(Reading reading, long time) {
        return Math.abs(busyness(reading.time()) - busyness(time)) / LIKE_SIZE;
    }

    private double busyness(long time) {
        return busyness[scales.slot(time)];
    }
}
