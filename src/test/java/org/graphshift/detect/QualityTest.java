package org.graphshift.detect;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.graphshift.graph.Graph;
import org.graphshift.graph.GraphBuilder;
import org.graphshift.model.PlantedChange;
import org.graphshift.model.School;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Guards how well changes are caught and named, and how seldom nothing is, on seeded streams. */
class QualityTest {

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void eachChangeInASchoolGetsOneAlertOnItsDayThatNamesItsKindAndPeople(int seed) {
        School school = new School(seed, Watch.MONDAY, 91, ZoneOffset.UTC);
        Watch watch = Watch.days(91, day -> graph(school, day));

        for (PlantedChange change : school.changes()) {
            Alert alert = watch.alerts().get(change.day());
            assertThat(alert).as("%s among %s", change.kind(), watch.story()).isNotNull();
            assertThat(alert.kind()).isEqualTo(change.kind().name().toLowerCase(Locale.ROOT));
            assertThat(watch.outcome(alert))
                    .isEqualTo(change.kind() == PlantedChange.Kind.GATHERING ? AlertStatus.PASSED : AlertStatus.STAYED);
            assertThat(alert.summary()).doesNotContainPattern("p\\d");
            int first = Math.min(10, change.people().size());
            assertThat(alert.nodes().stream()
                            .limit(first)
                            .filter(each -> change.people().contains(each.node())))
                    .hasSizeGreaterThanOrEqualTo((int) Math.ceil(0.9 * first));
        }
        assertThat(watch.story()).hasSizeLessThanOrEqualTo(school.changes().size() + 1);
    }

    /** A Poisson count of mean 8 exceeds 13 once in 29 times. */
    @Test
    void fourQuietYearsKeepToTheFalseAlertSetting() {
        School school = new School(4, Watch.MONDAY, 365, ZoneOffset.UTC, List.of());
        int alerts = Watch.days(365, day -> graph(school, day)).alerts().size()
                + Watch.days(3 * 365, Wards.USUAL::window).alerts().size();
        assertThat(alerts).isLessThanOrEqualTo(13);
    }

    @Test
    void hourlyWindowsLearnNightsAndADailyLunch() {
        Wards lunch = Wards.USUAL.meeting((a, b) -> a < 30 && b < 30 ? 0.7 : Wards.usualChance(a, b));
        Watch watch = new Watch(Duration.ofHours(1), DetectionSettings.DEFAULT).see(24 * 28, hour -> {
            boolean open = hour % 24 >= 8 && hour % 24 < 17 && hour / 24 % 7 < 5;
            boolean lunching = hour % 24 == 12 || hour == 24 * 23 + 9;
            return !open ? Wards.EMPTY : (lunching ? lunch : Wards.USUAL).window(hour);
        });
        assertThat(watch.alerts()).containsOnlyKeys(24 * 23 + 9);
    }

    @Test
    void aSmallChangeThatStaysIsCaughtByAddingUpEvidence() {
        Wards apart = Wards.USUAL.meeting((a, b) -> a / 20 == b / 20 ? 0.4 : 0.02);
        List<Alert> caught = IntStream.range(0, 5)
                .mapToObj(run -> Watch.days(50, day -> (day < 40 ? Wards.USUAL : apart).window(100 * run + day)))
                .flatMap(watch -> watch.alerts().tailMap(40).values().stream().limit(1))
                .toList();
        assertThat(caught)
                .hasSizeGreaterThanOrEqualTo(4)
                .allMatch(alert -> alert.kind().equals("cohorting"));
        assertThat(caught).filteredOn(alert -> alert.windows() > 1).hasSizeGreaterThanOrEqualTo(3);
    }

    private static Graph graph(School school, int day) {
        GraphBuilder graph = new GraphBuilder(false, false);
        school.day(day).forEach(event -> graph.addEdge(event.source(), event.target(), event.weight()));
        return graph.build();
    }
}
