package org.graphshift.embed;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.graphshift.event.BadInputException;

/**
 * The paper's node classification: a linear SVM learns from 30% of the labelled nodes, drawn at random, and is scored
 * on the others. The figures are means of ten draws.
 *
 * @param macroF1 the mean F1 of the classes that a draw's test nodes have, or are given
 */
public record Classification(double microF1, double macroF1, int labelled, int classes) {
    private static final double TRAINING_SHARE = 0.3;
    private static final int REPEATS = 10;
    private static final int LEAST_LABELLED = 7;
    private static final int MAX_CLASSES = 1000;

    /** Refuses labels that cannot be evaluated, which is worth knowing before training. */
    public static void check(Map<String, String> labels) {
        long classes = labels.values().stream().distinct().count();
        if (labels.size() < LEAST_LABELLED || classes < 2) {
            throw new BadInputException("classification needs at least " + LEAST_LABELLED
                    + " labelled nodes, in two classes or more; there are " + labels.size() + ", in " + classes);
        }
        if (classes > Math.min(MAX_CLASSES, labels.size() / 2)) {
            throw new BadInputException("the " + labels.size() + " labelled nodes have " + classes
                    + " different labels, too many to be classes; is it the right column?");
        }
    }

    /** Scores vectors, given the labels of some of their nodes by id. */
    public static Classification of(NodeVectors vectors, Map<String, String> labels, long seed) {
        check(labels);
        List<String> nodes =
                vectors.nodes().stream().filter(labels::containsKey).toList();
        List<String> names = nodes.stream().map(labels::get).distinct().toList();
        int[] classes =
                nodes.stream().mapToInt(node -> names.indexOf(labels.get(node))).toArray();
        double[][] rows = nodes.stream()
                .map(node -> vectors.matrix().row(vectors.indexOf(node)))
                .map(row ->
                        IntStream.range(0, row.length).mapToDouble(j -> row[j]).toArray())
                .toArray(double[][]::new);
        List<Classification> draws = new SplittableRandom(seed)
                .splits(REPEATS).map(random -> Draws.order(rows.length, random)).toList().parallelStream()
                        .map(order -> once(rows, classes, names.size(), order))
                        .toList();
        return new Classification(
                draws.stream().mapToDouble(Classification::microF1).average().orElseThrow(),
                draws.stream().mapToDouble(Classification::macroF1).average().orElseThrow(),
                rows.length,
                names.size());
    }

    private static Classification once(double[][] rows, int[] classes, int classCount, int[] order) {
        int known = (int) (TRAINING_SHARE * order.length);
        ToIntFunction<double[]> svm = LinearModels.svm(
                Arrays.stream(order, 0, known).mapToObj(node -> rows[node]).toArray(double[][]::new),
                Arrays.stream(order, 0, known).map(node -> classes[node]).toArray());
        int[] tested = Arrays.copyOfRange(order, known, order.length);
        return scored(
                Arrays.stream(tested).map(node -> classes[node]).toArray(),
                Arrays.stream(tested).map(node -> svm.applyAsInt(rows[node])).toArray(),
                classCount);
    }

    static Classification scored(int[] truth, int[] guesses, int classCount) {
        int[] hits = new int[classCount];
        int[] mentions = new int[classCount];
        for (int i = 0; i < truth.length; i++) {
            hits[truth[i]] += truth[i] == guesses[i] ? 1 : 0;
            mentions[truth[i]]++;
            mentions[guesses[i]]++;
        }
        double macro = IntStream.range(0, classCount)
                .filter(label -> mentions[label] > 0)
                .mapToDouble(label -> 2.0 * hits[label] / mentions[label])
                .average()
                .orElseThrow();
        return new Classification((double) Arrays.stream(hits).sum() / truth.length, macro, truth.length, classCount);
    }
}
