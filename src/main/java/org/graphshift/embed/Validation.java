package org.graphshift.embed;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.graphshift.neural.Kernels;
import org.graphshift.neural.Matrix;
import org.graphshift.neural.SparseMatrix;

/**
 * Tunes vectors for finding links, by how well the input, made without a tenth of the graph's own links, finds those
 * again. The input stands in for the trained vectors, so nothing is trained twice.
 */
final class Validation {
    private static final int LEAST_LINKS = 100;
    private static final int MOST_LINKS = 5000;
    private static final double SHARE = 0.1;
    private static final List<Double> ETAS = List.of(0.3, 1.0, 3.0);
    private static final List<Integer> HOPS = List.of(Tuning.FAR, Tuning.NEAR, 0);

    private record Trial(Choice choice, double auc) {}

    private Validation() {}

    /** Keeps to the standing tuning unless another is clearly better. Empty if too few links can be spared. */
    static Optional<Choice> improve(Network network, EmbedSettings settings, Tuning standing, SplittableRandom random) {
        int wanted = (int) Math.min(MOST_LINKS, SHARE * network.links().neighbours().length / 2);
        LinkSplit split = LinkSplit.of(network.links(), wanted, random);
        if (split.count() < LEAST_LINKS) {
            return Optional.empty();
        }
        EmbedSettings.Input input = settings.input();
        Network rest = Network.of(split.kept(), network.attributes(), input, random.nextLong());
        Blocks blocks = Blocks.of(rest, settings, new Matrix(split.kept().nodeCount(), 0), random);
        SparseMatrix propagation = Links.propagation(split.kept());
        Trial first = trial(standing, blocks.smoothed(propagation, standing).select(split.ends()), input, split);
        List<Trial> trials = new ArrayList<>();
        for (int hops : input.hops() == null ? HOPS : List.of(input.hops())) {
            Blocks ends =
                    blocks.smoothed(propagation, new Tuning(1, hops, hops)).select(split.ends());
            for (double eta : input.eta() == null && network.hasAttributes() ? ETAS : List.of(standing.eta())) {
                trials.add(trial(new Tuning(eta, hops, hops), ends, input, split));
            }
        }
        // A smaller gain is within the noise of two scores on the same few pairs.
        double bar = first.auc + 0.1 / Math.sqrt(split.count());
        return Optional.of(trials.stream()
                .filter(trial -> trial.auc > bar)
                .max(Comparator.comparingDouble(Trial::auc))
                .orElse(first)
                .choice);
    }

    private static Trial trial(Tuning tuning, Blocks ends, EmbedSettings.Input input, LinkSplit split) {
        Matrix rows = ends.mixed(input, tuning.eta());
        double[] cosines = new double[rows.rows() / 2];
        for (int pair = 0; pair < cosines.length; pair++) {
            cosines[pair] = Kernels.dot(rows.row(2 * pair), rows.row(2 * pair + 1));
        }
        LinkScore score = LinkScore.fit(split, cosines);
        return new Trial(new Choice(tuning, score, split.count()), split.auc(score.of(split, cosines)));
    }
}
