package org.graphshift.study;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.graphshift.detect.Grouping;
import org.graphshift.graph.CloseContacts;
import org.graphshift.graph.EarlierContact;
import org.graphshift.graph.Graph;
import org.graphshift.measure.Highest;
import org.jspecify.annotations.Nullable;

/**
 * A window in time spent together. A contact is a pair of people, whatever the direction.
 *
 * @param minutes of all contacts together
 * @param minutesPerPerson what a person present spent in contact, on average, with time in company counted per contact
 * @param briefContacts those of 20 seconds at most
 * @param mostAcrossGroups who bridges the groups of {@link Close#attribute}, by their minutes with the others
 */
public record Exposure(
        double minutes,
        double minutesPerPerson,
        int briefContacts,
        Close close,
        Ranking mostMinutes,
        Ranking mostContacts,
        Ranking mostAcrossGroups,
        List<GroupMinutes> groups) {

    private static final int RANKED = 10;
    private static final double BRIEF_SECONDS = 20;

    /**
     * The close-contact graph.
     *
     * @param leastMinutes in one day, from which a contact is close
     * @param minutes of all close contacts together
     * @param largestCluster the most people who are linked by chains of close contacts
     * @param attribute the one by whose groups people keep apart most, such as class and not gender; null if none
     * @param betweenGroups the close contacts between two of its groups
     * @param longestBetweenGroups the longest of these
     */
    public record Close(
            double leastMinutes,
            int contacts,
            int people,
            double minutes,
            int largestCluster,
            @Nullable String attribute,
            int betweenGroups,
            List<Pair> longestBetweenGroups) {}

    /** Two people, the group of each, and their time together. */
    public record Pair(List<String> nodes, List<String> groups, double minutes) {}

    /** The ten people who lead in something. */
    public record Ranking(List<Person> nodes) {}

    /** One person's exposure, and their group under each attribute. */
    public record Person(
            String node,
            double minutes,
            double minutesAcrossGroups,
            int contacts,
            int closeContacts,
            Map<String, String> groups) {}

    static Exposure of(Graph graph, Encounters met, CloseContacts close, List<Grouping> groupings) {
        double[] seconds = met.seconds();
        double[] minutes = met.minutesByNode(seconds);
        double total = Arrays.stream(seconds).sum() / 60;
        List<GroupMinutes> groups = groupings.stream()
                .map(grouping -> GroupMinutes.of(met, seconds, grouping))
                .toList();
        String apart = groups.stream()
                .max(Comparator.comparingDouble(GroupMinutes::separation))
                .map(GroupMinutes::attribute)
                .orElse("");
        double[] across = met.minutesAcross(seconds, apart);
        IntFunction<Person> person = node -> new Person(
                graph.nodes().get(node),
                Figures.rounded(minutes[node]),
                Figures.rounded(across[node]),
                graph.all().degree(node),
                close.degrees()[node],
                met.groupsOf(node, groupings));
        return new Exposure(
                Figures.rounded(total),
                Figures.rounded(2 * total / Math.max(1, minutes.length)),
                (int) Arrays.stream(seconds)
                        .filter(each -> each <= BRIEF_SECONDS)
                        .count(),
                close(met, seconds, close, apart),
                ranking(Highest.of(minutes.length, RANKED, node -> minutes[node]), person),
                ranking(Highest.of(minutes.length, RANKED, graph.all()::degree), person),
                ranking(Highest.of(minutes.length, RANKED, node -> across[node]), person),
                groups);
    }

    private static Ranking ranking(List<Integer> nodes, IntFunction<Person> person) {
        return new Ranking(nodes.stream().map(person::apply).toList());
    }

    private static Close close(Encounters met, double[] seconds, CloseContacts close, String attribute) {
        List<String> groups = met.column(attribute);
        BitSet between = new BitSet();
        for (int i = 0; i < close.size(); i++) {
            between.set(close.pairs()[i], differ(groups.get(close.firsts()[i]), groups.get(close.others()[i])));
        }
        // Two people who shared a group until one was transferred did not meet across groups.
        met.forEach(seconds, (pair, part, earlier) -> {
            if (earlier != null && !differed(earlier, attribute)) {
                between.clear(pair);
            }
        });
        return new Close(
                Figures.rounded(close.least().toMillis() / 60_000.0),
                close.size(),
                (int) Arrays.stream(close.degrees())
                        .filter(degree -> degree > 0)
                        .count(),
                Figures.rounded(Arrays.stream(close.pairs())
                                .mapToDouble(pair -> seconds[pair])
                                .sum()
                        / 60),
                close.largestCluster(),
                attribute.isEmpty() ? null : attribute,
                between.cardinality(),
                Highest.of(close.size(), RANKED, i -> between.get(close.pairs()[i]) ? seconds[close.pairs()[i]] : 0)
                        .stream()
                        .map(i -> new Pair(
                                List.of(
                                        met.nodes().get(close.firsts()[i]),
                                        met.nodes().get(close.others()[i])),
                                List.of(groups.get(close.firsts()[i]), groups.get(close.others()[i])),
                                Figures.rounded(seconds[close.pairs()[i]] / 60)))
                        .toList());
    }

    static boolean differed(EarlierContact earlier, String attribute) {
        return differ(
                earlier.firstHad().getOrDefault(attribute, ""),
                earlier.otherHad().getOrDefault(attribute, ""));
    }

    static boolean differ(String group, String other) {
        return !group.isEmpty() && !other.isEmpty() && !group.equals(other);
    }
}
