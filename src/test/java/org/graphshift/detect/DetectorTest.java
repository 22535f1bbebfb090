package org.graphshift.detect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.graphshift.detect.Wards.EMPTY;
import static org.graphshift.detect.Wards.USUAL;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.graphshift.TestGraphs;
import org.graphshift.event.StoredFormat;
import org.graphshift.graph.Graph;
import org.graphshift.graph.GraphBuilder;
import org.graphshift.monitor.Json;
import org.junit.jupiter.api.Test;

class DetectorTest {
    private static final StoredFormat<DetectorState> FORMAT = new StoredFormat<>(DetectorState.class, 1);
    private static final Wards BREACH = USUAL.meeting((a, b) -> a < 20 && b / 20 == 1 ? 0.2 : Wards.usualChance(a, b));
    private static final Wards ASSEMBLY =
            USUAL.meeting((a, b) -> a % 7 == 0 && b % 7 == 0 ? 0.9 : Wards.usualChance(a, b));

    @Test
    void aScoreExistsFromTheThirdWindowAndNoAlertWhileLearning() {
        List<Assessment> seen =
                Watch.days(12, day -> (day == 5 ? ASSEMBLY : USUAL).window(day)).assessments();
        assertThat(seen.subList(0, 2)).allMatch(each -> each.score() == null);
        assertThat(seen.subList(2, 12)).allMatch(each -> each.score() != null && each.alert() == null);
        assertThat(seen.get(5).learning()).isTrue();
        assertThat(seen.get(5).score()).isGreaterThan(seen.get(4).score() + 1);
        assertThat(seen.get(11).learning()).isFalse();
    }

    @Test
    void aBreachBetweenWardsNamesThemAndNoPerson() {
        Watch watch = Watch.days(45, day -> (day < 30 ? USUAL : BREACH).window(day));
        assertThat(watch.story()).containsExactly("30 merge stayed");
        Alert alert = watch.alerts().get(30);
        assertThat(alert.summary()).startsWith("The ward groups W0 and W1 ").doesNotContain("id");
        assertThat(alert.observed()).isBetween(60.0, 100.0);
        assertThat(alert.usual()).isBetween(5.0, 20.0);
        assertThat(alert.groups()).extracting(Alert.GroupShare::group).containsExactlyInAnyOrder("W0", "W1");
        assertThat(alert.nodes().get(0).groups()).containsOnlyKeys("ward");
        assertThat(alert.id())
                .isEqualTo(Watch.days(31, day -> (day < 30 ? USUAL : ASSEMBLY).window(day))
                        .alerts()
                        .get(30)
                        .id());
    }

    @Test
    void aSecondChangeOnTheNextDayGetsItsOwnAlert() {
        Watch watch = Watch.days(40, day -> (day < 30 ? USUAL : day == 30 ? ASSEMBLY : BREACH).window(day));
        assertThat(watch.story()).containsExactly("30 gathering passed", "31 merge stayed");
    }

    @Test
    void theSmallestEffectHoldsBackASignificantChange() {
        DetectionSettings demanding = new DetectionSettings(2, 0.97, List.of());
        assertThat(new Watch(Duration.ofDays(1), demanding)
                        .see(35, day -> (day < 30 ? USUAL : BREACH).window(day))
                        .alerts())
                .isEmpty();
    }

    @Test
    void theThresholdFollowsTheWindowLength() {
        assertThat(Math.pow(10, -DetectionSettings.DEFAULT.threshold(Duration.ofHours(1))) * 24 * 365.25)
                .isBetween(1.999, 2.001);
        assertThat(DetectionSettings.DEFAULT.threshold(Duration.ofDays(730))).isEqualTo(1);
    }

    @Test
    void aWeekendOnAnyDaysIsLearnedAndAHolidayIsOneSilence() {
        Watch watch = Watch.days(
                80, day -> day % 7 == 3 || day % 7 == 4 || (day >= 35 && day < 58) ? EMPTY : USUAL.window(day));
        assertThat(watch.story()).containsExactly("35 silence passed");
        assertThat(watch.alerts().get(35).severity()).isEqualTo(Severity.CRITICAL);
        assertThat(watch.assessments().get(58).updates()).hasSize(1);
    }

    @Test
    void aLongGapIsASilenceOnlyIfDataWasDueInIt() {
        Watch watch = new Watch(Duration.ofMinutes(5), DetectionSettings.DEFAULT);
        for (int day = 0; day < 15; day++) {
            watch.see(12, USUAL.of(40)::window).see(Duration.ofHours(23), EMPTY);
        }
        assertThat(watch.story()).isEmpty();
        watch.see(12, USUAL.of(40)::window)
                .see(Duration.ofHours(23 + 48), EMPTY)
                .see(12, USUAL.of(40)::window);
        assertThat(watch.story()).containsExactly(15 * 13 + 12 + " silence passed");
    }

    @Test
    void aCollapseThatLastsBecomesTheBaseline() {
        Watch watch = Watch.days(
                90, day -> day == 80 ? EMPTY : USUAL.of(day < 30 ? 100 : 40).window(day));
        assertThat(watch.story()).containsExactly("30 collapse stayed", "80 silence passed");
    }

    @Test
    void aStartUpAndSteadyGrowthBringNoStorm() {
        assertThat(Watch.days(120, day -> USUAL.of(day < 14 ? 4 : 2 * day).window(day))
                        .story())
                .hasSizeLessThanOrEqualTo(3);
    }

    @Test
    void aWeeklyAssemblyBecomesPartOfTheRhythm() {
        Watch watch = Watch.days(90, day -> (day >= 30 && day % 7 == 2 ? ASSEMBLY : USUAL).window(day));
        assertThat(watch.story()).startsWith("30 gathering passed").hasSizeLessThanOrEqualTo(2);
    }

    @Test
    void longerContactsWithTheSamePeopleAreAChange() {
        Wards longer = new Wards(100, false, Wards::usualChance, (a, b) -> a == 3 || b == 3 ? 12 : 1);
        Watch watch = Watch.days(31, day -> (day < 30 ? USUAL : longer).window(day));
        assertThat(watch.story()).containsExactly("30 intensity raised");
        assertThat(watch.alerts().get(30).nodes().get(0).node()).isEqualTo("id3");
    }

    @Test
    void contactsThatTurnRoundAreAChange() {
        Watch watch = Watch.days(
                31,
                day -> new Wards(
                                100,
                                true,
                                (a, b) ->
                                        (a < b) != (day == 30 && Math.min(a, b) == 0) ? 2 * Wards.usualChance(a, b) : 0,
                                (a, b) -> 1)
                        .window(day));
        assertThat(watch.story()).containsExactly("30 direction raised");
        assertThat(watch.alerts().get(30).nodes().get(0).node()).isEqualTo("id0");
    }

    @Test
    void aChangeOfShapeIsCaughtEvenWhereIdsNeverRecur() {
        Watch watch = Watch.days(31, day -> {
            Graph graph = (day < 30 ? USUAL : USUAL.meeting((a, b) -> 0.097)).window(day);
            GraphBuilder renamed = new GraphBuilder(false, false);
            for (int node = 0; node < graph.nodeCount(); node++) {
                for (int arc = graph.all().offsets()[node]; arc < graph.all().offsets()[node + 1]; arc++) {
                    renamed.addEdge(day + "-" + node, day + "-" + graph.all().neighbours()[arc], 1);
                }
            }
            return renamed.build();
        });
        assertThat(watch.story()).containsExactly("30 shape raised");
    }

    @Test
    void theMixingMatrixCountsEachEdgeOnce() {
        Graph graph = new GraphBuilder(false, false)
                .addEdge("a1", "a2", 2)
                .addEdge("a1", "b1", 3)
                .addEdge("a2", "b1", 4)
                .addEdge("b1", "x", 5)
                .build(id -> id.equals("x") ? Map.of() : Map.of("ward", id.startsWith("a") ? "1" : "2"));
        Watch watch =
                new Watch(Duration.ofDays(1), new DetectionSettings(2, 0.05, List.of("ward"))).see(1, day -> graph);
        assertThat(watch.assessments().get(0).groups())
                .containsExactly(new GroupMixing(
                        "ward",
                        List.of("1", "2"),
                        List.of(2, 1),
                        List.of(List.of(1, 2), List.of(2, 0)),
                        List.of(List.of(2.0, 7.0), List.of(7.0, 0.0))));
    }

    @Test
    void theStateStopsGrowingEvenIfPeopleKeepComingAndGoing() {
        Watch watch = new Watch(Duration.ofDays(1), DetectionSettings.DEFAULT);
        List<Integer> sizes = IntStream.range(0, 3)
                .mapToObj(round -> watch.see(250, day -> {
                    Random random = new Random(day);
                    GraphBuilder graph = new GraphBuilder(false, false);
                    for (int i = 0; i < 200; i++) {
                        graph.addEdge("p" + (5 * day + random.nextInt(60)), "p" + (5 * day + random.nextInt(60)), 1);
                    }
                    return graph.build();
                }))
                .map(each -> FORMAT.write(each.state()).length)
                .toList();
        assertThat(sizes).allMatch(size -> size < 1.25 * sizes.get(0) && size < 400_000);
    }

    @Test
    void anyStreamGivesFiniteAssessmentsAndAStateThatSurvivesStorage() {
        Random random = new Random(5);
        int alerts = 0;
        for (int trial = 0; trial < 16; trial++) {
            boolean directed = trial % 2 == 0;
            Duration window = List.of(Duration.ofHours(5), Duration.ofDays(1), Duration.ofDays(3), Duration.ofDays(365))
                    .get(trial / 4);
            Watch watch = new Watch(window, new DetectionSettings(100, 0, List.of()));
            for (int i = 0; i < 120; i++) {
                boolean odd = random.nextInt(6) == 0;
                double density = odd ? Math.min(1, 1.3 * random.nextDouble()) : 0.2;
                int spread = odd ? random.nextInt(30) : 0;
                watch.see(
                        window,
                        TestGraphs.where(
                                odd ? random.nextInt(30) : 20,
                                directed,
                                false,
                                (a, b) -> random.nextDouble() < density,
                                () -> Math.pow(10, spread * (2 * random.nextDouble() - 1))));
            }
            assertThat(Json.text(watch.assessments())).doesNotContain("NaN", "Infinity");
            byte[] stored = FORMAT.write(watch.state());
            assertThat(FORMAT.write(FORMAT.read(stored))).isEqualTo(stored);
            alerts += watch.alerts().size();
        }
        assertThat(alerts).isGreaterThan(30);
    }
}
