package org.graphshift.ledger;

import static java.time.Duration.ofDays;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.graphshift.stream.Contacts.DAY;
import static org.graphshift.stream.Contacts.START;
import static org.graphshift.stream.Contacts.analyzed;
import static org.graphshift.stream.Contacts.day;
import static org.graphshift.stream.Contacts.days;
import static org.graphshift.stream.Contacts.join;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.NodeUpdate;
import org.graphshift.graph.ContactTrace;
import org.graphshift.monitor.MonitorSettings;
import org.graphshift.monitor.NetworkSettings;
import org.graphshift.window.Windowing;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SlidingLedgerTest {
    private static final MonitorSettings SLIDING = MonitorSettings.DEFAULT.withWindowing(
            Windowing.of("3d", ZoneOffset.UTC, LocalTime.MIDNIGHT).slidingBy("1d"));

    private final Bench bench = new Bench();

    @TempDir
    Path folder;

    @BeforeEach
    void slide() {
        bench.restart(Bench.settings(SLIDING, ofDays(365), false));
    }

    @Test
    void eachStepIsReportedWithThoseBeforeItAndCountedOnce() {
        bench.upload("u", days("a", 0, 5, 50));
        assertThat(bench.reports()).containsExactly("12-30 r0", "12-31 r0", "01-01 r0", "01-02 r0", "01-03 r0");
        List<JsonNode> reports = bench.published.finalReports();
        assertThat(reports).map(report -> report.get("events").asInt()).containsExactly(50, 100, 150, 150, 150);
        assertThat(reports).map(report -> report.at("/step/events").asInt()).containsOnly(50);
        assertThat(bench.board.status("a").events().counted()).isEqualTo(250);
        assertThat(reports).isEqualTo(fromFile(days("a", 0, 5, 50)));
    }

    @Test
    void anOrderToRecomputeAdoptsChangedWindows() {
        Bench daily = new Bench();
        daily.upload("u", days("a", 0, 3, 50));
        daily.restart(Bench.settings(SLIDING, ofDays(365), false));
        daily.pass(ofMinutes(1));
        assertThat(daily.board.status("a").waitingFor()).isEqualTo(Wait.FAILURE);
        daily.deliver(new Delivery.Command(Order.of(Order.Action.RECOMPUTE, "a", null)));
        daily.pass(ofMinutes(1));
        assertThat(daily.board.status("a").failure()).isNull();
        assertThat(daily.published.finalReports()).isEqualTo(fromFile(days("a", 0, 3, 50)));
    }

    @Test
    void aLateEventRevisesEveryWindowThatHoldsIt() {
        bench.upload("u", days("a", 0, 6, 50));
        bench.restart();
        bench.deliver(day("a", 3, 7));
        bench.pass(ofMinutes(1));
        assertThat(bench.reports()).hasSize(9).endsWith("01-02 r1", "01-03 r1", "01-04 r1");
        assertThat(bench.published.finalReports()).isEqualTo(fromFile(join(days("a", 0, 6, 50), day("a", 3, 7))));
    }

    @Test
    void aLongGapStartsOnceTheLastEventsHaveSlidOutAlsoIfTheyCameLate() {
        List<EdgeEvent> events = join(days("a", 0, 2, 50), days("a", 200, 202, 50));
        bench.restart(new LedgerSettings(
                new NetworkSettings(SLIDING, Map.of()),
                ofMinutes(1),
                ofMinutes(1),
                ofDays(365),
                ofDays(365),
                false,
                null));
        bench.upload("u", events);
        assertThat(bench.published.finalReports())
                .isEqualTo(fromFile(events))
                .map(report -> report.get("events").asInt())
                .containsExactly(50, 100, 100, 50, 0, 50, 100);

        bench.upload("late", day("a", 3, 7));
        assertThat(bench.published.finalReports()).hasSize(9).isEqualTo(fromFile(join(events, day("a", 3, 7))));
    }

    @Test
    void aNodeUpdateRevisesAWindowWhoseLatestStepIsEmpty() {
        bench.upload("u", join(day("a", 0, 50), day("a", 4, 50)));
        bench.deliver(new Delivery.Node(new NodeUpdate("a", "p1", START + 2 * DAY, Map.of("ward", "B"))));
        bench.pass(ofMinutes(1));
        assertThat(bench.reports()).hasSize(8).endsWith("01-01 r1", "01-02 r1", "01-03 r1");
    }

    @Test
    void aContactListCountsEachMinuteOnce() {
        List<EdgeEvent> events = days("a", 0, 6, 50);
        bench.upload("u", events);
        Bench daily = new Bench();
        daily.upload("u", events);
        assertThat(contacts(bench).nodes()).isNotEmpty();
        assertThat(contacts(bench)).isEqualTo(contacts(daily));
    }

    @Test
    void dailyWindowsAreRecomputedAsSlidingOnesWithCutContactsCountedOnce() {
        List<EdgeEvent> events =
                join(days("a", 0, 4, 50), List.of(new EdgeEvent("a", START + DAY / 2, DAY, "p1", "p2", 2)));
        bench.restart(Bench.settings(MonitorSettings.DEFAULT, ofDays(365), false));
        bench.upload("u", events);
        bench.restart(Bench.settings(SLIDING, ofDays(365), true));
        bench.pass(ofMinutes(1));
        assertThat(bench.published.finalReports())
                .isEqualTo(fromFile(events))
                .map(report -> report.get("events").asInt())
                .containsExactly(51, 101, 151, 151);
    }

    @Test
    void aRecomputationLeavesAloneTheWindowsWhoseFirstStepsHaveExpired() {
        bench.restart(Bench.settings(SLIDING, ofDays(30), false));
        bench.upload("old", days("a", 0, 5, 50));
        bench.pass(ofDays(20));
        bench.upload("new", days("a", 5, 20, 50));
        bench.pass(ofDays(20));
        bench.deliver(new Delivery.Command(Order.of(Order.Action.RECOMPUTE, "a", null)));
        bench.pass(ofMinutes(1));
        assertThat(bench.reports()).hasSize(20 + 13);
        assertThat(bench.published.finalReports().subList(2, 20))
                .map(report -> report.get("events").asInt())
                .containsOnly(150);
        assertThat(bench.board.status("a").openWindows()).isZero();
    }

    private static ContactTrace.Result contacts(Bench bench) {
        NetworkStatus status = bench.board.status("a");
        LocalDate from = LocalDate.of(2024, 1, 2);
        return bench.published.trace(
                status,
                new ContactTrace(
                        "p1", from, from.plusDays(3), 0, status.layout().windowing()));
    }

    private List<JsonNode> fromFile(List<EdgeEvent> events) {
        return analyzed(folder, events, "--window", "3d", "--step", "1d");
    }
}
