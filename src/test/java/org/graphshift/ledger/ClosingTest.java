package org.graphshift.ledger;

import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.graphshift.stream.Contacts.DAY;
import static org.graphshift.stream.Contacts.START;
import static org.graphshift.stream.Contacts.analyzed;
import static org.graphshift.stream.Contacts.day;
import static org.graphshift.stream.Contacts.days;
import static org.graphshift.stream.Contacts.join;

import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import org.graphshift.cli.Commands;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.NodeUpdate;
import org.graphshift.monitor.MonitorSettings;
import org.graphshift.stream.Contacts;
import org.graphshift.window.Windowing;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClosingTest {
    private final Bench bench = new Bench();

    @TempDir
    Path folder;

    @Test
    void aReplayClosesPassedWindowsAfterAPauseAndItsLastAfterTheIdleTimeout() {
        bench.deliver(days("a", 0, 3, 50));
        bench.pass(ofSeconds(2));
        assertThat(bench.reports()).isEmpty();
        bench.pass(ofSeconds(4));
        assertThat(bench.reports()).containsExactly("01-01 r0", "01-02 r0");
        assertThat(bench.board.status("a").waitingFor()).isEqualTo(Wait.QUIET);
        bench.pass(ofSeconds(30));
        assertThat(bench.published.finalReports()).isEqualTo(analyzed(folder, days("a", 0, 3, 50)));
        bench.pass(ofDays(5));
        assertThat(bench.reports()).hasSize(3);
    }

    @Test
    void nothingClosesWhileAPartitionIsBehind() {
        long drained = bench.now - 1;
        bench.deliver(days("a", 0, 3, 50));
        for (int hour = 0; hour < 3; hour++) {
            bench.tick(drained);
            bench.now += ofHours(1).toMillis();
        }
        assertThat(bench.jobs).isEmpty();
        assertThat(bench.board.status("a").waitingFor()).isEqualTo(Wait.BACKLOG);
    }

    @Test
    void aReplayThatNeverPausesStillClosesItsOldWindows() {
        for (int day = 0; day < 20; day++) {
            bench.deliver(day("a", day, 50));
            bench.pass(ofSeconds(2));
        }
        assertThat(bench.reports()).hasSizeBetween(3, 15).allMatch(report -> report.endsWith("r0"));
    }

    @Test
    void aLiveWindowClosesAfterItsGraceAndSilenceIsReportedAsItPasses() {
        bench.now = START + DAY - 1;
        bench.deliver(day("a", 0, 50));
        bench.pass(ofMinutes(59));
        assertThat(bench.reports()).isEmpty();
        assertThat(bench.board.status("a").waitingFor()).isEqualTo(Wait.WINDOW_END);
        bench.pass(ofMinutes(2));
        assertThat(bench.reports()).containsExactly("01-01 r0");
        bench.pass(ofDays(2));
        assertThat(bench.reports()).containsExactly("01-01 r0", "01-02 r0", "01-03 r0");
    }

    @Test
    void aGroupWhoseReaderDiedShowsBeforeItsWindowCloses() {
        bench.now = START + DAY - 1;
        for (int person = 0; person < 24; person++) {
            bench.deliver(new Delivery.Node(new NodeUpdate(
                    "a", "p" + person, NodeUpdate.ALWAYS, Map.of("ward", person < 12 ? "east" : "west"))));
        }
        bench.deliver(List.of(new EdgeEvent("a", bench.now - 999, 0, "p1", "p20", 1)));
        bench.tick(bench.now);
        bench.pass(ofHours(9));
        assertThat(bench.board.status("a").today().peopleSeen()).isZero();
        bench.restart();
        long seen = bench.now;
        bench.deliver(List.of(
                new EdgeEvent("a", seen, 0, "p1", "p2", 1), new EdgeEvent("a", seen - 5, 0, "p2", "visitor", 1)));
        bench.pass(ofSeconds(2));
        Today today = bench.board.status("a").today();
        assertThat(today.peopleSeen()).isEqualTo(3);
        assertThat(today.groups())
                .containsExactly(
                        new Today.Group("ward", "east", 2, Windowing.UTC_DAYS.local(seen)),
                        new Today.Group("ward", "west", 0, Windowing.UTC_DAYS.local(START + DAY - 1000)));
    }

    @Test
    void aGatewayThatWasDownForTenDaysCanStillDeliverThem() {
        bench.now = START + DAY - 1;
        bench.deliver(day("a", 0, 50));
        bench.pass(ofDays(10).plusHours(2));
        bench.deliver(days("a", 1, 11, 50));
        bench.pass(ofMinutes(1));
        assertThat(bench.published.finalReports()).isEqualTo(analyzed(folder, days("a", 0, 11, 50)));
    }

    @Test
    void anUploadClosesItsPastWindowsAtOnceButNotToday() {
        bench.now = START + 3 * DAY - 1000_000;
        bench.upload("u", days("a", 0, 3, 50));
        assertThat(bench.reports()).containsExactly("01-01 r0", "01-02 r0");
        bench.pass(ofDays(4));
        assertThat(bench.reports()).as("no silence after an upload").hasSize(3);
    }

    @Test
    void anInterruptedUploadHoldsItsNetworkForAWhileAndCountsOnceWhenRepeated() {
        List<EdgeEvent> events = days("a", 0, 12, 50);
        bench.upload("u", events, 0, 520);
        bench.pass(ofSeconds(45));
        assertThat(bench.board.status("a").waitingFor()).isEqualTo(Wait.UPLOAD);
        bench.pass(ofSeconds(45));
        assertThat(bench.reports()).hasSize(11);
        bench.upload("u", events);
        bench.upload("u", events);
        assertThat(bench.published.finalReports()).isEqualTo(analyzed(folder, events));
        assertThat(bench.board.status("a").events()).isEqualTo(new Tally(600, 0, 1120, Map.of()));
    }

    @Test
    void anEventYearsAheadNeitherClosesNorBlocksAnything() {
        bench.deliver(join(day("a", 0, 50), day("a", 800, 1)));
        bench.pass(ofSeconds(10));
        assertThat(bench.reports()).isEmpty();
        bench.pass(ofMinutes(5));
        assertThat(bench.board.status("a").waitingFor()).isEqualTo(Wait.STRAY);
        bench.deliver(days("a", 1, 3, 50));
        bench.pass(ofMinutes(5));
        assertThat(bench.reports()).containsExactly("01-01 r0", "01-02 r0", "01-03 r0");
    }

    @Test
    void aClockThatRunsFastClosesNoWindowBeforeItsTime() {
        bench.restart(Bench.settings(
                MonitorSettings.DEFAULT.withWindowing(Windowing.of("20m", ZoneId.of("UTC"), LocalTime.MIDNIGHT)),
                ofDays(365),
                false));
        bench.now = START + 1000;
        bench.deliver(List.of(
                new EdgeEvent("default", START, 0, "a", "b", 1),
                new EdgeEvent("default", START + ofMinutes(55).toMillis(), 0, "a", "c", 1)));
        bench.pass(ofMinutes(35));
        assertThat(bench.reports()).isEmpty();
        bench.pass(ofMinutes(6));
        assertThat(bench.reports()).hasSize(1);
    }

    @Test
    void anEventEightDaysAheadMakesNothingLate() {
        bench.deliver(join(days("a", 0, 10, 50), day("a", 17, 1)));
        bench.pass(ofMinutes(1));
        bench.deliver(day("a", 9, 20));
        bench.pass(ofMinutes(1));
        assertThat(bench.board.lastReport("a").events()).isEqualTo(70);
    }

    @Test
    void aContactThatSpansThousandsOfWindowsIsRejectedHereAndInAFile() {
        bench.restart(Bench.settings(
                MonitorSettings.DEFAULT.withWindowing(Windowing.of("1m", ZoneId.of("UTC"), LocalTime.MIDNIGHT)),
                ofDays(365),
                false));
        List<EdgeEvent> month = List.of(new EdgeEvent("a", START, 30 * DAY, "p1", "p2", 1));
        bench.deliver(month);
        assertThat(bench.published.all(Topic.REJECTED).toString()).contains("over 3000 windows");
        assertThat(Commands.run("analyze", Contacts.file(folder, month), "--window", "1m")
                        .err())
                .contains("line 1", "over 3000 windows");
    }

    @Test
    void aStrayEventInAnUploadDoesNotMakeTheNextUploadLate() {
        List<EdgeEvent> first = join(days("a", 0, 2, 50), day("a", 800, 1));
        bench.upload("u", first);
        bench.upload("v", days("a", 2, 4, 50));
        assertThat(bench.published.finalReports())
                .hasSize(6)
                .isEqualTo(analyzed(folder, join(first, days("a", 2, 4, 50))));
    }

    @Test
    void eventsDecadesBackCostTwoReportsAndNetworksYearsApartAdvanceAlone() {
        List<EdgeEvent> events = join(day("a", -9000, 3), days("a", 0, 2, 50), days("b", 900, 902, 50));
        bench.deliver(events);
        bench.pass(ofMinutes(1));
        assertThat(bench.published.finalReports()).hasSize(6).isEqualTo(analyzed(folder, events));
    }

    @Test
    void daysFollowDaylightSaving() {
        Windowing paris = Windowing.of("1d", ZoneId.of("Europe/Paris"), LocalTime.MIDNIGHT);
        bench.restart(Bench.settings(MonitorSettings.DEFAULT.withWindowing(paris), Duration.ofDays(365), false));
        bench.upload("u", days("a", 89, 92, 50));
        assertThat(bench.published.finalReports())
                .isEqualTo(analyzed(folder, days("a", 89, 92, 50), "--zone", "Europe/Paris"))
                .extracting(report -> report.get("windowStart").asText())
                .contains("2024-03-31T00:00:00+01:00", "2024-04-01T00:00:00+02:00");
    }
}
