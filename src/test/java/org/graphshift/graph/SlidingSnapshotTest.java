package org.graphshift.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.assertj.core.data.Offset;
import org.assertj.core.util.DoubleComparator;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.NodeHistory;
import org.graphshift.event.NodeUpdate;
import org.graphshift.window.Window;
import org.graphshift.window.WindowSplitter;
import org.graphshift.window.Windowing;
import org.junit.jupiter.api.Test;

class SlidingSnapshotTest {
    private static final ZoneId PARIS = ZoneId.of("Europe/Paris");
    private static final Windowing WEEKS = Windowing.of("1w", PARIS, LocalTime.of(6, 0));
    private static final long HOUR = 3_600_000;

    @Test
    void aSlidingWindowEqualsTheSameSpanBuiltFromScratch() {
        for (int seed = 0; seed < 60; seed++) {
            Random random = new Random(seed);
            // The clocks go forward in the first of these weeks, and back in the second.
            String day = seed % 2 == 0 ? "2024-03-28" : "2024-10-24";
            Window week = WEEKS.windowOf(Instant.parse(day + "T12:00:00Z").toEpochMilli());
            Windowing sliding = WEEKS.slidingBy("1d");
            Window step = sliding.windowOf(week.endMillis() - 1);
            ContactRules rules = new ContactRules(
                    random.nextBoolean(),
                    true,
                    random.nextInt(2) * 3,
                    Duration.ofMinutes(random.nextInt(2) * 30L),
                    Duration.ofSeconds(20),
                    null,
                    random.nextBoolean());
            NodeHistory history = new NodeHistory();
            history.add(new NodeUpdate("default", "p1", week.startMillis() + 80 * HOUR, Map.of("ward", "B")));
            List<EdgeEvent> events = events(random, week);

            Snapshot slid =
                    build(new SnapshotBuilder(sliding.endingIn(step), step, rules, history), sliding, week, events);
            Snapshot scratch = build(new SnapshotBuilder(week, week, rules, history), WEEKS, week, events);

            assertThat(scratch.graph().edgeCount()).isGreaterThan(10);
            assertThat(slid)
                    .usingRecursiveComparison()
                    .withComparatorForType(new DoubleComparator(1e-9), Double.class)
                    .ignoringFields("latest", "graph", "timed")
                    .isEqualTo(scratch);
            for (Graph[] pair : new Graph[][] {{slid.graph(), scratch.graph()}, {slid.timed(), scratch.timed()}}) {
                assertThat(pair[0].nodes()).isEqualTo(pair[1].nodes());
                assertThat(pair[0].attributes()).isEqualTo(pair[1].attributes());
                assertThat(pair[0].out().neighbours()).isEqualTo(pair[1].out().neighbours());
                assertThat(pair[0].out().weights())
                        .containsExactly(pair[1].out().weights(), Offset.offset(1e-9));
            }
        }
    }

    @Test
    void theLatestStepHasThePairsThatReachAThresholdOverTheWindow() {
        Windowing sliding = WEEKS.slidingBy("1d");
        Window week = WEEKS.windowOf(0);
        Window step = sliding.windowOf(week.endMillis() - 1);
        ContactRules rules = new ContactRules(false, false, 2, Duration.ZERO, Duration.ofSeconds(20), null, false);
        Snapshot snapshot = build(
                new SnapshotBuilder(week, step, rules, new NodeHistory()),
                sliding,
                week,
                List.of(
                        new EdgeEvent("default", week.startMillis(), 0, "a", "b", 1),
                        new EdgeEvent("default", step.startMillis(), 0, "a", "b", 1),
                        new EdgeEvent("default", step.startMillis(), 0, "a", "c", 1)));
        assertThat(snapshot.events()).isEqualTo(2);
        assertThat(snapshot.news().events()).isEqualTo(1);
        assertThat(snapshot.news().graph().nodes()).containsExactly("a", "b");
        assertThat(snapshot.latest().timed().out().weights()).containsExactly(20, 20);
    }

    /** Some cross the borders of days and of the week, some are repeated, and some are self-loops. */
    private static List<EdgeEvent> events(Random random, Window week) {
        List<EdgeEvent> events = new ArrayList<>();
        for (int i = 0; i < 300; i++) {
            long time = week.startMillis() - 24 * HOUR + 1000L * random.nextInt(9 * 86_400);
            long duration = random.nextBoolean() ? 0 : 1000L * random.nextInt(30 * 3600);
            events.add(new EdgeEvent(
                    "default",
                    time,
                    duration,
                    "p" + random.nextInt(12),
                    "p" + random.nextInt(12),
                    1 + random.nextDouble()));
            if (i % 10 == 0) {
                events.add(events.get(events.size() - 1));
            }
        }
        return events;
    }

    private static Snapshot build(SnapshotBuilder builder, Windowing cut, Window span, List<EdgeEvent> events) {
        WindowSplitter splitter = new WindowSplitter(cut);
        events.forEach(splitter::add);
        splitter.drain((window, batch) -> {
            if (span.contains(window.startMillis())) {
                builder.add(batch);
            }
        });
        return builder.build();
    }
}
