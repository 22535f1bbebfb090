package org.graphshift.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.graphshift.event.EdgeEvent;
import org.junit.jupiter.api.Test;

class ReelTest {
    private static final long NOW = Instant.parse("2024-04-02T10:00:30Z").toEpochMilli();

    @Test
    void playedInAnyStepsItGivesEachOfTheSchoolsEventsOnce() {
        ZoneId zone = ZoneId.of("Europe/Paris");
        Reel reel = Reel.school(1, zone, NOW, 4);
        List<EdgeEvent> played = new ArrayList<>(reel.playFramesBefore(NOW));
        Random random = new Random(1);
        for (long time = NOW; time < NOW + 43_200_000; time += random.nextInt(3_600_000)) {
            played.addAll(reel.playUntil(time));
        }
        School school = new School(1, LocalDate.of(2024, 3, 29), 5, zone);
        assertThat(played)
                .isEqualTo(IntStream.range(0, 5)
                        .mapToObj(school::day)
                        .flatMap(List::stream)
                        .toList());
    }

    @Test
    void theTimeLapseHasAFullDayInEveryMinute() {
        Reel reel = Reel.timeLapse(1, NOW, 9);
        for (int back = 8; back >= 0; back--) {
            long end = NOW - 30_000 - back * 60_000L;
            assertThat(reel.playUntil(end))
                    .hasSizeGreaterThan(2500)
                    .allMatch(event -> event.timeMillis() >= end - 60_000 && event.timeMillis() < end);
        }
    }
}
