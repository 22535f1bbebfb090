package org.graphshift.graph;

import java.time.Duration;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The close-contact graph of a window: the pairs who spent some least time together in one day. Nobody writes to the
 * arrays.
 *
 * @param pairs their places in the window's {@link Timeline}
 * @param firsts the lower node of each
 * @param degrees each node's close contacts
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record CloseContacts(Duration least, int[] pairs, int[] firsts, int[] others, int[] degrees) {

    public static CloseContacts of(Snapshot snapshot, Duration least) {
        Timeline timeline = snapshot.timeline();
        int[] pairs = IntStream.range(0, timeline.pairCount())
                .filter(pair -> timeline.isClose(pair, least, snapshot.window()))
                .toArray();
        CloseContacts close = new CloseContacts(
                least,
                pairs,
                new int[pairs.length],
                new int[pairs.length],
                new int[snapshot.graph().nodeCount()]);
        for (int i = 0; i < pairs.length; i++) {
            close.firsts[i] = timeline.firsts()[pairs[i]];
            close.others[i] = timeline.others()[pairs[i]];
            close.degrees[close.firsts[i]]++;
            close.degrees[close.others[i]]++;
        }
        return close;
    }

    public int size() {
        return pairs.length;
    }

    /** The most people who are linked by chains of close contacts. */
    public int largestCluster() {
        // A root holds minus the size of its cluster.
        int[] parents = new int[degrees.length];
        Arrays.fill(parents, -1);
        int largest = 0;
        for (int i = 0; i < pairs.length; i++) {
            int a = root(parents, firsts[i]);
            int b = root(parents, others[i]);
            if (a != b) {
                int larger = parents[a] <= parents[b] ? a : b;
                parents[larger] = parents[a] + parents[b];
                parents[a + b - larger] = larger;
                largest = Math.max(largest, -parents[larger]);
            }
        }
        return largest;
    }

    private static int root(int[] parents, int node) {
        int root = node;
        while (parents[root] >= 0) {
            root = parents[root];
        }
        return root;
    }
}
