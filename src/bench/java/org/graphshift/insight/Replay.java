package org.graphshift.insight;

import java.time.OffsetDateTime;
import java.util.List;
import java.util.Objects;
import org.graphshift.embed.NodeVectors;
import org.graphshift.graph.Adjacency;
import org.graphshift.graph.Graph;

/** Takes windows through {@link Inference} in turn, and shows what it worked from. */
final class Replay {
    static final Insight.Heading HEADING = new Insight.Heading("", OffsetDateTime.MIN, OffsetDateTime.MIN, 0);

    private Recall recall = Recall.NOTHING;

    record Step(Graph ties, List<Adjacency> earlier, NodeVectors vectors, Insight insight) {}

    Step next(Graph timed) {
        Graph ties = Ties.of(timed);
        List<Adjacency> earlier = recall.tiesAmong(ties);
        Insight insight = Inference.of(HEADING, timed, recall);
        recall = recall.and(timed, insight);
        return new Step(
                ties, earlier, Objects.requireNonNull(recall.warmStart()).vectors(), insight);
    }
}
