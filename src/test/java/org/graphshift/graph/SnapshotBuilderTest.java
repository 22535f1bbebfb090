package org.graphshift.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.EventBatch;
import org.graphshift.event.NodeHistory;
import org.graphshift.event.StoredFormat;
import org.graphshift.window.Window;
import org.junit.jupiter.api.Test;

class SnapshotBuilderTest {
    private static final Duration SLOT = Duration.ofSeconds(20);
    private static final Duration WITHIN = Duration.ofSeconds(10);
    private static final StoredFormat<Snapshot> STORED = new StoredFormat<>(Snapshot.class, 1);

    @Test
    void aPairBelowTheSmallestWeightLeavesNeitherEdgeNorNode() {
        List<EdgeEvent> events = new ArrayList<>(Collections.nCopies(3, event(0, 0, "a", "b", 0.3)));
        events.addAll(List.of(event(0, 0, "b", "c", 0.8), event(0, 0, "d", "d", 5)));
        Snapshot snapshot = build(new ContactRules(false, false, 0.9, Duration.ZERO, SLOT, null, false), events);

        assertThat(snapshot.graph().nodes()).containsExactly("a", "b");
        assertThat(List.of(snapshot.events(), snapshot.filtered(), snapshot.selfLoops()))
                .containsExactly(3L, 1L, 1L);
    }

    @Test
    void theSmallestDurationAddsUpIntervalsAndSlots() {
        Snapshot snapshot = build(
                new ContactRules(false, false, 0, Duration.ofMinutes(1), SLOT, null, false),
                List.of(event(0, 40, "a", "b", 1), event(90, 0, "b", "a", 1), event(0, 59, "b", "c", 100)));

        assertThat(snapshot.graph().nodes()).containsExactly("a", "b");
    }

    @Test
    void anEdgesSecondsAreItsDurationsAndASlotForEachPointInTime() {
        Snapshot snapshot = build(
                ContactRules.DEFAULT,
                List.of(event(0, 45, "c", "b", 7), event(90, 0, "b", "c", 1), event(0, 0, "a", "b", 3)));

        assertThat(snapshot.graph().out().weights()).containsExactly(3, 3, 8, 8);
        assertThat(snapshot.timed().out().weights()).containsExactly(20, 20, 65, 65);
    }

    @Test
    void aContactSeenFromBothSidesCountsOnceAndOneSeenFromOneSideStillCounts() {
        Snapshot snapshot = build(
                new ContactRules(false, true, 0, Duration.ZERO, SLOT, WITHIN, false),
                List.of(
                        event(0, 0, "a", "b", 1),
                        event(3, 0, "b", "a", 2),
                        event(20, 0, "a", "b", 10),
                        event(40, 0, "b", "a", 100)));

        assertThat(snapshot.graph().out().weights()).containsExactly(112, 112);
        assertThat(List.of(snapshot.events(), snapshot.filtered())).containsExactly(3L, 1L);
    }

    @Test
    void onlyIdenticalEventsAreDuplicates() {
        EdgeEvent twice = event(0, 0, "a", "b", 1);
        Snapshot snapshot = build(
                new ContactRules(false, true, 0, Duration.ZERO, SLOT, null, true),
                List.of(twice, event(0, 0, "b", "a", 1), event(1, 0, "a", "b", 1), event(0, 0, "a", "b", 2), twice));

        assertThat(List.of(snapshot.events(), snapshot.filtered())).containsExactly(4L, 1L);
    }

    @Test
    void noRuleDependsOnTheOrderOfEvents() {
        Random random = new Random(7);
        for (int round = 0; round < 200; round++) {
            ContactRules rules = new ContactRules(
                    false,
                    true,
                    random.nextInt(3),
                    SLOT.multipliedBy(random.nextInt(4)),
                    SLOT,
                    random.nextBoolean() ? WITHIN : null,
                    random.nextBoolean());
            List<EdgeEvent> events = new ArrayList<>();
            for (int i = 0; i < 80; i++) {
                events.add(event(
                        7L * random.nextInt(5),
                        9L * random.nextInt(2),
                        "n" + random.nextInt(5),
                        "n" + random.nextInt(5),
                        0.1 * random.nextInt(1, 4)));
            }
            Snapshot first = build(rules, events);
            Collections.shuffle(events, random);

            assertThat(STORED.write(build(rules, events))).isEqualTo(STORED.write(first));
            assertThat(first.events() + first.filtered() + first.selfLoops()).isEqualTo(events.size());
            StoredFormat<ContactRules> format = new StoredFormat<>(ContactRules.class, 1);
            assertThat(format.read(format.write(rules))).isEqualTo(rules);
        }
    }

    private static EdgeEvent event(long second, long seconds, String source, String target, double weight) {
        return new EdgeEvent("n", 1000 * second, 1000 * seconds, source, target, weight);
    }

    private static Snapshot build(ContactRules rules, List<EdgeEvent> events) {
        SnapshotBuilder snapshot =
                new SnapshotBuilder(new Window(0, 1_000_000), new Window(0, 1_000_000), rules, new NodeHistory());
        for (int from = 0; from < events.size(); from += 7) {
            EventBatch.Builder batch = new EventBatch.Builder();
            events.subList(from, Math.min(events.size(), from + 7)).forEach(batch::add);
            snapshot.add(batch.build());
        }
        return snapshot.build();
    }
}
