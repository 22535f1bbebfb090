package org.graphshift.notify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.graphshift.cli.Running.eventually;

import com.fasterxml.jackson.databind.JsonNode;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.graphshift.cli.Running;
import org.graphshift.detect.Severity;
import org.graphshift.event.EdgeEvent;
import org.graphshift.ledger.Topic;
import org.graphshift.stream.Contacts;
import org.graphshift.stream.Deployment;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NotificationsIT {
    private final StandIn receiver = new StandIn();
    private Deployment deployment;

    @BeforeEach
    void start(@TempDir Path folder) {
        deployment = Deployment.fresh(folder);
    }

    @AfterEach
    void stop() {
        receiver.close();
    }

    @Test
    void onlyFreshAlertsNotifyAndTheyOutliveAKillWhileAnotherReceiverHangs() throws IOException {
        int today = (int) ((System.currentTimeMillis() - Contacts.START) / Contacts.DAY);
        try (ServerSocket mute = new ServerSocket(0, 50, InetAddress.getByName("127.0.0.1"))) {
            Object[] options = {
                "--webhook=" + receiver.url() + "/hush",
                "--webhook-secret=" + Sample.SECRET,
                "--slack=http://127.0.0.1:" + mute.getLocalPort() + "/hush"
            };
            receiver.answer(503);
            try (Running first = deployment.run("one", options).awaitReady()) {
                sendCollapse("old", 30);
                sendCollapse("ward", today - 1);
                eventually().until(() -> first.output().contains("Cannot notify webhook"));
                assertThat(first.metric("graphshift_notifications_failed_attempts_total"))
                        .isPositive();
                assertThat(first.output()).doesNotContain("hush", Sample.SECRET);
            }
            receiver.answer(200);
            // Another window length withdraws every alert, and finds the collapse again.
            try (Running second = deployment.run("one", "--recompute", "--window=12h", options[0], options[1])) {
                eventually().until(() -> told().size() == 2);
                eventually()
                        .until(() -> deployment.latest(Topic.ALERTS, "ward").stream()
                                .anyMatch(alert -> alert.get("recomputed").asBoolean()
                                        && Instant.parse(alert.get("windowEnd").asText())
                                                .isAfter(Instant.now().minus(Sample.WITHIN))));
                publish("last");
                eventually().until(() -> told().contains("last raised"));
                assertThat(told()).containsExactly("ward raised", "ward withdrawn", "last raised");
                assertThat(deployment.all(Topic.ALERTS, "old")).isNotEmpty();
                assertThat(second.stop()).isZero();
            }
        }
    }

    @Test
    void instancesShareAReceiverAndOneThatIsAddedHearsNothingOfThePast() {
        publish("past");
        Notifier first = notifier();
        publish("a");
        eventually().until(() -> told().contains("a raised"));
        Notifier second = notifier();
        publish("b");
        eventually().until(() -> told().contains("b raised"));
        first.close();
        publish("c");
        eventually().until(() -> told().contains("c raised"));
        second.close();

        publish("d");
        Notifier third = notifier();
        eventually().until(() -> told().contains("d raised"));
        third.close();
        assertThat(told()).containsExactly("a raised", "b raised", "c raised", "d raised");
    }

    /** Sends a file of thirty ordinary days and then a thin one, and waits for its reports. */
    private void sendCollapse(String network, int lastDay) {
        List<EdgeEvent> events = IntStream.rangeClosed(lastDay - 30, lastDay)
                .mapToObj(day -> Contacts.day(network, day - lastDay, day == lastDay ? 6 : 400).stream()
                        .map(each -> new EdgeEvent(
                                network,
                                each.timeMillis() + lastDay * Contacts.DAY,
                                0,
                                each.source(),
                                each.target(),
                                1)))
                .flatMap(day -> day)
                .toList();
        assertThat(deployment
                        .command("send", Contacts.file(deployment.folder(), events))
                        .exitCode())
                .isZero();
        eventually().until(() -> !deployment.all(Topic.ALERTS, network).isEmpty());
    }

    private Notifier notifier() {
        Route route =
                new Route("webhook", new Webhook(receiver.url(), Sample.SECRET), List.of(), Severity.WARNING, false);
        return new Notifier(
                deployment.cluster(), List.of(route), Sample.LINKS, Sample.WITHIN, new SimpleMeterRegistry());
    }

    private void publish(String network) {
        deployment.produce(
                deployment.cluster().topic(Topic.ALERTS),
                network,
                Sample.raised(network, Instant.now()).with("network", network).json());
    }

    private List<String> told() {
        return receiver.accepted.stream()
                .map(request -> request.json().get("data"))
                .map((JsonNode data) ->
                        data.get("network").asText() + " " + data.get("status").asText())
                .toList();
    }
}
