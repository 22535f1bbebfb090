package org.graphshift.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.graphshift.event.EventBatch;
import org.graphshift.event.NodeHistory;
import org.graphshift.event.NodeUpdate;
import org.graphshift.window.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimelineTest {
    private static final long MINUTE = 60_000;
    private static final long DAY = 1440 * MINUTE;

    @ParameterizedTest
    @CsvSource({"false, 500", "true, 500", "true, 1100000"})
    void eachPairHasItsSecondsInEachQuarterOfAnHour(boolean directed, int events) {
        Random random = new Random(events);
        EventBatch.Builder batch = new EventBatch.Builder();
        double[][][] expected = new double[10][10][96];
        for (int i = 0; i < events; i++) {
            int a = random.nextInt(10);
            int b = (a + 1 + random.nextInt(9)) % 10;
            int minute = random.nextInt(1400);
            int minutes = i % 50 == 0 ? 1 + random.nextInt(40) : 0;
            batch.add(minute * MINUTE, minutes * MINUTE, "n" + a, "n" + b, 1);
            for (int each = 0; each < Math.max(1, minutes); each++) {
                expected[Math.min(a, b)][Math.max(a, b)][(minute + each) / 15] += minutes == 0 ? 20 : 60;
            }
        }

        Timeline timeline = new SnapshotBuilder(
                        new Window(0, DAY), new Window(0, DAY), new ContactRules(directed, false), new NodeHistory())
                .add(batch.build())
                .build()
                .timeline();

        double[][][] found = new double[10][10][96];
        for (int pair = 0; pair < timeline.pairCount(); pair++) {
            for (int cell = timeline.offsets()[pair]; cell < timeline.offsets()[pair + 1]; cell++) {
                found[timeline.firsts()[pair]][timeline.others()[pair]][timeline.periods()[cell]] =
                        timeline.seconds()[cell];
            }
        }
        assertThat(found).isDeepEqualTo(expected);
    }

    @Test
    void inAWeekAPairIsCloseOnlyByTheTimeOfOneDay() {
        Window week = new Window(0, 7 * DAY);
        EventBatch.Builder batch = new EventBatch.Builder();
        IntStream.range(0, 7).forEach(day -> batch.add(day * DAY, 14 * MINUTE, "a", "b", 1));
        batch.add(DAY, 10 * MINUTE, "a", "c", 1);
        batch.add(DAY + 600 * MINUTE, 5 * MINUTE, "c", "a", 1);

        Timeline timeline = new SnapshotBuilder(week, week, new ContactRules(true, false), new NodeHistory())
                .add(batch.build())
                .build()
                .timeline();

        assertThat(List.of(0, 1))
                .map(pair -> timeline.isClose(pair, Duration.ofMinutes(15), week))
                .containsExactly(false, true);
    }

    @Test
    void timeBeforeATransferKeepsTheAttributesThatHeldThen() {
        NodeHistory history = new NodeHistory();
        history.add(new NodeUpdate("n", "b", NodeUpdate.ALWAYS, Map.of("ward", "A")));
        history.add(new NodeUpdate("n", "b", 720 * MINUTE, Map.of("ward", "B")));
        EventBatch.Builder batch = new EventBatch.Builder();
        batch.add(60 * MINUTE, 0, "b", "a", 1);
        batch.add(719 * MINUTE, 10 * MINUTE, "a", "b", 1);
        batch.add(720 * MINUTE, 0, "b", "c", 1);

        Snapshot day = new SnapshotBuilder(new Window(0, DAY), new Window(0, DAY), ContactRules.DEFAULT, history)
                .add(batch.build())
                .build();

        assertThat(day.earlier())
                .containsExactly(new EarlierContact(0, 1, 80, Map.of(), new TreeMap<>(Map.of("ward", "A"))));
        assertThat(day.firstSeenMillis()).containsExactly(60 * MINUTE, 60 * MINUTE, 720 * MINUTE);
        assertThat(day.lastSeenMillis()).containsExactly(729 * MINUTE, 729 * MINUTE, 720 * MINUTE);
    }
}
