package org.graphshift.view;

import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import org.graphshift.monitor.Background;
import org.graphshift.monitor.ContrastReport;
import org.graphshift.monitor.WindowReport;
import org.jspecify.annotations.Nullable;

/**
 * A network's windows in brief, oldest first.
 *
 * @param features every feature that any of their contrasts has
 */
public record Timeline(List<Tick> windows, List<Term> features) {
    private static final int LOOK_BACK = 200;

    /**
     * One window.
     *
     * @param stepStart of its latest step; the same as {@code start} unless windows slide
     * @param like the start of the latest earlier window of about the same size that was observed in full
     */
    record Tick(
            OffsetDateTime start,
            OffsetDateTime end,
            OffsetDateTime stepStart,
            int revision,
            long events,
            int people,
            int edges,
            @Nullable Double score,
            double threshold,
            boolean learning,
            boolean partial,
            boolean excluded,
            boolean tooLarge,
            @Nullable OffsetDateTime like) {

        Tick after(@Nullable OffsetDateTime other) {
            return new Tick(
                    start, end, stepStart, revision, events, people, edges, score, threshold, learning, partial,
                    excluded, tooLarge, other);
        }
    }

    /** What a timeline needs of a report. */
    record Digest(Tick tick, List<String> formulas) {
        static Digest of(WindowReport report) {
            ContrastReport contrast = report.contrast();
            return new Digest(
                    new Tick(
                            report.windowStart(),
                            report.windowEnd(),
                            report.stepStart(),
                            report.revision(),
                            report.events(),
                            report.nodes(),
                            report.edges(),
                            report.score() == null ? null : Digits.round(report.score()),
                            Digits.round(report.threshold()),
                            report.learning(),
                            report.coverage().partial(),
                            report.excluded() != null,
                            report.tooLarge(),
                            null),
                    contrast == null
                            ? List.of()
                            : contrast.loadings().stream()
                                    .map(row -> row.feature().intern())
                                    .toList());
        }
    }

    static Timeline of(List<Digest> digests) {
        List<Tick> ticks = new ArrayList<>();
        digests.forEach(digest -> ticks.add(digest.tick.after(like(digest.tick, ticks))));
        return new Timeline(
                ticks,
                digests.stream()
                        .flatMap(digest -> digest.formulas.stream())
                        .distinct()
                        .map(Term::of)
                        .toList());
    }

    private static @Nullable OffsetDateTime like(Tick tick, List<Tick> earlier) {
        for (int i = earlier.size() - 1; tick.edges > 0 && i >= Math.max(0, earlier.size() - LOOK_BACK); i--) {
            if (!earlier.get(i).partial && Background.alike(earlier.get(i).edges, tick.edges)) {
                return earlier.get(i).start;
            }
        }
        return null;
    }
}
