package org.graphshift.study;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.graphshift.graph.Timeline;

/**
 * The hours in which two windows were both observed, for the network and for each group. Comparing only these keeps a
 * late start from passing for less contact.
 */
final class SharedHours {
    /**
     * A window, cut down to the shared hours.
     *
     * @param seconds of each pair
     * @param contacts the pairs that are left
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Cut(Encounters met, double[] seconds, int contacts) {}

    /** The places on the clock that one of the two windows lacks. */
    private final Map<GroupKey, BitSet> missing = new HashMap<>();

    void leaveOut(List<Silence> gaps, Periods periods) {
        int[] clock = periods.clock();
        gaps.forEach(gap -> missing.computeIfAbsent(gap.who(), who -> new BitSet())
                .set(clock[gap.fromPeriod()], Math.max(clock[gap.fromPeriod()], clock[gap.untilPeriod() - 1]) + 1));
    }

    boolean whole() {
        return missing.isEmpty();
    }

    Cut cut(Encounters met, Periods periods) {
        Timeline timeline = met.timeline();
        if (whole()) {
            return new Cut(met, met.seconds(), timeline.pairCount());
        }
        int[] clock = periods.clock();
        BitSet[] unseen = unseenByNode(met);
        double[] seconds = new double[timeline.pairCount()];
        int contacts = 0;
        for (int pair = 0; pair < seconds.length; pair++) {
            boolean isLeft = false;
            for (int cell = timeline.offsets()[pair]; cell < timeline.offsets()[pair + 1]; cell++) {
                int place = clock[timeline.periods()[cell]];
                if (!unseen[timeline.firsts()[pair]].get(place) && !unseen[timeline.others()[pair]].get(place)) {
                    seconds[pair] += timeline.seconds()[cell];
                    isLeft = true;
                }
            }
            contacts += isLeft ? 1 : 0;
        }
        return new Cut(met, seconds, contacts);
    }

    private BitSet[] unseenByNode(Encounters met) {
        BitSet[] unseen = new BitSet[met.nodes().size()];
        Arrays.fill(unseen, missing.getOrDefault(GroupKey.EVERYONE, new BitSet()));
        missing.forEach((who, places) -> {
            List<String> column = met.column(who.attribute());
            for (int node = 0; node < unseen.length && !who.isEveryone(); node++) {
                if (column.get(node).equals(who.group())) {
                    unseen[node] = (BitSet) unseen[node].clone();
                    unseen[node].or(places);
                }
            }
        });
        return unseen;
    }
}
