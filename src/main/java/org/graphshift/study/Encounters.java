package org.graphshift.study;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.graphshift.detect.Grouping;
import org.graphshift.graph.Attributes;
import org.graphshift.graph.EarlierContact;
import org.graphshift.graph.Snapshot;
import org.graphshift.graph.Timeline;
import org.graphshift.window.Window;
import org.jspecify.annotations.Nullable;

/** Who met whom in a window, when, and in which groups they then were. It is kept until the next window. */
record Encounters(
        Window window, List<String> nodes, Attributes attributes, Timeline timeline, List<EarlierContact> earlier) {

    private static final double LEAST_SECONDS = 0.0005;

    /** Takes a pair's time under one set of attributes. */
    interface Sink {
        /** {@code earlier} is null for the time under the attributes that hold at the end of the window. */
        void accept(int pair, double seconds, @Nullable EarlierContact earlier);
    }

    static Encounters of(Snapshot snapshot) {
        return new Encounters(
                snapshot.window(),
                snapshot.graph().nodes(),
                snapshot.graph().attributes(),
                snapshot.timeline(),
                snapshot.earlier());
    }

    /** Each pair's seconds. */
    double[] seconds() {
        double[] seconds = new double[timeline.pairCount()];
        Arrays.setAll(seconds, timeline::secondsOf);
        return seconds;
    }

    /** Each node's minutes, given each pair's seconds. */
    double[] minutesByNode(double[] seconds) {
        double[] sums = new double[nodes.size()];
        for (int pair = 0; pair < seconds.length; pair++) {
            sums[timeline.firsts()[pair]] += seconds[pair];
            sums[timeline.others()[pair]] += seconds[pair];
        }
        return inMinutes(sums);
    }

    /** Each node's minutes with people of other groups than theirs then was. */
    double[] minutesAcross(double[] seconds, String attribute) {
        List<String> column = column(attribute);
        double[] across = new double[column.size()];
        if (attributes.columns().containsKey(attribute)) {
            forEach(seconds, (pair, part, earlier) -> {
                int a = timeline.firsts()[pair];
                int b = timeline.others()[pair];
                if (earlier == null
                        ? Exposure.differ(column.get(a), column.get(b))
                        : Exposure.differed(earlier, attribute)) {
                    across[a] += part;
                    across[b] += part;
                }
            });
        }
        return inMinutes(across);
    }

    /** Seconds add up exactly, and thirds of a minute would not. */
    private static double[] inMinutes(double[] seconds) {
        Arrays.setAll(seconds, node -> seconds[node] / 60);
        return seconds;
    }

    /** Shares out some seconds of each pair, which may be only part of its time, by the attributes that held. */
    void forEach(double[] seconds, Sink sink) {
        int next = 0;
        for (int pair = 0; pair < seconds.length; pair++) {
            int from = next;
            double left = seconds[pair];
            for (; next < earlier.size() && isOf(earlier.get(next), pair); next++) {
                double whole = timeline.secondsOf(pair);
                double part = whole == 0 ? 0 : earlier.get(next).seconds() * seconds[pair] / whole;
                sink.accept(pair, part, earlier.get(next));
                left -= part;
            }
            if (next == from || left > LEAST_SECONDS + 1e-6 * seconds[pair]) {
                sink.accept(pair, left, null);
            }
        }
    }

    /** Each node's value of an attribute; empty where it has none. */
    List<String> column(String attribute) {
        return attributes.columns().getOrDefault(attribute, Collections.nCopies(nodes.size(), ""));
    }

    /** A node's group under each of some groupings' attributes. */
    Map<String, String> groupsOf(int node, List<Grouping> groupings) {
        Map<String, String> groups = new TreeMap<>();
        groupings.forEach(grouping ->
                groups.put(grouping.attribute(), column(grouping.attribute()).get(node)));
        groups.values().removeIf(String::isEmpty);
        return groups;
    }

    private boolean isOf(EarlierContact contact, int pair) {
        return contact.first() == timeline.firsts()[pair] && contact.other() == timeline.others()[pair];
    }
}
