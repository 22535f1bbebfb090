package org.graphshift.graph;

import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.IntArrayDeque;
import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.sorting.IndirectSort;
import java.time.Duration;
import java.util.BitSet;

/** Holds a window's events in order to count each contact once, whatever the order in which they came. */
final class Repeats {
    interface Sink {
        void accept(int source, int target, long timeMillis, long durationMillis, double weight, boolean continued);
    }

    private final IntArrayList sources = new IntArrayList();
    private final IntArrayList targets = new IntArrayList();
    private final LongArrayList timesMillis = new LongArrayList();
    private final LongArrayList durationsMillis = new LongArrayList();
    private final DoubleArrayList weights = new DoubleArrayList();
    private final BitSet laterParts = new BitSet();

    void add(int source, int target, long timeMillis, long durationMillis, double weight, boolean continued) {
        laterParts.set(sources.size(), continued);
        sources.add(source);
        targets.add(target);
        timesMillis.add(timeMillis);
        durationsMillis.add(durationMillis);
        weights.add(weight);
    }

    /** The columns with room to grow, and their order. */
    long peakBytes() {
        return 56L * sources.size();
    }

    /** Hands over and forgets the contacts. One seen from both sides has the greater duration and weight of the two. */
    void drain(ContactRules rules, Sink sink) {
        Duration within = rules.bothSidesWithin();
        // Events of the current pair that wait for their mirror image. They all point the same way.
        IntArrayDeque waiting = new IntArrayDeque();
        int previous = -1;
        for (int event : IndirectSort.mergesort(0, sources.size(), this::compare)) {
            if (rules.deduplicate() && previous >= 0 && compare(previous, event) == 0) {
                continue;
            }
            previous = event;
            while (!waiting.isEmpty() && (within == null || !isNear(waiting.getFirst(), event, within))) {
                emit(waiting.getFirst(), waiting.removeFirst(), sink);
            }
            if (waiting.isEmpty() || sources.get(waiting.getFirst()) == sources.get(event)) {
                waiting.addLast(event);
            } else {
                emit(waiting.removeFirst(), event, sink);
            }
        }
        while (!waiting.isEmpty()) {
            emit(waiting.getFirst(), waiting.removeFirst(), sink);
        }
        sources.release();
        targets.release();
        timesMillis.release();
        durationsMillis.release();
        weights.release();
    }

    private void emit(int event, int mirror, Sink sink) {
        sink.accept(
                sources.get(event),
                targets.get(event),
                timesMillis.get(event),
                Math.max(durationsMillis.get(event), durationsMillis.get(mirror)),
                Math.max(weights.get(event), weights.get(mirror)),
                laterParts.get(event) || laterParts.get(mirror));
    }

    private boolean isNear(int earlier, int later, Duration within) {
        return pair(earlier) == pair(later) && timesMillis.get(later) - timesMillis.get(earlier) <= within.toMillis();
    }

    private int compare(int a, int b) {
        int order = Long.compare(pair(a), pair(b));
        order = order != 0 ? order : Long.compare(timesMillis.get(a), timesMillis.get(b));
        order = order != 0 ? order : Long.compare(durationsMillis.get(a), durationsMillis.get(b));
        order = order != 0 ? order : Double.compare(weights.get(a), weights.get(b));
        order = order != 0 ? order : Boolean.compare(laterParts.get(a), laterParts.get(b));
        return order != 0 ? order : Integer.compare(sources.get(a), sources.get(b));
    }

    private long pair(int event) {
        int source = sources.get(event);
        int target = targets.get(event);
        return (long) Math.min(source, target) << 32 | Math.max(source, target);
    }
}
