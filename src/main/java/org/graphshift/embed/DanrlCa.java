package org.graphshift.embed;

import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.graphshift.event.BadInputException;
import org.graphshift.graph.Adjacency;
import org.graphshift.graph.Graph;
import org.graphshift.neural.Matrix;
import org.graphshift.neural.SparseMatrix;
import org.jspecify.annotations.Nullable;

/**
 * Deep attributed network representation learning with community awareness (Shi, Qu, Li and Li 2022). The same graph,
 * settings and seed give the same vectors with any number of threads. Directions are ignored, and weights count if the
 * graph is weighted.
 *
 * <p>The default recipe takes time and memory in proportion to the nodes, links and attribute values. The paper's takes
 * time in proportion to the square of the nodes.
 *
 * @param progress is told each stage, in words
 */
public record DanrlCa(EmbedSettings settings, long seed, Consumer<String> progress) {
    /** Each has a value, a gradient and two moments, so this many take 4 GB. */
    private static final long MAX_WEIGHTS = 250_000_000;

    private static final long MAX_STEPS_PER_EPOCH = 200_000_000;

    /** Contexts start as the vectors themselves, lengthened so that similar nodes already score as likely pairs. */
    private static final float CONTEXT_SCALE = 2;

    public DanrlCa(EmbedSettings settings, long seed) {
        this(settings, seed, stage -> {});
    }

    /**
     * Embeds a graph.
     *
     * @param features the nodes' attributes; {@link Features#of} gives those that the graph carries
     * @param earlier the result for an earlier graph with some of the same ids. The search starts from its vectors,
     *     its tuning stays unless another is clearly better, and the new vectors are aligned to it. It is ignored if it
     *     has other dimensions.
     */
    public Embedded embed(Graph graph, Features features, @Nullable WarmStart earlier) {
        boolean fits =
                earlier != null && earlier.dimensions() == settings.training().dimensions();
        return embed(graph, attributes(graph, features), fits ? earlier : null);
    }

    /** The encoded attributes; none if they have no weight. */
    SparseMatrix attributes(Graph graph, Features features) {
        return (settings.input().psi() > 0 ? features : new Features()).encode(graph);
    }

    private Embedded embed(Graph graph, SparseMatrix attributes, @Nullable WarmStart earlier) {
        checkSize(graph.nodeCount());
        SplittableRandom random = new SplittableRandom(seed);
        progress.accept("Finding communities");
        Network network = Network.of(Links.of(graph), attributes, settings.input(), random.nextLong());
        progress.accept("Choosing settings");
        Choice choice = Choice.of(network, settings, earlier == null ? null : earlier.tuning(), random.split());
        progress.accept("Building the input");
        NodeVectors before = earlier == null ? null : earlier.vectors();
        Matrix known = before == null ? new Matrix(graph.nodeCount(), 0) : before.rowsFor(graph.nodes());
        Trainer trainer = trainer(network, choice.tuning(), known, random);
        int epochs = settings.training().epochs();
        Matrix contexts = known.columns(0, settings.training().dimensions());
        if (settings.recipe() == EmbedSettings.Recipe.SMOOTHED) {
            contexts = trainer.encode().scale(CONTEXT_SCALE);
        }
        Matrix output = trainer.train(contexts, epochs, random, progress);
        NodeVectors vectors = new NodeVectors(graph.nodes(), Blocks.directions(output));
        return new Embedded(
                graph,
                before == null ? vectors : vectors.alignedTo(before),
                network.communities(),
                choice.tuning(),
                choice.linkScore(),
                choice.heldOut());
    }

    private Trainer trainer(Network network, Tuning tuning, Matrix known, SplittableRandom random) {
        Adjacency links = network.links();
        if (settings.recipe() == EmbedSettings.Recipe.PAPER) {
            PaperRows rows = new PaperRows(network, settings.input(), tuning.eta());
            Model model = Model.random(links.nodeCount(), settings.training(), random);
            return new Trainer(links, rows::select, model, settings.walks());
        }
        Matrix rows = Blocks.of(network, settings, known, random)
                .smoothed(Links.propagation(links), tuning)
                .mixed(settings.input(), tuning.eta())
                .centre();
        return new Trainer(links, rows::select, Model.principal(rows, settings.training(), random), settings.walks());
    }

    private void checkSize(long nodes) {
        if (settings.recipe() == EmbedSettings.Recipe.PAPER
                && 2 * nodes * settings.training().layers().get(0) > MAX_WEIGHTS) {
            throw new BadInputException("the paper's recipe would need over 4 GB of weights for " + nodes
                    + " nodes; use the default recipe, or a narrower first layer");
        }
        int epochs = Math.max(1, settings.training().epochs());
        int walks = (settings.walks().perNode() + epochs - 1) / epochs;
        if (nodes * walks * settings.walks().length() > MAX_STEPS_PER_EPOCH) {
            throw new BadInputException("the walks of one epoch would take over " + MAX_STEPS_PER_EPOCH
                    + " steps; use fewer or shorter walks, or more epochs");
        }
    }
}
