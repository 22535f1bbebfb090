package org.graphshift.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import org.graphshift.event.EdgeEvent;
import org.junit.jupiter.api.Test;

class SchoolTest {
    private static final LocalDate MONDAY = LocalDate.of(2024, 1, 1);
    private static final ZoneId PARIS = ZoneId.of("Europe/Paris");
    private static final School SCHOOL = new School(1, MONDAY, 90, PARIS);

    @Test
    void aDayDependsOnTheSeedAlone() {
        assertThat(SCHOOL.day(40))
                .isEqualTo(new School(1, MONDAY, 45, PARIS).day(40))
                .isNotEqualTo(new School(2, MONDAY, 45, PARIS).day(40));
    }

    @Test
    void peopleMeetInSchoolHoursAndLessAtWeekends() {
        assertThat(SCHOOL.day(0))
                .extracting(event ->
                        Instant.ofEpochMilli(event.timeMillis()).atZone(PARIS).toLocalTime())
                .isSorted()
                .allSatisfy(time -> assertThat(time).isBetween(LocalTime.of(8, 30), LocalTime.of(16, 0)));
        assertThat(SCHOOL.day(5).size()).isBetween(1, SCHOOL.day(4).size() / 4);
        assertThat(SCHOOL.day(6)).isEmpty();
    }

    @Test
    void everyKindOfChangeTakesItsTurn() {
        assertThat(SCHOOL.changes()).extracting(PlantedChange::kind).containsExactly(PlantedChange.Kind.values());
        assertThat(new School(1, MONDAY, 90, PARIS, List.of()).changes()).isEmpty();
    }

    @Test
    void theGuestsOfAGatheringMeetOnItsDayOnly() {
        PlantedChange gathering = SCHOOL.changes().get(1);
        long during = among(gathering.people(), SCHOOL.day(gathering.day()));
        assertThat(during).isGreaterThan(3 * among(gathering.people(), SCHOOL.day(gathering.day() + 7)));
    }

    private static long among(List<String> people, List<EdgeEvent> events) {
        return events.stream()
                .filter(event -> people.contains(event.source()) && people.contains(event.target()))
                .count();
    }
}
