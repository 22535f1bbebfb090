package org.graphshift.stream;

import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.graphshift.event.BadInputException;
import org.graphshift.graph.Graph;
import org.graphshift.insight.Inference;
import org.graphshift.insight.Insight;
import org.graphshift.insight.Insight.Heading;
import org.graphshift.insight.Insight.Status;
import org.graphshift.insight.Recall;
import org.graphshift.ledger.ArchivedWindow;
import org.graphshift.ledger.SnapshotPart;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Infers and publishes consecutive windows of one network, going on from what the topics hold of those before. */
final class InsightRun {
    private static final Logger LOG = LoggerFactory.getLogger(InsightRun.class);

    private final InsightArchive archive;
    private final Outbox outbox;
    private final String network;
    private @Nullable Recall recall;

    /** Stops the reading of a snapshot as soon as it is past the limit. */
    private static final class Gauge implements UnaryOperator<SnapshotPart> {
        private @Nullable Heading heading;
        private long people;
        private long pairs;

        @Override
        public SnapshotPart apply(SnapshotPart part) {
            heading = new Heading(part.network(), part.windowStart(), part.windowEnd(), part.revision());
            people += part.nodes().size();
            pairs += part.edges().sources().length;
            if (!Inference.fits(people, pairs)) {
                throw new BadInputException(Inference.TOO_LARGE);
            }
            return part;
        }

        Heading heading() {
            return Objects.requireNonNull(heading);
        }
    }

    InsightRun(InsightArchive archive, Outbox outbox, String network) {
        this.archive = archive;
        this.outbox = outbox;
        this.network = network;
    }

    /** Returns what was published; null if the snapshot has gone, or was replaced in the meantime. */
    @Nullable
    Status publish(Instant start, Arrears arrears) {
        Gauge gauge = new Gauge();
        Insight insight;
        try {
            ArchivedWindow window = archive.snapshots().read(network, start, gauge);
            if (gauge.heading == null) {
                return null;
            }
            // Erasure and retention can take some parts for good, and a window without a record would stay due.
            insight = window == null
                    ? gauge.heading().without(Status.SKIPPED, "the window's snapshot is incomplete")
                    : infer(gauge.heading(), window.timed(), arrears);
        } catch (BadInputException e) {
            insight = gauge.heading().without(Status.TOO_LARGE, String.valueOf(e.getMessage()));
        }
        List<byte[]> parts = InsightParts.cut(insight);
        if (parts.isEmpty()) {
            insight = gauge.heading().without(Status.TOO_LARGE, "one list of its ids would not fit in a record");
            parts = InsightParts.cut(insight);
        }
        Stamp snapshot = archive.snapshots().stamps(network).get(start);
        if (snapshot == null || !snapshot.equals(arrears.snapshots().get(start))) {
            return null;
        }
        archive.write(outbox, network, start, snapshot, parts);
        outbox.flush();
        return insight.status();
    }

    private Insight infer(Heading heading, Graph timed, Arrears arrears) {
        Insight refusal = Inference.refusal(heading, timed);
        if (refusal != null) {
            return refusal;
        }
        Recall before = recall == null ? recalled(heading.start().toInstant(), arrears) : recall;
        try {
            Insight insight = Inference.of(heading, timed, before);
            recall = before.and(timed, insight);
            return insight;
        } catch (RuntimeException | OutOfMemoryError e) {
            // The message could name someone.
            String what = e.getClass().getSimpleName();
            LOG.warn("The insights of network {} at {} failed: {}", network, heading.start(), what);
            return heading.without(Status.FAILED, what);
        }
    }

    private Recall recalled(Instant start, Arrears arrears) {
        Deque<Map.Entry<Instant, Insight>> earlier = new ArrayDeque<>();
        for (Instant other : arrears.insights().headMap(start, false).descendingKeySet()) {
            Insight insight = arrears.isCurrent(other) ? archive.read(network, other) : null;
            if (insight != null && insight.status() == Status.READY) {
                earlier.push(Map.entry(other, insight));
            }
            if (earlier.size() == Recall.WINDOWS) {
                break;
            }
        }
        Recall found = Recall.NOTHING;
        while (!earlier.isEmpty()) {
            Map.Entry<Instant, Insight> next = earlier.pop();
            ArchivedWindow window = archive.snapshots().read(network, next.getKey(), UnaryOperator.identity());
            found = window == null ? found : found.and(window.timed(), next.getValue());
        }
        return found;
    }
}
