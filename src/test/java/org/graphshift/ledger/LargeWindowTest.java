package org.graphshift.ledger;

import static java.time.Duration.ofDays;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.graphshift.stream.Contacts.START;
import static org.graphshift.stream.Contacts.analyzed;
import static org.graphshift.stream.Contacts.day;
import static org.graphshift.stream.Contacts.days;
import static org.graphshift.stream.Contacts.join;

import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.graphshift.cli.Running;
import org.graphshift.event.BadInputException;
import org.graphshift.event.EdgeEvent;
import org.graphshift.graph.ContactTrace;
import org.graphshift.monitor.MonitorSettings;
import org.graphshift.monitor.WindowReport;
import org.graphshift.stream.Contacts;
import org.graphshift.study.Exclusion;
import org.graphshift.study.StudySettings;
import org.graphshift.window.Windowing;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LargeWindowTest {
    private static final long FITS_24_PEOPLE = 200_000;

    private final Bench bench = new Bench();

    @TempDir
    Path folder;

    @Test
    void aWindowTooLargeForTheHeapIsReportedAsSuchAndTheNetworkGoesOnWithoutIt() {
        bench.limitHeap(FITS_24_PEOPLE);
        bench.upload("u", join(day("big", 0, 50), chain("big", 1, 400), day("big", 2, 50)));
        NetworkStatus status = bench.board.status("big");
        assertThat(status.waitingFor()).isEqualTo(Wait.TOO_LARGE);
        assertThat(status.failure()).contains("2024-01-02T00:00Z", "401 nodes and 400 edges", "-Xmx");
        assertThat(status.tooLarge()).containsExactly(OffsetDateTime.parse("2024-01-02T00:00Z"));
        assertThat(bench.board.newestFirst("big").map(Board.Filed::read))
                .extracting(WindowReport::events, WindowReport::tooLarge)
                .containsExactly(tuple(50L, false), tuple(400L, true), tuple(50L, false));
        assertThat(bench.board.lastReport("big").contrast().backgroundStart()).isEqualTo("2024-01-01T00:00Z");

        bench.restart();
        bench.pass(ofMinutes(1));
        assertThat(bench.reports()).hasSize(3);
        assertThat(bench.board.status("big").waitingFor()).isEqualTo(Wait.TOO_LARGE);
    }

    /** As the network's first window or a later one, within the lateness or long before it, and in a sliding one. */
    @ParameterizedTest
    @CsvSource({"0, 3, 1d", "1, 3, 1d", "2, 20, 1d", "3, 9, 3d"})
    void aRestartWithMoreHeapRevisesItAndAllAfterIt(int large, int days, String window) {
        Windowing windowing =
                Windowing.of(window, ZoneOffset.UTC, LocalTime.MIDNIGHT).slidingBy("1d");
        bench.restart(Bench.settings(MonitorSettings.DEFAULT.withWindowing(windowing), ofDays(365), false));
        bench.limitHeap(FITS_24_PEOPLE);
        List<EdgeEvent> events = join(days("big", 0, days, 50), chain("big", large, 400));
        bench.upload("u", events);
        assertThat(bench.reports()).hasSize(days);
        assertThat(bench.board.status("big").tooLarge()).hasSize(windowing.span());

        bench.heapBytes = Long.MAX_VALUE;
        bench.restart();
        bench.pass(ofMinutes(1));
        assertThat(bench.published.finalReports())
                .isEqualTo(analyzed(folder, events, "--window", window, "--step", "1d"));
        assertThat(bench.board.status("big").failure()).isNull();
        assertThat(bench.board.status("big").tooLarge()).isEmpty();
    }

    @Test
    void excludingItsDayGivesItUpButNoContactListPassesOverIt() {
        bench.limitHeap(FITS_24_PEOPLE);
        bench.upload("u", join(day("big", 0, 50), chain("big", 1, 400)));
        MonitorSettings usual = MonitorSettings.DEFAULT;
        StudySettings study = new StudySettings(ofMinutes(15), List.of(Exclusion.parse("2024-01-02=flood")), List.of());
        bench.restart(Bench.settings(
                new MonitorSettings(
                        usual.windowing(),
                        usual.rules(),
                        usual.features(),
                        usual.contrast(),
                        usual.background(),
                        usual.detection(),
                        study),
                ofDays(365),
                false));
        bench.pass(ofMinutes(1));
        NetworkStatus status = bench.board.status("big");
        assertThat(status.waitingFor()).isEqualTo(Wait.NOTHING);
        assertThat(status.failure()).isNull();

        LocalDate first = LocalDate.parse("2024-01-01");
        assertThat(bench.published
                        .trace(status, new ContactTrace("p1", first, first, 0, usual.windowing()))
                        .seen())
                .isTrue();
        assertThatThrownBy(
                        () -> bench.published.trace(status, new ContactTrace("p1", first, null, 0, usual.windowing())))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("2024-01-02T00:00Z");
    }

    @Test
    void aWindowIsRefusedBeforeItsGraphIsBuilt() {
        bench.limitHeap(FITS_24_PEOPLE);
        bench.upload("u", chain("big", 0, 20_000));
        assertThat(bench.board.status("big").failure()).contains("with 20,000 events");
    }

    @Test
    void smallNetworksAreReportedWhileALargeOneIsStillBeingAnalysed() {
        bench.smallBytes = FITS_24_PEOPLE;
        bench.restart();
        bench.deliver(join(chain("big", 0, 400), day("small", 0, 50)));
        tickWithSmallJobs(3);
        assertThat(bench.largeJobs).hasSize(1);
        assertThat(bench.board.newestFirst("small")).hasSize(1);
        assertThat(bench.board.newestFirst("big")).isEmpty();
        bench.pass(ofMinutes(1));
        assertThat(bench.board.newestFirst("big")).hasSize(1);
    }

    @Test
    void whatIsMovedInManyTicksAndThroughAFileSurvivesARestartAtAnyOfThem() {
        List<EdgeEvent> events = days("a", 0, 2, 50);
        int ticks = 0;
        for (boolean posted = false; !posted; ticks++) {
            Bench slow = new Bench();
            slow.turnBytes = 1;
            slow.spoolBytes = 0;
            slow.restart();
            slow.deliver(events);
            for (int tick = 0; tick < ticks; tick++) {
                slow.now += 60_000;
                slow.tick(slow.now);
                slow.runJobs();
            }
            posted = slow.reports().size() == 2;
            slow.restart();
            slow.pass(ofMinutes(1));
            assertThat(slow.reports()).containsExactly("01-01 r0", "01-02 r0");
            assertThat(slow.published.finalReports()).isEqualTo(analyzed(folder, events));
            assertThat(slow.published.latest(Topic.SNAPSHOTS)).hasSize(2);
        }
        assertThat(ticks).isGreaterThan(6);
    }

    @Test
    void aJobInALargerLaneHoldsUpNeitherSmallJobsNorTheCommonPool() throws Exception {
        Semaphore gate = new Semaphore(0);
        try (Workers workers = new Workers()) {
            long small = workers.submit(heap -> heap, refused -> 0L).get();
            List<CompletableFuture<ForkJoinPool>> large = IntStream.range(0, 20)
                    .mapToObj(job -> workers.submit(
                            heap -> {
                                if (heap == small) {
                                    throw new TooLarge(OffsetDateTime.MIN, "", small + 1, 0, true);
                                }
                                gate.acquireUninterruptibly();
                                return ForkJoinTask.getPool();
                            },
                            refused -> null))
                    .toList();
            ForkJoinPool ofSmall = workers.submit(heap -> ForkJoinTask.getPool(), refused -> null)
                    .get(1, TimeUnit.MINUTES);
            gate.release(large.size());
            assertThat(large.get(0).get()).isNotNull().isNotIn(ofSmall, ForkJoinPool.commonPool());
        }
    }

    @Test
    void analyzeNamesAWindowThatIsTooLargeAndTheHeapToAskFor() {
        Path file = Contacts.file(folder, chain("big", 0, 400_000));
        try (Running analyze = new Running(folder, "analyze", file)) {
            assertThat(analyze.exitCode()).isEqualTo(1);
            assertThat(analyze.output())
                    .contains("the window from 2024-01-01T00:00Z, with 400,001 nodes", "JAVA_OPTS=-Xmx1g")
                    .doesNotContain("OutOfMemory");
        }
    }

    private void tickWithSmallJobs(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            bench.now += 60_000;
            bench.tick(bench.now);
            while (!bench.jobs.isEmpty()) {
                bench.jobs.remove().run();
            }
        }
    }

    private static List<EdgeEvent> chain(String network, int day, int edges) {
        return IntStream.range(0, edges)
                .mapToObj(i -> new EdgeEvent(network, START + day * 86_400_000L + i, 0, "p" + i, "p" + (i + 1), 1))
                .toList();
    }
}
