package org.graphshift.study;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.graphshift.detect.Grouping;
import org.graphshift.graph.Timeline;

/**
 * How long the groups of one attribute spent with each other. Time counts for the groups that two people were in when
 * they met, so a transfer is no mixing.
 *
 * @param people how many were present in each group; someone who moved counts in both
 * @param minutesPerPerson the minutes that a person of the row's group spent with people of the column's, on average
 */
public record GroupMinutes(
        String attribute, List<String> groups, List<Integer> people, List<List<Double>> minutesPerPerson) {

    /** Takes each pair's seconds. Other values than the grouping's are left out, or go with its others. */
    static GroupMinutes of(Encounters met, double[] seconds, Grouping grouping) {
        String attribute = grouping.attribute();
        List<String> names = grouping.names();
        Map<String, Integer> places = new HashMap<>(Map.of("", -1));
        names.forEach(name -> places.put(name, places.size() - 1));
        int others = names.indexOf(Grouping.OTHERS);
        int[] labels = met.column(attribute).stream()
                .mapToInt(name -> places.getOrDefault(name, others))
                .toArray();
        Timeline timeline = met.timeline();
        double[][] minutes = new double[names.size()][names.size()];
        Set<List<Integer>> formerMembers = new HashSet<>();
        met.forEach(seconds, (pair, part, earlier) -> {
            int a = labels[timeline.firsts()[pair]];
            int b = labels[timeline.others()[pair]];
            if (earlier != null) {
                a = places.getOrDefault(earlier.firstHad().getOrDefault(attribute, ""), others);
                b = places.getOrDefault(earlier.otherHad().getOrDefault(attribute, ""), others);
                formerMembers.addAll(List.of(List.of(earlier.first(), a), List.of(earlier.other(), b)));
            }
            if (a >= 0 && b >= 0) {
                minutes[a][b] += part / 60;
                minutes[b][a] += part / 60;
            }
        });
        int[] people = new int[names.size()];
        Arrays.stream(labels).filter(label -> label >= 0).forEach(label -> people[label]++);
        formerMembers.stream()
                .filter(member -> member.get(1) >= 0 && member.get(1) != labels[member.get(0)])
                .forEach(member -> people[member.get(1)]++);
        List<List<Double>> perPerson = new ArrayList<>();
        for (int group = 0; group < people.length; group++) {
            int present = Math.max(1, people[group]);
            perPerson.add(Arrays.stream(minutes[group])
                    .mapToObj(total -> Figures.rounded(total / present))
                    .toList());
        }
        return new GroupMinutes(attribute, names, Arrays.stream(people).boxed().toList(), perPerson);
    }

    /** Of the contact time among all these groups. */
    double shareWithin() {
        double within = IntStream.range(0, groups.size())
                .mapToDouble(
                        group -> people.get(group) * minutesPerPerson.get(group).get(group))
                .sum();
        return within == 0 ? 0 : within / totals().sum();
    }

    /** The share of contact time within groups, less what mixing at random would give: the modularity. */
    double separation() {
        double all = totals().sum();
        return all == 0
                ? 0
                : shareWithin() - totals().map(total -> total * total).sum() / (all * all);
    }

    private DoubleStream totals() {
        return IntStream.range(0, groups.size())
                .mapToDouble(group -> people.get(group)
                        * minutesPerPerson.get(group).stream()
                                .mapToDouble(minutes -> minutes)
                                .sum());
    }
}
