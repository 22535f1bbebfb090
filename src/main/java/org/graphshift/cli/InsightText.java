package org.graphshift.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import org.graphshift.insight.Insight;

/** Sums up one network's insights for people. */
final class InsightText {
    private final List<String> changes = new ArrayList<>();
    private final SortedMap<String, Integer> refusals = new TreeMap<>();
    private int windows;
    private long contacts;
    private long groups;

    void add(Insight insight) {
        if (insight.reason() != null) {
            refusals.merge(insight.reason(), 1, Integer::sum);
            return;
        }
        windows++;
        contacts += insight.predictedContacts().size();
        groups += insight.predictedGroups().stream()
                .mapToInt(group -> group.nodes().size())
                .sum();
        insight.communityChanges()
                .forEach(change -> changes.add("  " + insight.windowStart() + "  " + change.summary()));
    }

    void print(PrintWriter out) {
        if (windows > 0) {
            out.println(changes.isEmpty() ? "No community changed." : "Communities changed:");
            changes.forEach(out::println);
            out.printf(
                    Locale.ROOT,
                    "Predicted, not recorded: %,d missed contacts and %,d missing groups. --export and --report list them.%n",
                    contacts,
                    groups);
        }
        refusals.forEach((reason, count) ->
                out.println("No insights for " + count + (count == 1 ? " window: " : " windows: ") + reason + "."));
    }
}
