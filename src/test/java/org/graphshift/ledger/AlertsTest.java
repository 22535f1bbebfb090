package org.graphshift.ledger;

import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.graphshift.stream.Contacts.day;
import static org.graphshift.stream.Contacts.days;
import static org.graphshift.stream.Contacts.join;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.graphshift.event.EdgeEvent;
import org.graphshift.monitor.MonitorSettings;
import org.graphshift.stream.Contacts;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A day that is missing from a steady network raises an alert, and the next day shows that it passed. */
class AlertsTest {
    private final Bench bench = new Bench();

    @BeforeEach
    void missOneDay() {
        bench.upload("u", join(days("a", 0, 30, 300), days("a", 31, 34, 300)));
    }

    @Test
    void anAlertAndItsOutcomeArePublishedOnceHoweverOftenTheirWindowsAreReplayed() {
        assertThat(statuses()).containsExactly("raised", "passed");
        bench.restart();
        bench.deliver(new Delivery.Command(Order.of(Order.Action.RECOMPUTE, "a", null)));
        bench.pass(ofMinutes(1));
        assertThat(bench.reports()).contains("01-31 r1");
        assertThat(statuses()).containsExactly("raised", "passed");
    }

    @Test
    void anAlertThatLateEventsExplainIsWithdrawnAndKeepsItsAcknowledgement() {
        String id = missingDay().get(0).get("id").asText();
        bench.deliver(new Delivery.Command(Order.acknowledge("a", id, "gateway was unplugged")));
        bench.deliver(day("a", 30, 300));
        bench.pass(ofMinutes(1));
        assertThat(statuses()).containsExactly("raised", "passed", "passed", "withdrawn");
        assertThat(bench.board.alert(id).acknowledged().note()).isEqualTo("gateway was unplugged");
    }

    @Test
    void anAlertThatAnErasureWithdrawsNoLongerNamesThePerson() {
        List<EdgeEvent> hub = IntStream.range(0, 48)
                .mapToObj(i -> new EdgeEvent(
                        "a", Contacts.START + 34 * Contacts.DAY + 1_700_000L * i, 0, "patient-x", "p" + i, 1))
                .toList();
        bench.upload("v", join(day("a", 34, 300), hub));
        assertThat(bench.published.latest(Topic.ALERTS).toString()).contains("patient-x");
        bench.deliver(new Delivery.Command(Order.of(Order.Action.ERASE_NODE, "a", "patient-x")));
        bench.pass(ofMinutes(1));
        assertThat(bench.board.status("a").erased()).isEqualTo(48);
        assertThat(bench.published.latest(Topic.ALERTS).toString())
                .contains("withdrawn")
                .doesNotContain("patient-x");
        assertThat(bench.stored.values())
                .noneMatch(value -> new String(value, StandardCharsets.ISO_8859_1).contains("patient-x"));
    }

    @Test
    void anErasureTakesThePersonOutOfNotes() {
        String id = missingDay().get(0).get("id").asText();
        bench.deliver(new Delivery.Command(Order.acknowledge("a", id, "called p1, who is off sick, and p17")));
        bench.deliver(new Delivery.Command(Order.of(Order.Action.ERASE_NODE, "a", "p1")));
        bench.pass(ofMinutes(1));
        assertThat(bench.board.alert(id).acknowledged().note()).isEqualTo("called [erased], who is off sick, and p17");
    }

    @Test
    void underPseudonymsAnErasureTakesTheNotesOfThePersonsAlerts() {
        LedgerSettings plain = Bench.settings(MonitorSettings.DEFAULT, Duration.ofDays(365), false);
        bench.restart(new LedgerSettings(
                plain.networks(),
                plain.grace(),
                plain.idleTimeout(),
                plain.lateness(),
                plain.retention(),
                false,
                "key"));
        List<EdgeEvent> hub = IntStream.range(0, 48)
                .mapToObj(i ->
                        new EdgeEvent("b", Contacts.START + 34 * Contacts.DAY + 1_700_000L * i, 0, "9f3a", "p" + i, 1))
                .toList();
        bench.upload("v", join(days("b", 0, 35, 300), hub));
        String id = bench.board.lastReport("b").alert().id();
        bench.deliver(new Delivery.Command(Order.acknowledge("b", id, "patient-x was moved")));
        bench.deliver(new Delivery.Command(Order.of(Order.Action.ERASE_NODE, "b", "9f3a")));
        bench.pass(ofMinutes(1));
        assertThat(bench.board.alert(id).acknowledged().note()).isEqualTo("[erased]");
    }

    private List<String> statuses() {
        return missingDay().stream().map(alert -> alert.get("status").asText()).toList();
    }

    private List<JsonNode> missingDay() {
        return bench.published.all(Topic.ALERTS).stream()
                .filter(alert -> alert.get("windowStart").asText().startsWith("2024-01-31"))
                .toList();
    }
}
