package org.graphshift.insight;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.graphshift.embed.NodeVectors;
import org.graphshift.graph.Graph;
import org.graphshift.measure.Highest;

/** Hides the group of three in ten people, from all windows, and asks for it in each. No answer counts as wrong. */
final class HiddenGroups {
    private static final double HIDDEN = 0.3;
    private static final int NEAREST = 10;

    private final Map<String, Integer> right = new LinkedHashMap<>();
    private int asked;
    private int published;
    private int publishedRight;
    private int peers;
    private int peersAlike;

    HiddenGroups(Recorded study, long seed, int repeats) {
        Random random = new Random(seed);
        for (int repeat = 0; repeat < repeats; repeat++) {
            Set<String> hidden = study.windows().stream()
                    .flatMap(window -> window.nodes().stream())
                    .distinct()
                    .filter(id -> random.nextDouble() < HIDDEN)
                    .collect(Collectors.toSet());
            Replay replay = new Replay();
            for (Graph whole : study.windows()) {
                judge(whole, replay.next(without(hidden, whole)));
            }
        }
    }

    void print(String title) {
        System.out.print(title + " | accuracy:");
        right.forEach((method, count) -> System.out.printf(Locale.ROOT, " %s %.3f,", method, (double) count / asked));
        System.out.printf(
                Locale.ROOT,
                " | published for %.2f, of which %.3f are right | %.2f of their similar people share their group%n",
                (double) published / asked,
                (double) publishedRight / published,
                (double) peersAlike / peers);
    }

    private void judge(Graph whole, Replay.Step step) {
        List<String> truth = whole.attributes().columns().getOrDefault(Recorded.GROUP, List.of());
        List<String> shown = step.ties().attributes().columns().getOrDefault(Recorded.GROUP, List.of());
        MissingGroups groups = new MissingGroups(step.ties(), step.earlier());
        MissingGroups plain = new MissingGroups(step.ties().reweighted(weight -> 1), List.of());
        for (int node = 0; node < truth.size(); node++) {
            if (shown.get(node).isEmpty() && !truth.get(node).isEmpty()) {
                asked++;
                count("neighbour voting", plain.vote(shown, node), truth.get(node));
                SortedMap<String, Double> votes = byVectors(step.vectors(), shown, node);
                count("vectors", votes, truth.get(node));
                count("weighted voting with history", groups.vote(shown, node), truth.get(node));
                groups.vote(shown, node).forEach((group, share) -> votes.merge(group, share, Double::sum));
                count("blend", votes, truth.get(node));
                for (Insight.Peer peer :
                        step.insight().nodes().get(node).similar().nodes()) {
                    peers++;
                    peersAlike += truth.get(whole.indexOf(peer.node())).equals(truth.get(node)) ? 1 : 0;
                }
            }
        }
        for (Insight.PredictedGroup group : step.insight().predictedGroups()) {
            for (Insight.Member member : group.nodes()) {
                String own = truth.get(whole.indexOf(member.node()));
                published += own.isEmpty() ? 0 : 1;
                publishedRight += own.equals(group.group()) ? 1 : 0;
            }
        }
    }

    private static SortedMap<String, Double> byVectors(NodeVectors vectors, List<String> column, int node) {
        SortedMap<String, Double> votes = new TreeMap<>();
        for (int peer : Highest.of(
                column.size(), NEAREST, other -> column.get(other).isEmpty() ? 0 : vectors.cosine(node, other))) {
            votes.merge(column.get(peer), vectors.cosine(node, peer), Double::sum);
        }
        return MissingGroups.shares(votes);
    }

    private void count(String method, SortedMap<String, Double> votes, String truth) {
        Map.Entry<String, Double> winner = MissingGroups.winner(votes);
        right.merge(method, winner != null && winner.getKey().equals(truth) ? 1 : 0, Integer::sum);
    }

    private static Graph without(Set<String> hidden, Graph whole) {
        return Recorded.copy(whole, () -> true)
                .build(id -> hidden.contains(id) ? Map.of() : whole.attributes().of(whole.indexOf(id)));
    }
}
