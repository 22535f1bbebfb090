package org.graphshift.study;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.graphshift.graph.Snapshot;
import org.graphshift.graph.Timeline;
import org.jspecify.annotations.Nullable;

/**
 * How many people were seen in each period of a window with contacts.
 *
 * @param localStart the window's start on the clock
 * @param rows the whole network's, and then each group's
 */
record Presence(long localStart, List<Row> rows) {

    /**
     * One group's part. Nobody writes to the array.
     *
     * @param seen by the period's place on the clock
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Row(GroupKey who, int people, int[] seen, long firstMillis, long lastMillis) {
        int at(int place) {
            return place < seen.length ? seen[place] : 0;
        }
    }

    /** Counts the whole network and some groups, whether any of their people were seen or not. */
    static Presence of(Snapshot snapshot, Encounters met, Periods periods, Collection<GroupKey> groups) {
        int[] clock = periods.clock();
        int places = IntStream.of(clock).max().orElseThrow() + 1;
        int words = (places + Long.SIZE - 1) / Long.SIZE;
        long[] seen = seenByNode(met, clock, words);
        Tally everyone = new Tally(GroupKey.EVERYONE, places);
        List<Tally> tallies = new ArrayList<>(List.of(everyone));
        Map<String, Map<String, Tally>> byAttribute = new HashMap<>();
        for (GroupKey who : groups) {
            Tally tally = new Tally(who, places);
            tallies.add(tally);
            byAttribute
                    .computeIfAbsent(who.attribute(), name -> new HashMap<>())
                    .put(who.group(), tally);
        }
        for (int node = 0; node < met.nodes().size(); node++) {
            everyone.add(snapshot, node, seen, words);
        }
        byAttribute.forEach((attribute, byGroup) -> {
            List<String> column = met.column(attribute);
            for (int node = 0; node < column.size(); node++) {
                Tally tally = byGroup.get(column.get(node));
                if (tally != null) {
                    tally.add(snapshot, node, seen, words);
                }
            }
        });
        return new Presence(
                periods.localStart(), tallies.stream().map(Tally::row).toList());
    }

    Row everyone() {
        return rows.get(0);
    }

    @Nullable
    Row find(GroupKey who) {
        for (Row row : rows) {
            if (row.who.equals(who)) {
                return row;
            }
        }
        return null;
    }

    /** A bit for each node and place on the clock. */
    private static long[] seenByNode(Encounters met, int[] clock, int words) {
        Timeline timeline = met.timeline();
        long[] seen = new long[met.nodes().size() * words];
        for (int pair = 0; pair < timeline.pairCount(); pair++) {
            for (int cell = timeline.offsets()[pair]; cell < timeline.offsets()[pair + 1]; cell++) {
                int place = clock[timeline.periods()[cell]];
                seen[timeline.firsts()[pair] * words + place / Long.SIZE] |= 1L << place;
                seen[timeline.others()[pair] * words + place / Long.SIZE] |= 1L << place;
            }
        }
        return seen;
    }

    private static final class Tally {
        private final GroupKey who;
        private final int[] seen;
        private int people;
        private long firstMillis = Long.MAX_VALUE;
        private long lastMillis = Long.MIN_VALUE;

        Tally(GroupKey who, int places) {
            this.who = who;
            this.seen = new int[places];
        }

        void add(Snapshot snapshot, int node, long[] seenByNode, int words) {
            people++;
            firstMillis = Math.min(firstMillis, snapshot.firstSeenMillis()[node]);
            lastMillis = Math.max(lastMillis, snapshot.lastSeenMillis()[node]);
            for (int word = 0; word < words; word++) {
                for (long bits = seenByNode[node * words + word]; bits != 0; bits &= bits - 1) {
                    seen[word * Long.SIZE + Long.numberOfTrailingZeros(bits)]++;
                }
            }
        }

        Row row() {
            return new Row(who, people, seen, firstMillis, lastMillis);
        }
    }
}
