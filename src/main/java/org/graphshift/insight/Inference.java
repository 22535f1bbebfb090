package org.graphshift.insight;

import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.graphshift.embed.DanrlCa;
import org.graphshift.embed.EmbedSettings;
import org.graphshift.embed.Embedded;
import org.graphshift.embed.Features;
import org.graphshift.embed.NodeVectors;
import org.graphshift.graph.Adjacency;
import org.graphshift.graph.Graph;
import org.graphshift.insight.Insight.Heading;
import org.graphshift.insight.Insight.Status;
import org.jspecify.annotations.Nullable;

/** The pure step from a window, and the few before it, to its {@link Insight}. */
public final class Inference {
    public static final int MAX_PEOPLE = 10_000;
    public static final int MAX_PAIRS = 250_000;

    /** Why a window that does not {@linkplain #fits fit} is refused. */
    public static final String TOO_LARGE = String.format(
            Locale.ROOT,
            "the window has over %,d people or %,d pairs in contact; graphshift embed takes larger graphs",
            MAX_PEOPLE,
            MAX_PAIRS);

    public static final int DIMENSIONS = 32;

    private static final int MIN_PAIRS = 10;
    private static final int SIMILAR = 5;
    private static final long SEED = 1;

    private Inference() {}

    /** Takes the window's graph weighted by seconds of contact. */
    public static Insight of(Heading heading, Graph timed, Recall recall) {
        Insight refusal = refusal(heading, timed);
        if (refusal != null) {
            return refusal;
        }
        Graph ties = Ties.of(timed);
        Embedded embedded = embed(ties, recall);
        List<Adjacency> earlier = recall.tiesAmong(ties);
        Drift drift = new Drift(ties, earlier, recall);
        byte[] directions = embedded.warmStart().directions();
        return new Insight(
                Insight.VERSION,
                heading.network(),
                heading.start(),
                heading.end(),
                heading.revision(),
                Status.READY,
                null,
                new Insight.Model(embedded.tuning(), drift.lastCommunity(), drift.successors()),
                IntStream.range(0, ties.nodeCount())
                        .mapToObj(node -> new Insight.Person(
                                ties.nodes().get(node),
                                drift.communityOf(node),
                                Base64.getEncoder()
                                        .encodeToString(Arrays.copyOfRange(
                                                directions, node * DIMENSIONS, (node + 1) * DIMENSIONS)),
                                similar(embedded.vectors(), node)))
                        .toList(),
                new MissedContacts(ties, earlier, embedded.vectors()).likeliest(),
                new MissingGroups(ties, earlier).likeliest(),
                drift.changes());
    }

    public static boolean fits(long people, long pairs) {
        return people <= MAX_PEOPLE && pairs <= MAX_PAIRS;
    }

    /** The insight of a window that is too large or too small to infer anything from; null for any other. */
    public static @Nullable Insight refusal(Heading heading, Graph timed) {
        if (!fits(timed.nodeCount(), timed.edgeCount())) {
            return heading.without(Status.TOO_LARGE, TOO_LARGE);
        }
        return timed.edgeCount() < MIN_PAIRS
                ? heading.without(Status.TOO_SMALL, "the window has fewer than " + MIN_PAIRS + " pairs in contact")
                : null;
    }

    private static Embedded embed(Graph ties, Recall recall) {
        Features features = new Features();
        MissingGroups.groupings(ties).forEach((attribute, column) -> {
            for (int node = 0; node < column.size(); node++) {
                if (!column.get(node).isEmpty()) {
                    features.addCategory(ties.nodes().get(node), attribute, column.get(node));
                }
            }
        });
        EmbedSettings usual = EmbedSettings.DEFAULT;
        EmbedSettings.Training training = usual.training();
        EmbedSettings narrow = new EmbedSettings(
                usual.recipe(),
                usual.goal(),
                usual.input(),
                new EmbedSettings.Training(
                        List.of(DIMENSIONS),
                        training.epochs(),
                        training.rate(),
                        training.chi(),
                        training.alpha(),
                        training.gamma()),
                usual.walks());
        return new DanrlCa(narrow, SEED).embed(ties, features, recall.warmStart());
    }

    private static Insight.Similar similar(NodeVectors vectors, int node) {
        return new Insight.Similar(vectors.nearest(node, SIMILAR).stream()
                .map(peer -> new Insight.Peer(vectors.nodes().get(peer), Insight.rounded(vectors.cosine(node, peer))))
                .toList());
    }
}
