package org.graphshift.event;

import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Events of one network in columns, the form in which they are stored and shipped. Nobody writes to the arrays.
 *
 * @param nodes the ids that {@code sources} and {@code targets} index
 * @param offsetsMillis each event's time less {@code baseMillis}, because small numbers are stored in fewer bytes
 * @param durationsMillis empty when all are 0
 * @param weights empty when all are 1
 * @param continued the events, ascending, that are later parts of contacts which were cut at a border
 */
@SuppressWarnings("ArrayRecordComponent") // Columns of primitives are the point; batches are never compared.
public record EventBatch(
        List<String> nodes,
        int[] sources,
        int[] targets,
        long baseMillis,
        long[] offsetsMillis,
        long[] durationsMillis,
        double[] weights,
        int[] continued) {

    public int size() {
        return sources.length;
    }

    public long timeMillis(int event) {
        return baseMillis + offsetsMillis[event];
    }

    public long durationMillis(int event) {
        return durationsMillis.length == 0 ? 0 : durationsMillis[event];
    }

    public double weight(int event) {
        return weights.length == 0 ? 1 : weights[event];
    }

    public boolean continues(int event) {
        return continued.length > 0 && Arrays.binarySearch(continued, event) >= 0;
    }

    /** The same events among other ids, each in the place of the one that it stands for. */
    public EventBatch renamed(List<String> others) {
        return new EventBatch(others, sources, targets, baseMillis, offsetsMillis, durationsMillis, weights, continued);
    }

    public String source(int event) {
        return nodes.get(sources[event]);
    }

    public String target(int event) {
        return nodes.get(targets[event]);
    }

    public EdgeEvent event(String network, int event) {
        return new EdgeEvent(
                network, timeMillis(event), durationMillis(event), source(event), target(event), weight(event));
    }

    /** Collects events in the order given. */
    public static final class Builder {
        private static final int MAX_BYTES_PER_EVENT = 40;

        private final NodeNumbers nodes = new NodeNumbers();
        private final IntArrayList sources = new IntArrayList();
        private final IntArrayList targets = new IntArrayList();
        private final LongArrayList offsetsMillis = new LongArrayList();
        private final LongArrayList durationsMillis = new LongArrayList();
        private final DoubleArrayList weights = new DoubleArrayList();
        private final IntArrayList continued = new IntArrayList();
        private long baseMillis;
        private long nameBytes;

        public void add(EdgeEvent event) {
            add(event.timeMillis(), event.durationMillis(), event.source(), event.target(), event.weight());
        }

        /** Adds the fields of an event that has been checked before. */
        public void add(long timeMillis, long durationMillis, String source, String target, double weight) {
            int before = size();
            if (before == 0) {
                baseMillis = timeMillis;
            }
            sources.add(index(source));
            targets.add(index(target));
            offsetsMillis.add(timeMillis - baseMillis);
            if (durationMillis != 0 || !durationsMillis.isEmpty()) {
                durationsMillis.resize(before);
                durationsMillis.add(durationMillis);
            }
            if (weight != 1 || !weights.isEmpty()) {
                while (weights.size() < before) {
                    weights.add(1);
                }
                weights.add(weight);
            }
        }

        /** Adds all the events of a batch. */
        public void addAll(EventBatch batch) {
            for (int i = 0; i < batch.size(); i++) {
                add(batch.timeMillis(i), batch.durationMillis(i), batch.source(i), batch.target(i), batch.weight(i));
                if (batch.continues(i)) {
                    markContinued();
                }
            }
        }

        /** Says of the event added last that its contact began before a border at which it was cut. */
        public void markContinued() {
            continued.add(size() - 1);
        }

        public int size() {
            return sources.size();
        }

        /** An upper bound on the size of the batch when stored. */
        public long maxBytes() {
            return nameBytes + (long) MAX_BYTES_PER_EVENT * size();
        }

        public EventBatch build() {
            return new EventBatch(
                    List.copyOf(nodes),
                    sources.toArray(),
                    targets.toArray(),
                    baseMillis,
                    offsetsMillis.toArray(),
                    durationsMillis.toArray(),
                    weights.toArray(),
                    continued.toArray());
        }

        private int index(String node) {
            int known = nodes.size();
            int index = nodes.number(node);
            nameBytes += index == known ? 3L * node.length() + 3 : 0;
            return index;
        }
    }
}
