package org.graphshift.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.graphshift.stream.Contacts.DAY;
import static org.graphshift.stream.Contacts.START;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import org.graphshift.event.EdgeEvent;
import org.graphshift.stream.Contacts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SlidingWindowsTest {
    @TempDir
    Path folder;

    @Test
    void aQuietNetworkStaysQuietAndAChangeRaisesOneAlertThatNamesItsDay() {
        assertThat(alerts(week(groups(60, day -> 80, 50, 50)))).isEmpty();
        assertThat(alerts(week(groups(60, day -> 80, 50, 36))))
                .singleElement()
                .asString()
                .startsWith("On 2024-02-06, ");
    }

    @Test
    void aDeadSensorIsReportedOnItsFirstDayAndOnce() {
        assertThat(alerts(week(groups(60, day -> day >= 30 && day < 33 ? 0 : 80, 45, 45))))
                .singleElement()
                .asString()
                .startsWith("On 2024-01-31, no contacts were recorded");
    }

    @Test
    void aNetworkTooThinToJudgeByTheDayIsJudgedByWholeWindows() {
        List<EdgeEvent> events = groups(24, day -> 8, 80, 56);
        assertThat(alerts(Contacts.analyzed(folder, events, "--base", "degree")))
                .isEmpty();
        List<JsonNode> reports = week(events);
        assertThat(alerts(reports)).hasSize(1);
        assertThat(alerts(reports.subList(56, 63))).hasSize(1);
    }

    @Test
    void aWindowHoldsSevenCalendarDaysWhenTheClocksChange() throws IOException {
        Path config = Files.writeString(
                folder.resolve("c.yml"), "zone: Europe/Paris\nnetworks:\n  a:\n    window: 1w\n    step: 1d\n");
        JsonNode last = Contacts.analyzed(folder, Contacts.days("a", 90, 92, 20), "--config", config)
                .get(1);
        assertThat(last.get("windowStart").asText()).isEqualTo("2024-03-26T00:00:00+01:00");
        assertThat(last.at("/step/start").asText()).isEqualTo("2024-04-01T00:00:00+02:00");
        assertThat(last.get("windowEnd").asText()).isEqualTo("2024-04-02T00:00:00+02:00");
    }

    @Test
    void aContactListIsTheSameAsWithWindowsOfOneStep() {
        Path file = Contacts.file(folder, Contacts.days("a", 0, 9, 50));
        assertThat(Commands.run("contacts", file, "--person", "p1", "--window", "7d", "--step", "1d"))
                .isEqualTo(Commands.run("contacts", file, "--person", "p1"))
                .matches(result -> result.out().contains("Minutes"));
    }

    @Test
    void theTableNamesBothEndsOfAWindowAlsoWhereItsLatestStepIsEmpty() {
        Path file = Contacts.file(folder, Contacts.join(Contacts.day("a", 6, 50), Contacts.day("a", 8, 50)));
        assertThat(Commands.run("analyze", file, "--window", "7d", "--step", "1d")
                        .out())
                .containsPattern("2024-01-02.* to .*2024-01-08")
                .contains("No contacts were recorded in the latest step");
    }

    @ParameterizedTest
    @CsvSource({
        "7d,2d,whole number of steps",
        "1d,1w,whole number of steps",
        "1mo,1d,both be in months",
        "1w,1m,400 steps"
    })
    void aStepThatDoesNotFitIsRefused(String window, String step, String why) {
        Commands.Result result = Commands.run("analyze", "-", "--window", window, "--step", step);
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains(why);
    }

    /** People in four groups that keep apart until some day, from which on they are two. */
    private static List<EdgeEvent> groups(int people, IntUnaryOperator perDay, int days, int merged) {
        Random random = new Random(1);
        List<EdgeEvent> events = new ArrayList<>();
        for (int day = 0; day < days; day++) {
            int size = people / (day < merged ? 4 : 2);
            for (int i = 0; i < perDay.applyAsInt(day); i++) {
                int a = random.nextInt(people);
                int b = a / size * size + (a + 1 + random.nextInt(size - 1)) % size;
                events.add(new EdgeEvent(
                        "default", START + day * DAY + random.nextInt((int) DAY), 0, "p" + a, "p" + b, 1));
            }
        }
        return events;
    }

    private List<JsonNode> week(List<EdgeEvent> events) {
        return Contacts.analyzed(folder, events, "--window", "7d", "--step", "1d", "--base", "degree");
    }

    private static List<String> alerts(List<JsonNode> reports) {
        return reports.stream()
                .filter(report -> !report.get("alert").isNull())
                .map(report -> report.at("/alert/summary").asText())
                .toList();
    }
}
