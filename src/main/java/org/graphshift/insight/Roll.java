package org.graphshift.insight;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.BiConsumer;

/** Which community each remembered person was last in, so that a day away changes nothing. */
final class Roll {
    private final Map<String, Integer> communities = new HashMap<>();
    private final SortedSet<Integer> forgotten = new TreeSet<>();

    /** Takes the remembered windows, the latest first. */
    Roll(List<Insight> insights) {
        Set<String> seen = new HashSet<>();
        Map<Integer, Integer> successors = new HashMap<>();
        for (int age = 0; age < insights.size(); age++) {
            Set<Integer> later = Set.copyOf(communities.values());
            for (Insight.Person person : insights.get(age).nodes()) {
                if (seen.add(person.node()) && person.community() != null) {
                    Integer community = successors.getOrDefault(person.community(), person.community());
                    if (community > 0) {
                        communities.put(person.node(), community);
                    }
                }
            }
            if (age == Recall.WINDOWS - 1) {
                forgotten.addAll(communities.values());
                forgotten.removeAll(later);
            }
            // Those who were away when their community merged or ended go with it.
            Objects.requireNonNull(insights.get(age).model())
                    .successors()
                    .forEach(step -> successors.put(step.get(0), successors.getOrDefault(step.get(1), step.get(1))));
        }
    }

    int communityOf(String person, int otherwise) {
        return communities.getOrDefault(person, otherwise);
    }

    void forEach(BiConsumer<String, Integer> action) {
        communities.forEach(action);
    }

    /** The communities of which nobody has been seen since the oldest remembered window. */
    SortedSet<Integer> forgotten() {
        return forgotten;
    }
}
