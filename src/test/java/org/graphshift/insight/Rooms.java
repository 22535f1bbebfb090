package org.graphshift.insight;

import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.graphshift.graph.GraphBuilder;

/** Eighty people in four rooms, who mostly meet those of their own. Person 25 is p25, and starts in room 1. */
final class Rooms {
    static final Insight.Heading HEADING = new Insight.Heading("n", OffsetDateTime.MIN, OffsetDateTime.MIN, 0);
    static final int AWAY = -1;

    final int[] room = IntStream.range(0, 100)
            .map(person -> person < 80 ? person / 20 : AWAY)
            .toArray();
    double attendance = 0.95;

    private final Random random;
    private final Course course = new Course();

    Rooms(long seed) {
        random = new Random(seed);
    }

    void move(int from, int until, int to) {
        IntStream.range(from, until).forEach(person -> room[person] = to);
    }

    static List<String> ids(int from, int until) {
        return IntStream.range(from, until).mapToObj(person -> "p" + person).toList();
    }

    static int number(String id) {
        return Integer.parseInt(id.substring(1));
    }

    GraphBuilder day() {
        int[] present = IntStream.range(0, room.length)
                .filter(person -> room[person] != AWAY && random.nextDouble() < attendance)
                .toArray();
        GraphBuilder day = new GraphBuilder(false, true);
        for (int first : present) {
            for (int second : present) {
                if (first < second && random.nextDouble() < (room[first] == room[second] ? 0.7 : 0.02)) {
                    day.addEdge("p" + first, "p" + second, 20 * (1 + random.nextInt(5)));
                }
            }
        }
        return day;
    }

    Insight next(Function<String, Map<String, String>> attributes) {
        return course.next(HEADING, day().build(attributes));
    }

    Insight next() {
        return next(id -> Map.of());
    }

    List<Insight.Change> changesIn(int days) {
        List<Insight.Change> changes = new ArrayList<>();
        for (int day = 0; day < days; day++) {
            changes.addAll(next().communityChanges());
        }
        return changes;
    }
}
