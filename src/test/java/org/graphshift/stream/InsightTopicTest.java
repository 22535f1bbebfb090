package org.graphshift.stream;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.graphshift.insight.Insight;
import org.graphshift.ledger.Topic;
import org.junit.jupiter.api.Test;

class InsightTopicTest {
    private static final OffsetDateTime START = OffsetDateTime.parse("2024-01-01T00:00+01:00");

    private final NavigableMap<Instant, Stamp> snapshots = new TreeMap<>();
    private final NavigableMap<Instant, Stamp> insights = new TreeMap<>();
    private final Arrears arrears = new Arrears(snapshots, insights);
    private long offset;

    @Test
    void aRevisionDropsItsInsightAndMakesTheLaterOnesDue() {
        IntStream.range(0, 4).forEach(this::snapshot);
        IntStream.range(0, 4).forEach(this::insight);
        assertThat(arrears.due()).isEmpty();

        snapshot(1);
        assertThat(arrears.stale()).containsExactly(start(1));
        assertThat(arrears.due()).containsExactly(start(1), start(2), start(3));

        insight(1);
        assertThat(arrears.stale()).isEmpty();
        assertThat(arrears.due()).containsExactly(start(2), start(3));
    }

    @Test
    void anInsightThatLacksAPartOrItsSnapshotIsStale() {
        snapshot(0);
        snapshot(1);
        insights.put(start(0), new Stamp(offset++, 1, Arrears.origin(snapshots.get(start(0)), 2)));
        insight(1);
        snapshots.remove(start(1));

        assertThat(arrears.stale()).containsExactly(start(0), start(1));
    }

    @Test
    void aLongBacklogLosesItsOldestWindows() {
        IntStream.range(0, Arrears.REACH_PARTS + 7).forEach(this::snapshot);

        assertThat(arrears.due()).hasSize(Arrears.REACH_PARTS).startsWith(start(7));
    }

    @Test
    void aLargeInsightGoesInPartsThatKafkaTakes() {
        List<String> ids =
                IntStream.range(0, 4000).mapToObj(i -> "é".repeat(100) + i).toList();
        Insight insight = bare().with(
                        null,
                        ids.stream()
                                .map(id -> new Insight.Person(id, 1, null, new Insight.Similar(List.of())))
                                .toList(),
                        ids.stream()
                                .map(id -> new Insight.PredictedContact(List.of(id, "b"), 0.5, 1, 0))
                                .toList(),
                        List.of(),
                        List.of());
        List<byte[]> parts = InsightParts.cut(insight);

        assertThat(parts).hasSizeGreaterThan(1).allMatch(part -> part.length < 1_000_000);
        parts.forEach(part -> Schemas.valid(Topic.INSIGHTS, part));
        assertThat(InsightParts.join(parts)).isEqualTo(insight);
    }

    private static Insight bare() {
        return new Insight.Heading("n", START, START.plusDays(1), 0).without(Insight.Status.READY, "");
    }

    private void snapshot(int window) {
        snapshots.put(start(window), new Stamp(offset++, 1, null));
    }

    private void insight(int window) {
        insights.put(start(window), new Stamp(offset++, 1, Arrears.origin(snapshots.get(start(window)), 1)));
    }

    private static Instant start(int window) {
        return Instant.ofEpochSecond(window);
    }
}
