package org.graphshift.metrics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.graphshift.cli.Running.eventually;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.graphshift.Program;
import org.graphshift.cli.Running;
import org.graphshift.model.Reel;
import org.graphshift.model.School;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The demo, a real Prometheus and a real Alertmanager, the last two with the container stack's own configuration. */
class DemoStackIT {
    private static final String TOKEN = "sees-everything-but-ids";
    private static final Deque<AutoCloseable> STARTED = new ArrayDeque<>();

    @TempDir
    private static Path folder;

    private static Program alertmanager;
    private static Program prometheus;
    private static Running demo;

    @BeforeAll
    static void start() throws IOException {
        alertmanager = Program.alertmanager(folder, Path.of("docker/alertmanager.yml"));
        STARTED.push(alertmanager);
        Path token = Files.writeString(folder.resolve("token"), TOKEN + "\n");
        Path config = Files.writeString(folder.resolve("graphshift.yaml"), "slack: " + alertmanager.url());
        demo = new Running(
                folder,
                "demo",
                "--port=0",
                "--config=" + config,
                "--aggregate-token=file:" + token,
                "--alertmanager=" + alertmanager.url());
        STARTED.push(demo);
        demo.awaitReady();

        Files.copy(Path.of("dashboards/rules.yml"), folder.resolve("rules.yml"));
        String local = Files.readString(Path.of("docker/prometheus.yml"))
                .replace("15s", "1s")
                .replace("alertmanager:9093", URI.create(alertmanager.url()).getAuthority())
                .replace("graphshift:8080", URI.create(demo.url()).getAuthority())
                .replace("/run/secrets/aggregate-token", token.toString())
                .replaceAll("dns_sd_configs.*", "");
        prometheus = Program.prometheus(folder, Files.writeString(folder.resolve("prometheus.yml"), local));
        STARTED.push(prometheus);
        awaitResult("graphshift_window_end_timestamp_seconds{network='school'} > time() - 2 * 86400");
        awaitResult("graphshift_network_live{network='time-lapse'} == 1");
    }

    @AfterAll
    static void stop() throws Exception {
        while (!STARTED.isEmpty()) {
            STARTED.pop().close();
        }
    }

    @ParameterizedTest
    @MethodSource("org.graphshift.metrics.Dashboard#all")
    void everyPanelsQueryReturnsData(Dashboard dashboard) {
        eventually().untilAsserted(() -> {
            List<String> empty = dashboard.emptyPanels(prometheus, School.NETWORK, Instant.now());
            // At night and on Sundays only the time-lapse has events.
            empty.retainAll(dashboard.emptyPanels(prometheus, Reel.TIME_LAPSE, Instant.now()));
            assertThat(empty).isEmpty();
        });
    }

    @Test
    void theMetricsNeedATokenPassPromtoolHoldNoIdsAndAreAllOnTheReferencePage() throws IOException {
        assertThat(demo.get("/metrics").statusCode()).isEqualTo(401);
        URLConnection request = URI.create(demo.url() + "/metrics").toURL().openConnection();
        request.setRequestProperty("Authorization", "Bearer " + TOKEN);
        Path scraped = folder.resolve("metrics");
        try (InputStream in = request.getInputStream()) {
            Files.copy(in, scraped, StandardCopyOption.REPLACE_EXISTING);
        }
        Program.pipe(folder, scraped, "promtool", "check", "metrics");
        assertThat(scraped).content().doesNotContainPattern("\\bp\\d{3}\\b");
        assertThat(Path.of("docs/metrics.md"))
                .content()
                .contains(Files.readAllLines(scraped).stream()
                        .filter(line -> line.matches("# TYPE (?!jvm_).*"))
                        .map(line -> "`" + line.split(" ")[2] + "`")
                        .toList());
    }

    @Test
    void theRulesRunOnRealSeriesAndAReplayOfMonthsPagesNobody() {
        awaitResult("network:graphshift_silent:bool{network='time-lapse'} == 0");
        awaitResult("group:graphshift_silent:bool{network='time-lapse', group='1A'} == 0");
        awaitResult("sum(graphshift_alerts_total{network='school'}) >= 4");
        assertThat(prometheus.json("/api/v1/rules").findValuesAsText("health")).doesNotContain("err");

        // The detector may have raised an alert in the last three days, and that would be news.
        Instant history = Instant.now().minusSeconds(4 * 86_400 + 3600);
        for (JsonNode alert : alertmanager.json("/api/v2/alerts")) {
            assertThat(Instant.parse(alert.at("/annotations/link").asText().replaceAll(".*/", "")))
                    .isAfter(history);
        }
    }

    @Test
    void theDemoNotifiesOnlyReceiversOnItsCommandLine() {
        assertThat(Dashboard.query(prometheus, "graphshift_notifications_delivered_total", Instant.now())
                        .findValuesAsText("receiver"))
                .containsExactly("alertmanager");
    }

    private static void awaitResult(String query) {
        eventually()
                .alias(query)
                .until(() -> !Dashboard.query(prometheus, query, Instant.now()).isEmpty());
    }
}
