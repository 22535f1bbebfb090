package org.graphshift.insight;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.graphshift.graph.Adjacency;
import org.graphshift.graph.Graph;
import org.graphshift.insight.Insight.Change;
import org.graphshift.insight.Insight.Kind;
import org.graphshift.measure.Communities;
import org.jspecify.annotations.Nullable;

/**
 * Carries communities on from window to window. Found afresh each time, they would differ by chance, so everyone stays
 * where they were unless both this window and the last say otherwise. What was so in the windows before those two is a
 * correction, and is made silently; only the rest is a change.
 */
final class Drift {
    private static final int NONE = -1;
    private static final int MIN_PEOPLE = 4;

    /** Two communities merge above this {@linkplain Bonds#mixing mixing}. */
    private static final double TOGETHER = 0.45;

    /** One splits below this. The gap keeps a borderline case from flapping. */
    private static final double APART = 0.2;

    private static final double MIDWAY = (TOGETHER + APART) / 2;

    /** The share of a person's ties, or of a community's, that must go to those whom they join. */
    private static final double PULL = 0.4;

    private static final double MOST = 0.6;

    /** Standard errors by which the evidence must hold. */
    private static final double DOUBT = 2;

    private final Adjacency now;
    private final Adjacency last;
    private final Adjacency both;
    private final Adjacency older;
    private final boolean settled;
    private final int[] labels;
    private final Changes changes;

    /** The remembered members of each community who are not in this window. */
    private final Map<Integer, Integer> absent = new HashMap<>();

    private final List<List<Integer>> successors = new ArrayList<>();

    private int lastCommunity;

    /** Takes the earlier windows' ties among this one's people, the latest first. */
    Drift(Graph graph, List<Adjacency> earlier, Recall recall) {
        changes = new Changes(graph.nodes());
        now = graph.all();
        last = earlier.isEmpty() ? now : earlier.get(0);
        both = now.plus(last);
        older = Ties.sum(earlier.stream().skip(1).toList(), graph.nodeCount());
        settled = earlier.size() > 2;
        lastCommunity = recall.lastCommunity();
        Roll roll = new Roll(recall.insights());
        labels = graph.nodes().stream()
                .mapToInt(id -> roll.communityOf(id, NONE))
                .toArray();
        SortedSet<Integer> before = communities();
        roll.forEach((id, community) -> absent.merge(community, graph.indexOf(id) < 0 ? 1 : 0, Integer::sum));
        found();
        SortedSet<Integer> merged = merge();
        move();
        communities().forEach(this::split);
        before.stream().filter(community -> !merged.contains(community)).forEach(this::endIfDeserted);
        roll.forgotten().stream()
                .filter(community -> !before.contains(community))
                .forEach(community -> changes.add(Kind.ENDED, List.of(community), List.of(), new int[0]));
    }

    @Nullable
    Integer communityOf(int node) {
        return labels[node] == NONE ? null : labels[node];
    }

    int lastCommunity() {
        return lastCommunity;
    }

    /** See {@link Insight.Model}. */
    List<List<Integer>> successors() {
        return successors;
    }

    /** None until there is a past to tell a change from a correction. */
    List<Change> changes() {
        return settled ? changes.byKind() : List.of();
    }

    /** Looks at the clusters of the last window, and at those of their members who keep to them in this one. */
    private void found() {
        int[] clusters = Parts.largestFirst(Communities.of(last).labels(), 1);
        Map<Integer, Long> sizes = sizes(IntStream.range(0, labels.length).toArray());
        for (int[] cluster : Communities.members(clusters)) {
            int[] faithful = IntStream.of(cluster)
                    .filter(node -> keepsTo(now, clusters, node))
                    .toArray();
            double ties = IntStream.of(faithful)
                    .mapToDouble(node -> Bonds.ofPerson(now, clusters, node).getOrDefault(clusters[node], 0.0))
                    .sum();
            Optional<Map.Entry<Integer, Long>> known = sizes(cluster).entrySet().stream()
                    .filter(part ->
                            2 * part.getValue() > Math.min(cluster.length, sizes.getOrDefault(part.getKey(), 0L)))
                    .max(Map.Entry.comparingByValue());
            if (known.isPresent()) {
                relabel(
                        IntStream.of(faithful)
                                .filter(node -> labels[node] == NONE)
                                .toArray(),
                        known.get().getKey());
            } else if (faithful.length >= MIN_PEOPLE
                    && 2 * faithful.length > cluster.length
                    && ties > 2 * faithful.length) {
                bear(faithful);
            }
        }
    }

    private void bear(int[] founders) {
        List<Integer> from = List.copyOf(sizes(founders).keySet());
        relabel(founders, ++lastCommunity);
        long already = IntStream.of(founders)
                .filter(node -> keepsTo(older, labels, node))
                .count();
        if (2 * already < founders.length) {
            changes.add(Kind.BORN, from, List.of(lastCommunity), founders);
        }
    }

    /** Returns the communities that went into others. */
    private SortedSet<Integer> merge() {
        SortedSet<Integer> gone = new TreeSet<>();
        Bonds present = new Bonds(now, labels);
        Bonds recent = new Bonds(last, labels);
        Bonds pooled = new Bonds(both, labels);
        Bonds past = new Bonds(older, labels);
        SortedSet<Integer> grown = new TreeSet<>();
        for (int first : communities()) {
            for (int second : pooled.of(first).tailMap(first + 1).keySet()) {
                if (!gone.contains(first)
                        && !gone.contains(second)
                        && !grown.contains(second)
                        && Math.min(present.mixing(first, second, 0), recent.mixing(first, second, 0)) > TOGETHER
                        && pooled.mixing(first, second, -DOUBT) > MIDWAY
                        && pooled.between(first, second)
                                > PULL / 2 * Math.min(pooled.total(first), pooled.total(second))
                        && mostReach(first, second)
                        && mostReach(second, first)) {
                    int[] joining = members(second);
                    relabel(joining, first);
                    gone.add(second);
                    successors.add(List.of(second, first));
                    grown.add(first);
                    if (past.mixing(first, second, DOUBT) < TOGETHER) {
                        changes.add(Kind.MERGED, List.of(first, second), List.of(first), joining);
                    }
                }
            }
        }
        return gone;
    }

    /** Whether most of a community take part in its ties to another. If only some do, they have moved. */
    private boolean mostReach(int community, int other) {
        double[] shares = IntStream.of(members(community))
                .filter(node -> both.degree(node) > 0)
                .mapToDouble(node -> Bonds.ofPerson(both, labels, node).getOrDefault(other, 0.0) / both.strength(node))
                .toArray();
        double mean = Arrays.stream(shares).average().orElse(0);
        return Arrays.stream(shares).filter(share -> share > mean / 2).count() > MOST * shares.length;
    }

    /** Moves people to the community that draws them. Someone who has none yet needs less to join one. */
    private void move() {
        int[] before = labels.clone();
        SortedMap<Integer, SortedMap<Integer, List<Integer>>> moves = new TreeMap<>();
        for (int node = 0; node < labels.length; node++) {
            SortedMap<Integer, Double> ties = Bonds.ofPerson(both, before, node);
            if (ties.isEmpty()) {
                continue;
            }
            int from = before[node];
            int to = Collections.max(ties.entrySet(), Map.Entry.comparingByValue())
                    .getKey();
            double drawn = ties.getOrDefault(to, 0.0);
            double held = ties.getOrDefault(from, 0.0);
            if (to == from || drawn < PULL * both.strength(node)) {
                continue;
            }
            if (from == NONE) {
                labels[node] = to;
            } else if (drawn - held > DOUBT * Math.sqrt(drawn + held + 2)
                    && drawn > 2 * held
                    && Bonds.leaning(now, before, node, to) > 0
                    && Bonds.leaning(last, before, node, to) > 0) {
                labels[node] = to;
                if (Bonds.leaning(older, before, node, to) < -DOUBT) {
                    moves.computeIfAbsent(from, unused -> new TreeMap<>())
                            .computeIfAbsent(to, unused -> new ArrayList<>())
                            .add(node);
                }
            }
        }
        moves.forEach((from, ways) -> ways.forEach((to, people) -> changes.add(
                Kind.MOVED,
                List.of(from),
                List.of(to),
                people.stream().mapToInt(node -> node).toArray())));
    }

    /** Any group falls into parts by chance, so the last window proposes them and this one judges. */
    private void split(int community) {
        int[] members = members(community);
        int[] places = new int[labels.length];
        for (int i = 0; i < members.length; i++) {
            places[members[i]] = i;
        }
        Adjacency present = now.among(members, places);
        Adjacency recent = last.among(members, places);
        int[] parts = Parts.of(recent, present, MIN_PEOPLE, APART, DOUBT);
        int[][] sets = Communities.members(parts);
        Bonds past = new Bonds(older.among(members, places), parts);
        for (int part = 1; part < sets.length; part++) {
            int[] leaving = IntStream.of(sets[part]).map(i -> members[i]).toArray();
            relabel(leaving, ++lastCommunity);
            if (past.mixing(0, part, 0) > MIDWAY) {
                changes.add(Kind.SPLIT, List.of(community), List.of(community, lastCommunity), leaving);
            }
        }
    }

    private void endIfDeserted(int community) {
        int[] left = members(community);
        if (left.length + absent.getOrDefault(community, 0) < MIN_PEOPLE - 1) {
            relabel(left, NONE);
            successors.add(List.of(community, 0));
            if (changes.anyFrom(community)) {
                changes.add(Kind.ENDED, List.of(community), List.of(), left);
            }
        }
    }

    /** Whether enough of someone's ties are with those of their own label. */
    private static boolean keepsTo(Adjacency ties, int[] sets, int node) {
        return Bonds.ofPerson(ties, sets, node).getOrDefault(sets[node], 0.0) > PULL * ties.strength(node);
    }

    private SortedSet<Integer> communities() {
        return Arrays.stream(labels)
                .filter(label -> label != NONE)
                .boxed()
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private SortedMap<Integer, Long> sizes(int[] people) {
        return IntStream.of(people)
                .filter(node -> labels[node] != NONE)
                .boxed()
                .collect(Collectors.groupingBy(node -> labels[node], TreeMap::new, Collectors.counting()));
    }

    private int[] members(int community) {
        return IntStream.range(0, labels.length)
                .filter(node -> labels[node] == community)
                .toArray();
    }

    private void relabel(int[] people, int community) {
        IntStream.of(people).forEach(node -> labels[node] = community);
    }
}
