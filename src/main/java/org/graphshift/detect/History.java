package org.graphshift.detect;

import java.util.ArrayList;
import java.util.List;

/**
 * The readings of past windows, newest first: all of the latest, and one per slot of the week before those, for three
 * weeks or 128 windows, whichever is longer.
 *
 * @param structure the last change that stayed
 * @param volume the last change in volume that stayed
 */
record History(List<Reading> readings, Epoch structure, Epoch volume) {
    static final History EMPTY = new History(List.of(), Epoch.FIRST, Epoch.FIRST);

    private static final int LATEST = 64;
    private static final int FEWEST = 128;
    private static final int WEEKS = 3;

    /** The time since a change that stayed, which was raised at {@code since} and confirmed at {@code settled}. */
    record Epoch(long since, long settled) {
        static final Epoch FIRST = new Epoch(Long.MIN_VALUE, Long.MIN_VALUE);

        /** Whether a reading shows how things now usually are. */
        boolean holds(Reading reading) {
            return reading.time() >= since && (reading.role() == Reading.Role.ORDINARY || reading.time() <= settled);
        }
    }

    History plus(Reading reading, TimeScales scales) {
        List<Reading> next = new ArrayList<>(readings.size() + 1);
        next.add(reading);
        next.addAll(readings);
        if (next.size() > LATEST + 1 && sameSlot(next.get(LATEST), next.get(LATEST + 1), scales)) {
            next.remove(LATEST);
        }
        int most = Math.max(FEWEST, LATEST + WEEKS * scales.slotsPerWeek());
        return new History(List.copyOf(next.subList(0, Math.min(most, next.size()))), structure, volume);
    }

    /** This history after a change that stayed. */
    History from(Epoch epoch, boolean volumeChanged) {
        return new History(readings, epoch, volumeChanged ? epoch : volume);
    }

    /** This history, in which the windows that led up to an alert at some time no longer show what is ordinary. */
    History without(long raised, int windows) {
        List<Reading> next = new ArrayList<>(readings);
        int left = windows;
        for (int i = 0; i < next.size() && left > 0; i++) {
            if (next.get(i).time() <= raised && next.get(i).edges() > 0) {
                next.set(i, next.get(i).as(Reading.Role.CHANGED));
                left--;
            }
        }
        return new History(List.copyOf(next), structure, volume);
    }

    private static boolean sameSlot(Reading a, Reading b, TimeScales scales) {
        return Math.floorDiv(a.time(), scales.slotMillis()) == Math.floorDiv(b.time(), scales.slotMillis());
    }
}
