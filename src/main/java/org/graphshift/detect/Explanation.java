package org.graphshift.detect;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.graphshift.detect.Alert.GroupShare;
import org.graphshift.detect.Alert.Involved;
import org.graphshift.detect.Description.Participants;
import org.graphshift.detect.Finding.Departure;

/** Puts a channel's description into an {@link Alert}. */
final class Explanation {
    private static final int MOST_NODES = 50;
    private static final int MOST_GROUPS = 5;
    private static final double LARGE_EFFECT = 0.5;

    private Explanation() {}

    /**
     * The alert that a verdict explains.
     *
     * @param certain whether the window's score is far past the threshold
     */
    static Alert of(String network, Observation now, List<Grouping> groupings, Verdict verdict, boolean certain) {
        Departure departure = verdict.departure();
        Description description = departure.description().get();
        Participants participants = description.participants();
        boolean missing = description.kind() == AlertKind.SILENCE || description.kind() == AlertKind.COLLAPSE;
        return new Alert(
                Alert.id(network, now.window()),
                description.kind().label(),
                missing || (certain && verdict.effect() >= LARGE_EFFECT) ? Severity.CRITICAL : Severity.WARNING,
                Words.sentence(description.summary()),
                verdict.channel().label(),
                description.measure(),
                departure.observed(),
                departure.usual(),
                verdict.windows(),
                participants.nodes().stream()
                        .limit(MOST_NODES)
                        .map(node -> new Involved(
                                now.graph().nodes().get(node),
                                participants.score().applyAsDouble(node),
                                participants.why().apply(node),
                                groupsOf(node, groupings)))
                        .toList(),
                shares(participants.nodes(), groupings),
                missing ? List.of() : now.moved());
    }

    private static Map<String, String> groupsOf(int node, List<Grouping> groupings) {
        Map<String, String> groups = new TreeMap<>();
        for (Grouping grouping : groupings) {
            if (grouping.labels()[node] >= 0) {
                groups.put(grouping.attribute(), grouping.names().get(grouping.labels()[node]));
            }
        }
        return groups;
    }

    /** The groups with clearly more of the people than a random draw would give them. */
    private static List<GroupShare> shares(List<Integer> nodes, List<Grouping> groupings) {
        List<GroupShare> shares = new ArrayList<>();
        for (Grouping grouping : groupings) {
            int[] present = grouping.sizes();
            int[] involved = new int[present.length];
            nodes.stream()
                    .map(node -> grouping.labels()[node])
                    .filter(label -> label >= 0)
                    .forEach(label -> involved[label]++);
            for (int group = 0; group < present.length; group++) {
                double fair = (double) nodes.size() * present[group] / grouping.labels().length;
                if (involved[group] >= Math.max(2, fair + 2 * Math.sqrt(fair))) {
                    shares.add(new GroupShare(
                            grouping.attribute(), grouping.names().get(group), involved[group], present[group]));
                }
            }
        }
        return shares.stream()
                .sorted(Comparator.comparingDouble(share -> -share.involved() / (double) share.present()))
                .limit(MOST_GROUPS)
                .toList();
    }
}
