package org.graphshift.notify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.graphshift.cli.Running.eventually;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.graphshift.Program;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Against a real Alertmanager, which passes what it gets on to a pager. */
class AlertmanagerTest {
    private final StandIn pager = new StandIn();
    private final Instant now = Instant.now();
    private final Instant earlier = now.minus(Duration.ofMinutes(10));
    private final Sample alert = Sample.raised("a", earlier);
    private Program server;
    private Receiver receiver;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        server = Program.alertmanager(
                folder, Files.writeString(folder.resolve("alertmanager.yml"), """
                route: {receiver: pager, group_by: [alert_id], group_wait: 10ms, group_interval: 50ms}
                receivers: [{name: pager, webhook_configs: [{url: "%s"}]}]
                """.formatted(pager.url())));
        receiver = new Alertmanager(server.url() + "/");
    }

    @AfterEach
    void stop() {
        pager.close();
        if (server != null) {
            server.close();
        }
    }

    @Test
    void anAlertPagesOnceWithItsSentenceAndResolvesWhenItHasPassed() throws Undelivered {
        receiver.send(alert.notice(false), earlier);
        receiver.send(alert.notice(false), earlier);
        eventually().until(() -> !pager.accepted.isEmpty());
        assertThat(pager.accepted
                        .get(0)
                        .json()
                        .at("/alerts/0/annotations/summary")
                        .asText())
                .isEqualTo(alert.notice(false).summary());

        receiver.send(alert.with("status", "passed").with("kind", "split").notice(false), now);
        eventually().until(() -> pager.accepted.size() > 1);
        assertThat(pager.accepted)
                .extracting(page -> page.json().get("status").asText())
                .containsExactly("firing", "resolved");
    }

    @Test
    void withdrawnAndAcknowledgedAlertsResolveAtOnceAndOneThatStayedGoesOn() throws Undelivered {
        for (Sample outcome : List.of(
                alert.with("status", "withdrawn"),
                alert.with("id", "b").acknowledged(),
                alert.with("id", "c").with("status", "stayed"))) {
            receiver.send(Sample.raised(outcome.notice(false).id(), earlier).notice(false), now);
            receiver.send(outcome.notice(false), now);
        }
        assertThat(firing("alert_id")).containsExactly("c");
    }

    @Test
    void anAlertThatPassedBeforeItCouldBeSentFiresLongEnoughToReachSomeone() throws Undelivered {
        receiver.send(alert.notice(false), now.minusSeconds(1));
        receiver.send(alert.with("status", "passed").notice(false), now.minusSeconds(1));
        assertThat(firing("alert_id")).containsExactly("a");
        receiver.keepUp(now.plusSeconds(59));
        assertThat(firing("alert_id")).isEmpty();
        assertThat(receiver.keepUp(now.plus(Duration.ofHours(1)))).isFalse();
    }

    @Test
    void aHigherSeverityReplacesTheLower() throws Undelivered {
        receiver.send(alert.notice(false), earlier);
        receiver.send(alert.with("severity", "critical").notice(false), now);
        assertThat(firing("severity")).containsExactly("critical");
    }

    @Test
    void anAlertmanagerThatHasForgottenOpenAlertsHearsOfThemEveryMinute() throws Undelivered {
        receiver.resume(
                List.of(
                        alert.notice(false),
                        alert.with("id", "b").with("status", "passed").notice(false)),
                now);
        assertThat(receiver.keepUp(now)).isTrue();
        assertThat(firing("alert_id")).containsExactly("a");
        assertThat(receiver.keepUp(now.plusSeconds(59))).isFalse();
        assertThat(receiver.keepUp(now.plusSeconds(60))).isTrue();
    }

    private List<String> firing(String label) {
        return server.json("/api/v2/alerts").findValuesAsText(label);
    }
}
