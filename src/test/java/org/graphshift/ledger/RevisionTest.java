package org.graphshift.ledger;

import static java.time.Duration.ofDays;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.graphshift.stream.Contacts.DAY;
import static org.graphshift.stream.Contacts.START;
import static org.graphshift.stream.Contacts.analyzed;
import static org.graphshift.stream.Contacts.day;
import static org.graphshift.stream.Contacts.days;
import static org.graphshift.stream.Contacts.join;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.graphshift.event.Assignment;
import org.graphshift.event.BadInputException;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.Limits;
import org.graphshift.event.NodeUpdate;
import org.graphshift.monitor.MonitorSettings;
import org.graphshift.window.Windowing;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RevisionTest {
    private final Bench bench = new Bench();

    @TempDir
    Path folder;

    @Test
    void aBadgeDockedOnMondayCorrectsFridayAndAllAfterIt() {
        bench.upload("u", days("a", 0, 8, 50));
        bench.deliver(day("a", 4, 7));
        bench.pass(ofMinutes(1));
        assertThat(bench.reports()).hasSize(12).endsWith("01-05 r1", "01-06 r1", "01-07 r1", "01-08 r1");
        assertThat(bench.published.finalReports())
                .isEqualTo(analyzed(folder, join(days("a", 0, 8, 50), day("a", 4, 7))));
    }

    @Test
    void aNetworkThatHasLearnedItsWeekdaysIsNotLearningAgainAfterAThinSaturday() {
        bench.upload("first", days("a", 0, 3, 300));
        assertThat(bench.board().status("a").learning()).isTrue();
        for (int day = 3; day <= 26; day++) {
            bench.deliver(day("a", day, day % 7 < 5 ? 300 : 4));
        }
        bench.pass(ofMinutes(1));
        assertThat(bench.board().lastReport("a").learning()).isTrue();
        assertThat(bench.board().status("a").learning()).isFalse();
    }

    @Test
    void anOlderEventIsRejectedWithItsPlaceAndCountsAfterARecomputation() {
        bench.upload("u", days("a", 0, 10, 50));
        bench.deliver(day("a", 1, 1));
        bench.pass(ofMinutes(1));
        assertThat(bench.reports()).hasSize(10);
        JsonNode rejected = bench.published.all(Topic.REJECTED).get(0);
        assertThat(rejected.get("reason").asText()).isEqualTo("late");
        assertThat(rejected.get("offset").asLong()).isEqualTo(500);
        assertThat(bench.board.status("a").events().received()).isEqualTo(501);

        bench.deliver(new Delivery.Command(Order.of(Order.Action.RECOMPUTE, "a", null)));
        bench.pass(ofMinutes(1));
        assertThat(bench.published.finalReports())
                .isEqualTo(analyzed(folder, join(days("a", 0, 10, 50), day("a", 1, 1))));
    }

    @Test
    void aLateNodeUpdateRevisesFromItsDate() {
        bench.upload("u", days("a", 0, 4, 50));
        Delivery update = new Delivery.Node(new NodeUpdate("a", "p1", START + 2 * DAY, Map.of("ward", "B")));
        bench.deliver(update);
        bench.pass(ofMinutes(1));
        bench.deliver(update);
        bench.pass(ofMinutes(1));
        assertThat(bench.reports()).hasSize(6).endsWith("01-03 r1", "01-04 r1");
        assertThat(bench.published.latest(Topic.SNAPSHOTS))
                .extracting(part -> part.findValues("ward").size())
                .containsExactly(0, 0, 1, 1);
    }

    @Test
    void changedWindowsAreRefusedUnlessRecomputationIsAskedFor() {
        bench.upload("u", days("a", 0, 3, 80));
        MonitorSettings halfDays =
                MonitorSettings.DEFAULT.withWindowing(Windowing.of("36h", ZoneOffset.UTC, LocalTime.MIDNIGHT));
        bench.restart(Bench.settings(halfDays, ofDays(365), false));
        bench.pass(ofMinutes(1));
        assertThat(bench.board.status("a").failure()).contains("built with 1d windows", "--recompute");
        assertThat(bench.reports()).hasSize(3);

        bench.restart(Bench.settings(halfDays, ofDays(365), true));
        bench.pass(ofMinutes(1));
        assertThat(bench.published.finalReports()).isEqualTo(analyzed(folder, days("a", 0, 3, 80), "--window", "36h"));
        assertThat(bench.published.latest(Topic.SHIFTS))
                .allMatch(report -> report.get("revision").asInt() == 1);
    }

    @Test
    void anErasedPersonIsInNoStoredByteAndNoReport() {
        List<EdgeEvent> secret = days("a", 0, 12, 5).stream()
                .map(event -> new EdgeEvent("a", event.timeMillis(), 0, "patient-x", event.target(), 1))
                .toList();
        bench.deliver(new Delivery.Node(new NodeUpdate("a", "patient-x", NodeUpdate.ALWAYS, Map.of("ward", "B"))));
        bench.upload("u", join(days("a", 0, 12, 50), secret));
        bench.deliver(secret.subList(0, 1));
        bench.deliver(new Delivery.Command(Order.of(Order.Action.ERASE_NODE, "a", "patient-x")));
        bench.pass(ofMinutes(1));
        assertThat(bench.published.finalReports()).isEqualTo(analyzed(folder, days("a", 0, 12, 50)));
        assertThat(bench.published.latest(Topic.SNAPSHOTS).toString()).doesNotContain("patient-x");
        assertThat(bench.stored)
                .noneSatisfy((key, value) -> assertThat(key + new String(value, StandardCharsets.ISO_8859_1))
                        .contains("patient-x"));
    }

    @Test
    void erasingAPersonTakesTheirBadgesContactsOnlyForTheTimeThatTheyWoreIt() {
        Stream.of(
                        new Assignment("badge-7", "ann", START, Assignment.OPEN),
                        new Assignment("badge-7", "patient-x", START + DAY, Assignment.OPEN),
                        new Assignment("badge-7", "bo", START + 2 * DAY, Assignment.OPEN),
                        new Assignment("badge-8", "nurse", START, Assignment.OPEN))
                .forEach(worn -> bench.deliver(new Delivery.Node(worn.asUpdate("a"))));
        bench.upload(
                "u",
                Stream.of(0, 1, 2)
                        .map(day -> new EdgeEvent("a", START + day * DAY, 0, "badge-7", "badge-8", 1))
                        .toList());
        assertThat(bench.published.latest(Topic.SNAPSHOTS).toString()).contains("patient-x");

        bench.deliver(new Delivery.Command(Order.of(Order.Action.ERASE_NODE, "a", "patient-x")));
        bench.pass(ofMinutes(1));

        assertThat(bench.published.latest(Topic.SNAPSHOTS))
                .map(part -> part.findValuesAsText("id"))
                .containsExactly(List.of("ann", "nurse"), List.of(), List.of("bo", "nurse"));
        assertThat(bench.published.finalReports())
                .allMatch(report -> report.get("unassigned").asInt() == 0);
        assertThat(bench.stored)
                .noneSatisfy((key, value) -> assertThat(key + new String(value, StandardCharsets.ISO_8859_1))
                        .contains("patient-x"));
    }

    /** Whoever erases waits for the end of the recomputation, and then deletes the reports that still name the person. */
    @Test
    void anErasureThatInterruptsARevisionIsNotOverBeforeTheLastReportIsReplaced() {
        bench.upload("u", days("a", 0, 3, 50));
        bench.deliver(day("a", 0, 1));
        for (int tick = 0; bench.jobs.isEmpty(); tick++) {
            assertThat(tick).isLessThan(10);
            bench.now += 60_000;
            bench.tick(bench.now);
        }
        bench.deliver(new Delivery.Command(Order.of(Order.Action.ERASE_NODE, "a", "p1")));
        for (int tick = 0; tick < 10; tick++) {
            bench.now += 60_000;
            bench.tick(bench.now);
            assertThat(bench.board.status("a").recomputing()).isTrue();
        }
        bench.pass(ofMinutes(1));
        assertThat(bench.board.status("a").recomputing()).isFalse();
    }

    @Test
    void theGroupOfAnErasedPersonAloneIsInNoStoredByte() {
        bench.now = START + DAY - 1;
        for (int person = 0; person < 24; person++) {
            bench.deliver(new Delivery.Node(new NodeUpdate(
                    "a", "p" + person, NodeUpdate.ALWAYS, Map.of("role", person == 1 ? "chaplain" : "nurse"))));
        }
        bench.deliver(day("a", 0, 50));
        bench.tick(bench.now);
        assertThat(new String(bench.stored.get("account/a"), StandardCharsets.ISO_8859_1))
                .contains("chaplain");
        bench.pass(ofDays(2));
        bench.deliver(new Delivery.Command(Order.of(Order.Action.ERASE_NODE, "a", "p1")));
        bench.pass(ofMinutes(1));
        assertThat(bench.stored.values())
                .noneMatch(value -> new String(value, StandardCharsets.ISO_8859_1).contains("chaplain"));
    }

    @Test
    void anErasedNetworkLeavesNothing() {
        bench.upload("u", days("a", 0, 3, 50));
        bench.deliver(new Delivery.Command(Order.of(Order.Action.ERASE_NETWORK, "a", null)));
        bench.pass(ofMinutes(1));
        assertThat(bench.stored).isEmpty();
        for (Topic topic : Topic.values()) {
            assertThat(bench.published.latest(topic)).isEmpty();
        }
    }

    @Test
    void stateStaysBoundedOverYearsAndGoesWhenTheNetworkHasEnded() {
        bench.restart(Bench.settings(MonitorSettings.DEFAULT, ofDays(30), false));
        bench.now = START + DAY - 1;
        List<Integer> keys = new ArrayList<>();
        for (int day = 0; day < 800; day++) {
            bench.deliver(day("a", day, 2));
            bench.pass(ofDays(1));
            keys.add(bench.stored.size());
        }
        assertThat(keys.subList(100, 800)).allMatch(count -> count <= keys.get(50) + 10);
        bench.pass(ofDays(31));
        bench.pass(ofDays(1));
        assertThat(bench.stored).isEmpty();
    }

    @Test
    void aRecomputationLeavesExpiredWindowsAloneEvenIfALateEventOfTheirsIsLeft() {
        bench.restart(Bench.settings(MonitorSettings.DEFAULT, ofDays(30), false));
        bench.now = START + DAY - 1;
        for (int day = 0; day < 40; day++) {
            bench.deliver(day == 20 ? join(day("a", day, 5), day("a", 1, 1)) : day("a", day, 5));
            bench.pass(ofDays(1));
        }
        bench.deliver(new Delivery.Command(Order.of(Order.Action.RECOMPUTE, "a", null)));
        bench.pass(ofMinutes(1));
        assertThat(bench.published.latest(Topic.SHIFTS))
                .allMatch(report -> report.get("events").asInt() == 5);
    }

    @Test
    void neitherOtherWindowsNorALateOneRenewTheRetention() {
        for (Duration length : List.of(ofDays(1), Duration.ofHours(12))) {
            Bench site = new Bench();
            site.restart(Bench.settings(MonitorSettings.DEFAULT, ofDays(30), false));
            site.now = START + DAY - 1;
            for (int day = 0; day < 45; day++) {
                if (day != 1) {
                    site.deliver(day == 25 ? join(day("a", day, 5), day("a", 1, 1)) : day("a", day, 5));
                }
                if (day == 26) {
                    MonitorSettings other = MonitorSettings.DEFAULT.withWindowing(
                            new Windowing(length, ZoneOffset.UTC, LocalTime.MIDNIGHT));
                    site.restart(Bench.settings(other, ofDays(30), true));
                    site.deliver(new Delivery.Command(Order.of(Order.Action.RECOMPUTE, "a", null)));
                }
                site.pass(ofDays(1));
            }
            assertThat(site.stored.entrySet())
                    .filteredOn(each -> each.getKey().contains("/events/"))
                    .map(each -> NetworkStore.EVENTS.read(each.getValue()).baseMillis())
                    .isNotEmpty()
                    .allMatch(time -> time >= START + 13 * DAY)
                    .anyMatch(time -> time < START + 17 * DAY);
        }
    }

    @Test
    void theLightestContactSurvivesBeingCutAndRecomputed() {
        bench.upload("u", List.of(new EdgeEvent("a", START + DAY - 1, 1000, "p1", "p2", Limits.MIN_WEIGHT)));
        bench.deliver(new Delivery.Command(Order.of(Order.Action.RECOMPUTE, "a", null)));
        bench.pass(ofMinutes(1));
        assertThat(bench.reports()).endsWith("01-01 r1", "01-02 r1");
    }

    @Test
    void anOrderThatCouldNotBeStoredIsRefused() {
        assertThatThrownBy(() -> Order.acknowledge("a", "id", "cut off " + (char) 0xD83D))
                .isInstanceOf(BadInputException.class);
    }

    @Test
    void manyTinyPiecesAreMergedAndStillRevise() {
        day("a", 0, 100).forEach(event -> bench.deliver(List.of(event)));
        bench.pass(ofMinutes(1));
        assertThat(bench.stored.keySet())
                .filteredOn(key -> key.contains("/events/"))
                .hasSize(100 / 32 + 100 % 32);
        bench.deliver(day("a", 0, 3));
        bench.pass(ofMinutes(1));
        assertThat(bench.published.finalReports()).isEqualTo(analyzed(folder, join(day("a", 0, 100), day("a", 0, 3))));
    }

    /** Events come up to six days late, while jobs are running, across gaps, and with restarts anywhere. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void anyArrivalOrderWithinTheHorizonEndsInTheFileRun(int seed) {
        Random random = new Random(seed);
        List<Map.Entry<Double, List<EdgeEvent>>> batches = new ArrayList<>();
        for (int day = 0; batches.size() < 50; day += random.nextInt(9) == 0 ? 2 + random.nextInt(2) * 120 : 1) {
            for (int part = 0; part < 3; part++) {
                batches.add(Map.entry(day + random.nextDouble() * random.nextInt(7), day("a", day, 20 + part)));
            }
        }
        batches.sort(Map.Entry.comparingByKey(Comparator.naturalOrder()));
        for (Map.Entry<Double, List<EdgeEvent>> batch : batches) {
            bench.deliver(batch.getValue());
            for (int step = random.nextInt(5); step > 0; step--) {
                switch (random.nextInt(8)) {
                    case 0 -> bench.restart();
                    case 1, 2, 3 -> bench.runJobs();
                    default -> bench.now += random.nextInt(40_000);
                }
                bench.tick(bench.now);
            }
        }
        bench.pass(ofMinutes(1));
        assertThat(bench.published.all(Topic.REJECTED)).isEmpty();
        assertThat(bench.published.finalReports())
                .isEqualTo(analyzed(
                        folder,
                        batches.stream()
                                .flatMap(batch -> batch.getValue().stream())
                                .toList()));
        Map<String, Integer> revisions = new HashMap<>();
        for (JsonNode report : bench.published.all(Topic.SHIFTS)) {
            assertThat(report.get("revision").asInt())
                    .isEqualTo(revisions.merge(report.get("windowStart").asText(), 0, (last, unused) -> last + 1));
        }
    }
}
