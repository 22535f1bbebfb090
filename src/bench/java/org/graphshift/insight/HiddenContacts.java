package org.graphshift.insight;

import de.bwaldvogel.liblinear.Feature;
import de.bwaldvogel.liblinear.FeatureNode;
import de.bwaldvogel.liblinear.Linear;
import de.bwaldvogel.liblinear.Model;
import de.bwaldvogel.liblinear.Parameter;
import de.bwaldvogel.liblinear.Problem;
import de.bwaldvogel.liblinear.SolverType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.graphshift.graph.Adjacency;
import org.graphshift.graph.Graph;

/** Hides a fifth of each window's pairs, also from later windows, and ranks all pairs that are left without a contact. */
final class HiddenContacts {
    private static final double HIDDEN = 0.2;
    private static final int TOP = 20;
    private static final int COSINE = 2;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Pair(boolean hidden, int shared, double adamicAdar, int met, double[] terms) {}

    private final List<List<Pair>> windows = new ArrayList<>();
    private int topHits;
    private int listed;
    private int listedHits;

    HiddenContacts(Recorded study, long seed, int repeats) {
        Random random = new Random(seed);
        for (int repeat = 0; repeat < repeats; repeat++) {
            Replay replay = new Replay();
            for (Graph whole : study.windows()) {
                Replay.Step step = replay.next(thinned(whole, random));
                List<Pair> pairs = pairs(whole, step);
                Collections.shuffle(pairs, random);
                windows.add(pairs);
                List<Boolean> hits = step.insight().predictedContacts().stream()
                        .map(pair ->
                                met(whole, pair.nodes().get(0), pair.nodes().get(1)))
                        .toList();
                topHits += Collections.frequency(hits.subList(0, TOP), true);
                listedHits += Collections.frequency(hits, true);
                listed += hits.size();
            }
        }
    }

    /** The logistic weights of the terms, and last the intercept. */
    List<Double> fit(boolean withVectors) {
        List<Pair> pairs = windows.stream().flatMap(List::stream).toList();
        Problem problem = new Problem();
        problem.l = pairs.size();
        problem.n = MissedContacts.WEIGHTS.size();
        problem.bias = -1;
        problem.y = pairs.stream().mapToDouble(pair -> pair.hidden ? 1 : 0).toArray();
        problem.x = pairs.stream()
                .map(pair -> IntStream.range(0, problem.n)
                        .filter(i -> withVectors || i != COSINE)
                        .mapToObj(i -> new FeatureNode(i + 1, i < pair.terms.length ? pair.terms[i] : 1))
                        .toArray(Feature[]::new))
                .toArray(Feature[][]::new);
        Linear.disableDebugOutput();
        Model model = Linear.train(problem, new Parameter(SolverType.L2R_LR, 1, 1e-4));
        double sign = model.getLabels()[0] == 1 ? 1 : -1;
        return Arrays.stream(model.getFeatureWeights())
                .mapToObj(weight -> Math.round(100 * sign * weight) / 100.0)
                .toList();
    }

    void print(String title, List<Double> withoutVectors) {
        Map<String, ToDoubleFunction<Pair>> methods = new LinkedHashMap<>();
        methods.put("common neighbours", Pair::shared);
        methods.put("Adamic-Adar", Pair::adamicAdar);
        methods.put("history", Pair::met);
        methods.put("vectors", pair -> pair.terms[COSINE]);
        methods.put("blend without vectors", pair -> MissedContacts.odds(withoutVectors, pair.terms));
        methods.put("blend", pair -> MissedContacts.odds(MissedContacts.WEIGHTS, pair.terms));
        System.out.print(title + " | average precision:");
        methods.forEach((name, score) -> System.out.printf(
                Locale.ROOT,
                " %s %.3f,",
                name,
                windows.stream()
                        .mapToDouble(pairs -> averagePrecision(pairs, score))
                        .average()
                        .orElseThrow()));
        long hidden =
                windows.stream().flatMap(List::stream).filter(Pair::hidden).count();
        System.out.printf(
                Locale.ROOT,
                " chance %.3f | published: %.2f of the first %d and %.2f of all are hidden pairs, %.2f of which it lists%n",
                (double) hidden / windows.stream().mapToInt(List::size).sum(),
                (double) topHits / TOP / windows.size(),
                TOP,
                (double) listedHits / listed,
                (double) listedHits / hidden);
    }

    /** The pairs are shuffled, and the sort keeps that order among ties. */
    private static double averagePrecision(List<Pair> pairs, ToDoubleFunction<Pair> score) {
        double[] scores = pairs.stream().mapToDouble(score).toArray();
        List<Integer> ranked = IntStream.range(0, scores.length)
                .boxed()
                .sorted(Comparator.comparingDouble(pair -> -scores[pair]))
                .toList();
        double sum = 0;
        int found = 0;
        for (int rank = 0; rank < scores.length; rank++) {
            if (pairs.get(ranked.get(rank)).hidden) {
                found++;
                sum += found / (rank + 1.0);
            }
        }
        return sum / found;
    }

    private static List<Pair> pairs(Graph whole, Replay.Step step) {
        Graph graph = step.ties();
        Adjacency ties = graph.all();
        MissedContacts missed = new MissedContacts(graph, step.earlier(), step.vectors());
        List<Pair> pairs = new ArrayList<>();
        for (int node = 0; node < graph.nodeCount(); node++) {
            MissedContacts.Row row = missed.new Row(node);
            double[] adamicAdar = new double[graph.nodeCount()];
            for (int arc = ties.offsets()[node]; arc < ties.offsets()[node + 1]; arc++) {
                int between = ties.neighbours()[arc];
                for (int next = ties.offsets()[between]; next < ties.offsets()[between + 1]; next++) {
                    adamicAdar[ties.neighbours()[next]] += 1 / Math.log(ties.degree(between));
                }
            }
            for (int other = 0; other < node; other++) {
                if (ties.find(node, other) < 0) {
                    boolean hidden =
                            met(whole, graph.nodes().get(node), graph.nodes().get(other));
                    pairs.add(new Pair(hidden, row.shared[other], adamicAdar[other], row.met[other], row.terms(other)));
                }
            }
        }
        return pairs;
    }

    private static boolean met(Graph graph, String first, String second) {
        return graph.all().find(graph.indexOf(first), graph.indexOf(second)) >= 0;
    }

    private static Graph thinned(Graph whole, Random random) {
        return Recorded.copy(whole, () -> random.nextDouble() >= HIDDEN)
                .build(id -> whole.attributes().of(whole.indexOf(id)));
    }
}
