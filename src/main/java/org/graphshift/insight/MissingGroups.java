package org.graphshift.insight;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.graphshift.graph.Adjacency;
import org.graphshift.graph.Attributes;
import org.graphshift.graph.Graph;
import org.graphshift.insight.Insight.Member;
import org.graphshift.insight.Insight.PredictedGroup;
import org.jspecify.annotations.Nullable;

/** Predicts the group of people who lack an attribute, by a vote of those whom they met now and lately. */
final class MissingGroups {
    /** An attribute with fewer people for each value names persons, not groups. */
    private static final int MIN_PEOPLE = 3;

    /** Of the mistakes that always naming the largest group makes, the vote may make at most this share. */
    private static final double MAX_MISTAKES = 0.4;

    private final Graph graph;
    private final Adjacency ties;

    MissingGroups(Graph graph, List<Adjacency> earlier) {
        this.graph = graph;
        this.ties = Ties.sum(earlier, graph.nodeCount()).plus(graph.all());
    }

    /** The attributes that divide people into groups. Numbers count too, since wards and grades often are. */
    static SortedMap<String, List<String>> groupings(Graph graph) {
        SortedMap<String, List<String>> columns =
                new TreeMap<>(graph.attributes().columns());
        columns.values().removeIf(column -> {
            Collection<Long> sizes = Attributes.sizes(column).values();
            return sizes.size() < 2 || total(sizes) < (long) MIN_PEOPLE * sizes.size();
        });
        return columns;
    }

    List<PredictedGroup> likeliest() {
        List<PredictedGroup> predicted = new ArrayList<>();
        groupings(graph).forEach((attribute, column) -> {
            if (!column.contains("") || !showsInContacts(column)) {
                return;
            }
            SortedMap<String, List<Member>> members = new TreeMap<>();
            for (int node = 0; node < column.size(); node++) {
                Map.Entry<String, Double> best = column.get(node).isEmpty() ? winner(vote(column, node)) : null;
                if (best != null) {
                    members.computeIfAbsent(best.getKey(), group -> new ArrayList<>())
                            .add(new Member(graph.nodes().get(node), Insight.rounded(best.getValue())));
                }
            }
            members.forEach((group, people) -> {
                people.sort(Comparator.comparingDouble(member -> -member.share()));
                predicted.add(new PredictedGroup(attribute, group, people));
            });
        });
        return predicted;
    }

    /** Each group's share of the vote. */
    SortedMap<String, Double> vote(List<String> column, int node) {
        SortedMap<String, Double> votes = new TreeMap<>();
        for (int arc = ties.offsets()[node]; arc < ties.offsets()[node + 1]; arc++) {
            votes.merge(column.get(ties.neighbours()[arc]), ties.weight(arc), Double::sum);
        }
        votes.remove("");
        return shares(votes);
    }

    static Map.@Nullable Entry<String, Double> winner(SortedMap<String, Double> votes) {
        return votes.isEmpty() ? null : Collections.max(votes.entrySet(), Map.Entry.comparingByValue());
    }

    /** Whether contacts tell the group of those who have one: they tell a class, and seldom a gender. */
    private boolean showsInContacts(List<String> column) {
        int asked = 0;
        int wrong = 0;
        for (int node = 0; node < column.size(); node++) {
            Map.Entry<String, Double> best = column.get(node).isEmpty() ? null : winner(vote(column, node));
            if (best != null) {
                asked++;
                wrong += best.getKey().equals(column.get(node)) ? 0 : 1;
            }
        }
        Collection<Long> sizes = Attributes.sizes(column).values();
        double outsideLargest = 1 - (double) Collections.max(sizes) / total(sizes);
        return wrong < MAX_MISTAKES * outsideLargest * asked;
    }

    static SortedMap<String, Double> shares(SortedMap<String, Double> votes) {
        double total = votes.values().stream().mapToDouble(vote -> vote).sum();
        votes.replaceAll((group, vote) -> vote / total);
        return votes;
    }

    private static long total(Collection<Long> sizes) {
        return sizes.stream().mapToLong(size -> size).sum();
    }
}
