package org.graphshift.embed;

import java.util.List;
import org.graphshift.event.BadInputException;
import org.graphshift.measure.Communities;
import org.jspecify.annotations.Nullable;

/** Everything that shapes an embedding, but for the seed. Greek letters are the paper's. */
public record EmbedSettings(Recipe recipe, Goal goal, Input input, Training training, Walks walks) {
    private static final int MAX_WIDTH = 4096;
    private static final int MAX_LAYERS = 8;

    public static final EmbedSettings DEFAULT = new EmbedSettings(
            Recipe.SMOOTHED,
            Goal.GENERAL,
            new Input(Variant.CSM, Communities.Method.LOUVAIN, null, 1, 0.1, null),
            new Training(List.of(128), 5, 0.001, 1, 3, 0.001),
            new Walks(2, 10, 10, 2));

    /** The paper's layers and walks. It prints no weights, so those are ours. */
    public static final EmbedSettings PAPER = new EmbedSettings(
            Recipe.PAPER,
            Goal.GENERAL,
            new Input(Variant.CSM, Communities.Method.LOUVAIN, 2.0, 2, 0.03, null),
            new Training(List.of(1000, 500, 128), 10, 0.001, 2, 0.02, 0.02),
            new Walks(10, 80, 10, 10));

    /** What the autoencoder is given. */
    public enum Recipe {
        /** A few hundred smoothed coordinates of each row; see {@link Blocks}. */
        SMOOTHED,
        /** Whole rows, with an entry for every node; see {@link PaperRows}. */
        PAPER;

        public EmbedSettings settings() {
            return this == PAPER ? EmbedSettings.PAPER : DEFAULT;
        }
    }

    /** What the smoothed recipe is tuned for. */
    public enum Goal {
        /** Classes, clusters and similar nodes; see {@link Agreement}. */
        GENERAL,
        /** Finding missing links; see {@link Validation}. It takes a little longer, and fits the link score too. */
        LINKS
    }

    /** How communities enter the input. Without attributes there is no difference. */
    public enum Variant {
        /** As further attributes. */
        AM,
        /** As a similarity of their own. */
        CSM
    }

    /**
     * The mixture that makes the input.
     *
     * @param eta the weight of links; null to choose it for each graph
     * @param psi the weight of attributes
     * @param phi the weight of communities
     * @param hops how far the smoothed recipe smooths; null to choose it for each graph
     */
    public record Input(
            Variant variant,
            Communities.Method communities,
            @Nullable Double eta,
            double psi,
            double phi,
            @Nullable Integer hops) {
        public Input {
            check("eta", eta == null ? 0 : eta, 0, 1000);
            check("psi", psi, 0, 1000);
            check("phi", phi, 0, 1000);
            check("hops", hops == null ? 0 : hops, 0, 100);
        }
    }

    /**
     * The model and its loss.
     *
     * @param layers the widths of the encoder's layers, of which the last is the vectors'; the decoder mirrors them
     * @param chi how much more an error counts where the input is not zero
     * @param alpha the weight of the autoencoder's loss, beside the skip-gram's
     * @param gamma the weight of the penalty on weights
     */
    public record Training(List<Integer> layers, int epochs, double rate, double chi, double alpha, double gamma) {
        public Training {
            layers = List.copyOf(layers);
            check("the number of layers", layers.size(), 1, MAX_LAYERS);
            layers.forEach(width -> check("the width of a layer", width, 2, MAX_WIDTH));
            check("epochs", epochs, 0, 10_000);
            check("the learning rate", rate, 0, 1);
            check("chi", chi, 1, 1000);
            check("alpha", alpha, 0, 1e6);
            check("gamma", gamma, 0, 1000);
        }

        public int dimensions() {
            return layers.get(layers.size() - 1);
        }
    }

    /**
     * The skip-gram's corpus.
     *
     * @param perNode walks from each node, shared out among the epochs
     * @param negatives negative samples for each pair in a window
     */
    public record Walks(int perNode, int length, int window, int negatives) {
        public Walks {
            check("walks", perNode, 1, 1000);
            check("the length of a walk", length, 2, 1000);
            check("the context", window, 1, 100);
            check("negatives", negatives, 1, 100);
        }
    }

    private static void check(String what, double value, double least, double most) {
        if (!(value >= least && value <= most)) {
            throw new BadInputException(what + " must be from " + (long) least + " to " + (long) most);
        }
    }
}
