package org.graphshift.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.graphshift.event.BadInputException;
import org.graphshift.event.EdgeEvent;
import org.graphshift.monitor.Json;
import org.graphshift.monitor.WindowReport;
import org.graphshift.stream.Contacts;
import org.jgrapht.alg.scoring.HarmonicCentrality;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NetworkMonitorTest {
    private final NetworkMonitor monitor = new NetworkMonitor(MonitorConfig.DEFAULT);

    @Test
    void shuffledContactsWithShortAndLongGapsGiveTheReportsOfAnalyze(@TempDir Path folder) {
        List<EdgeEvent> events = new ArrayList<>(Contacts.join(days(0, 3), days(5, 7), days(300, 302)));
        Collections.shuffle(events, new Random(1));
        add(monitor, events);
        assertThat(json(monitor.closeAll())).hasSize(10).isEqualTo(Contacts.analyzed(folder, events));
        assertThat(monitor.closeAll()).isEmpty();
    }

    @Test
    void slidingWindowsGiveTheReportsOfAnalyzeAcrossAGapAndACheckpoint(@TempDir Path folder) {
        MonitorConfig config = MonitorConfig.builder()
                .window(Duration.ofDays(3))
                .step(Duration.ofDays(1))
                .build();
        NetworkMonitor first = new NetworkMonitor(config);
        add(first, days(0, 5));
        List<WindowReport> reports = new ArrayList<>(first.closeUntil(midnight(4)));
        NetworkMonitor second = NetworkMonitor.restore(first.checkpoint(), config);
        add(second, days(200, 202));
        reports.addAll(second.closeAll());
        assertThat(json(reports))
                .hasSize(10)
                .isEqualTo(Contacts.analyzed(
                        folder, Contacts.join(days(0, 5), days(200, 202)), "--window", "3d", "--step", "1d"));
        assertThat(second.closeAll()).isEmpty();
    }

    @Test
    void aCheckpointKeepsTheOpenPartOfAContactAndTheNodesAttributes() {
        describeTeams();
        monitor.add(Contact.of(midnight(1).minusSeconds(60), "p0", "p1").lasting(Duration.ofMinutes(2)));
        add(monitor, days(1, 2));
        monitor.closeUntil(midnight(1));
        List<WindowReport> reports = NetworkMonitor.restore(monitor.checkpoint(), MonitorConfig.DEFAULT)
                .closeAll();
        assertThat(reports).extracting(WindowReport::events).containsExactly(201L);
        assertThat(json(reports)).isEqualTo(json(monitor.closeAll()));
    }

    @Test
    void aTimeFarOutOfRangeIsBadInput() {
        assertThatThrownBy(() -> monitor.closeUntil(Instant.MAX)).isInstanceOf(BadInputException.class);
        assertThatThrownBy(() -> monitor.describe("a", Instant.MIN, Map.of())).isInstanceOf(BadInputException.class);
    }

    @Test
    void aWindowClosesOnlyAtItsEndAndSilenceIsReported() {
        assertThat(monitor.closeUntil(midnight(9))).isEmpty();
        add(monitor, days(0, 1));
        assertThat(monitor.closeUntil(midnight(1).minusMillis(1))).isEmpty();
        assertThat(monitor.closeUntil(midnight(3)))
                .extracting(WindowReport::events)
                .containsExactly(200L, 0L, 0L);
        assertThat(monitor.closeUntil(midnight(2))).isEmpty();
    }

    @Test
    void aContactThatIsLateOrOfAnotherNetworkIsRefused() {
        add(monitor, days(0, 1));
        monitor.closeAll();
        assertThatThrownBy(() -> monitor.add(Contact.of(midnight(0), "a", "b")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("is late");
        assertThatThrownBy(() -> monitor.add(Contact.of(midnight(1), "a", "b").in("ward")))
                .hasMessageContaining("network 'ward'");
        assertThat(monitor.closeAll()).isEmpty();
    }

    @Test
    void anIntervalCountsInEachWindowThatItTouches() {
        monitor.add(Contact.of(midnight(1).minusSeconds(60), "a", "b").lasting(Duration.ofMinutes(2)));
        assertThat(monitor.closeAll()).extracting(WindowReport::edges).containsExactly(1, 1);
    }

    @Test
    void describedNodesFormGroupsWhateverElseIsSaidOfThemLater() {
        describeTeams();
        for (int person = 0; person < 24; person++) {
            monitor.describe("p" + person, Map.of("floor", person % 2 == 0 ? "upper" : "lower"));
        }
        add(monitor, days(0, 1));
        assertThat(Json.text(monitor.closeAll().get(0).groups())).contains("team", "red", "blue", "upper");
    }

    @Test
    void aRestoredMonitorGoesOnAsTheOriginalDoes() {
        add(monitor, days(0, 5));
        monitor.closeAll();
        NetworkMonitor restored = NetworkMonitor.restore(monitor.checkpoint(), MonitorConfig.DEFAULT);
        add(monitor, days(6, 9));
        add(restored, days(6, 9));
        assertThat(json(restored.closeAll())).hasSize(4).isEqualTo(json(monitor.closeAll()));
    }

    @Test
    void aSuppliedMeasureIsMonitoredAndSurvivesACheckpoint() {
        MonitorConfig config = MonitorConfig.builder()
                .contrast(ContrastConfig.builder()
                        .measure("harmonic", graph -> new HarmonicCentrality<>(graph).getScores())
                        .build())
                .build();
        NetworkMonitor original = new NetworkMonitor(config);
        add(original, days(0, 3));
        assertThat(Json.text(original.closeAll().get(2).contrast())).contains("\"harmonic\"");
        NetworkMonitor restored = NetworkMonitor.restore(original.checkpoint(), config);
        add(original, days(3, 5));
        add(restored, days(3, 5));
        assertThat(json(restored.closeAll())).hasSize(2).isEqualTo(json(original.closeAll()));
    }

    @Test
    void aCheckpointThatIsDamagedOrOfOtherWindowsIsRefused() {
        MonitorConfig hourly =
                MonitorConfig.builder().window(Duration.ofHours(1)).build();
        assertThatThrownBy(() -> NetworkMonitor.restore(monitor.checkpoint(), hourly))
                .hasMessageContaining("1d windows");
        for (byte[] bytes : List.of(new byte[0], new byte[] {1, 2, 3}, new byte[] {99})) {
            assertThatThrownBy(() -> NetworkMonitor.restore(bytes, hourly)).isInstanceOf(BadInputException.class);
        }
    }

    private void describeTeams() {
        for (int person = 0; person < 24; person++) {
            monitor.describe("p" + person, Map.of("team", person < 12 ? "red" : "blue"));
        }
    }

    private static List<EdgeEvent> days(int from, int until) {
        return Contacts.days("default", from, until, 200);
    }

    private static Instant midnight(int day) {
        return Instant.ofEpochMilli(Contacts.START + day * Contacts.DAY);
    }

    private static void add(NetworkMonitor monitor, List<EdgeEvent> events) {
        events.forEach(event ->
                monitor.add(Contact.of(Instant.ofEpochMilli(event.timeMillis()), event.source(), event.target())));
    }

    private static List<JsonNode> json(List<WindowReport> reports) {
        return reports.stream()
                .map(report -> Json.read(Json.bytes(report), JsonNode.class))
                .toList();
    }
}
