package org.graphshift.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.graphshift.Prerequisites.data;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.graphshift.ledger.Topic;
import org.graphshift.monitor.Json;
import org.graphshift.monitor.WindowReport;
import org.graphshift.stream.Schemas;
import org.graphshift.study.Difference;
import org.graphshift.study.Exposure;
import org.graphshift.study.GroupMinutes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The habits of three published badge studies are named, and are not taken for structure. */
class StudiesTest {
    @Test
    void twoClassesThatLeaveThePrimarySchoolEarlyGoSilent() {
        List<WindowReport> days = reports(primarySchool());
        WindowReport second = days.get(1);

        assertThat(days.get(0).changes()).isEmpty();
        assertThat(second.coverage().partial()).isTrue();
        assertThat(second.coverage().gaps())
                .map(gap -> gap.group() + " " + gap.from().toLocalTime().withSecond(0))
                .containsExactlyInAnyOrder("4A 14:21", "4B 14:18");
        assertThat(second.coverage().groups())
                .filteredOn(group -> group.hours() < 7)
                .map(group -> group.group())
                .containsExactly("4A", "4B");
        assertThat(second.changes().get(0).summary())
                .startsWith("This window is partial: class 4A was silent from 14:21");
        assertThat(second.changes()).noneMatch(Difference::calibrated);
        assertThat(second.alerts()).singleElement().satisfies(alert -> {
            assertThat(alert.kind()).isEqualTo("group-silence");
            assertThat(alert.summary()).startsWith("2 groups went silent").contains("4A", "4B");
        });
    }

    @Test
    void theHighSchoolHasBriefContactsAndALateMonday() {
        List<WindowReport> days = reports(highSchool());

        assertThat(days).hasSize(5).allSatisfy(day -> {
            Exposure exposure = day.exposure();
            assertThat(exposure.minutes()).isCloseTo(day.events() / 3.0, within(0.01));
            assertThat(3 * exposure.briefContacts()).isGreaterThan(day.edges());
            assertThat(ids(exposure.mostMinutes())
                            .filter(ids(exposure.mostContacts()).toList()::contains))
                    .hasSizeLessThanOrEqualTo(2);
            assertThat(exposure.close().attribute()).isEqualTo("class");
            assertThat(day.alerts()).allMatch(alert -> alert.kind().equals("group-silence"));
        });
        assertThat(days).map(day -> day.exposure().close().contacts()).containsExactly(150, 223, 187, 170, 165);
        assertThat(days).map(day -> day.coverage().hours()).containsExactly(5.0, 9.0, 9.0, 9.0, 9.0);
        assertThat(days.get(1).changes())
                .map(Difference::summary)
                .startsWith(
                        "The window before was partial: the network was silent from 08:00 to 12:00.",
                        "Contacts rose by 15%, from 2242 to 2573; over the hours observed in both windows they fell by"
                                + " 18%, from 2242 to 1839.");
    }

    @Test
    void theHighSchoolsFilesNeedNoOptionsAndGiveTablesOfGroupsAndBridges(@TempDir Path folder) throws IOException {
        List<WindowReport> days = reports(study(
                "high-school/HighSchool2013_proximity_net.csv.gz",
                "high-school/HighSchool2013_metadata.txt",
                "--zone Europe/Paris --export " + folder));

        Exposure tuesday = days.get(1).exposure();
        assertThat(tuesday.groups()).map(GroupMinutes::attribute).containsExactly("class", "column3");
        Exposure.Person bridge = tuesday.mostAcrossGroups().nodes().get(0);
        assertThat(bridge.minutesAcrossGroups()).isBetween(94.0 + 84 + 55, bridge.minutes());
        assertThat(Files.readAllLines(folder.resolve("windows.csv")))
                .hasSize(6)
                .satisfies(rows -> assertThat(rows.get(1))
                        .startsWith("default,2013-12-02T")
                        .contains(",true,"))
                .element(2)
                .asString()
                .startsWith("default,2013-12-03T00:00:00+01:00,47338,310,2573,9.0,false,");
        assertThat(Files.readAllLines(folder.resolve("groups.csv"))).hasSize(1 + 5 * (81 + 9));
        assertThat(Files.readAllLines(folder.resolve("default_2013-12-03T0000_0100.nodes.csv")))
                .filteredOn(row -> row.startsWith(bridge.node() + ","))
                .singleElement()
                .satisfies(row -> assertThat(Double.parseDouble(row.split(",")[4]))
                        .isCloseTo(bridge.minutesAcrossGroups(), within(0.01)));
    }

    @Test
    void theWorkplaceLosesPeopleEveryDayWithoutAnAlert() {
        List<WindowReport> days = reports(workplace());

        assertThat(days.subList(1, days.size())).noneMatch(day -> day.changes().isEmpty());
        assertThat(days.stream()
                        .flatMap(day -> day.changes().stream())
                        .filter(change -> change.kind() == Difference.Kind.LEFT))
                .map(change -> Integer.parseInt(change.summary().split(" ")[0]))
                .containsExactly(23, 28, 11, 30, 21, 16, 38, 26, 60);
        assertThat(days).noneMatch(day -> day.coverage().partial() || day.alert() != null);
    }

    @Test
    void theTextSaysWhatWasObservedWhoToLookAtAndWhatChanged() {
        String text = Commands.run(highSchool().toArray()).out();

        assertThat(text)
                .containsPattern("Mon 2013-12-02 +12:00 to 16:59 +5 .* partial")
                .containsPattern("2BIO3 +37 +8.2 +117 +7.2 +2BIO2")
                .containsPattern("884 \\(2BIO2, F\\) +3 of 5")
                .containsPattern("275 \\(2BIO3\\) +612 \\(2BIO2\\) +94")
                .contains("What changed on Tue 2013-12-03 (uncalibrated");
    }

    @ParameterizedTest
    @CsvSource({"enron/execs.email.linesnum.txt.gz, 1w", "uci/CollegeMsg.txt.gz, 1d"})
    void messagesKeepNoHoursAndSoAreNeverPartial(String file, String window) {
        assertThat(reports(Stream.of("analyze", data(file), "--window", window, "--base", "degree")))
                .flatMap(report -> report.coverage().gaps())
                .isEmpty();
    }

    private static Stream<String> ids(Exposure.Ranking ranking) {
        return ranking.nodes().stream().map(Exposure.Person::node);
    }

    private static Stream<Object> primarySchool() {
        return study(
                "primary-school/primaryschool.csv.gz",
                "primary-school/primaryschool_metadata.txt",
                "--columns time,source,target,_,_ --origin 2009-10-01T00:00:00Z --node-columns id,class,gender");
    }

    private static Stream<Object> highSchool() {
        return study(
                "high-school/HighSchool2013_proximity_net.csv.gz",
                "high-school/HighSchool2013_metadata.txt",
                "--zone Europe/Paris --node-columns id,class,gender");
    }

    private static Stream<Object> workplace() {
        return study(
                "workplace/workplace_InVS15_tij.dat.gz",
                "workplace/workplace_InVS15_metadata.txt",
                "--columns t,i,j --origin 2015-06-22 --node-columns id,department");
    }

    private static Stream<Object> study(String events, String nodes, String options) {
        return Stream.concat(Stream.of("analyze", data(events), "--nodes", data(nodes)), Stream.of(options.split(" ")));
    }

    private static List<WindowReport> reports(Stream<Object> command) {
        Commands.Result result = Commands.run(
                Stream.concat(command, Stream.of("--format", "jsonl")).toArray());
        assertThat(result.exitCode()).as(result.err()).isZero();
        return result.out()
                .lines()
                .map(line -> line.getBytes(StandardCharsets.UTF_8))
                .map(json -> Json.read(Json.bytes(Schemas.valid(Topic.SHIFTS, json)), WindowReport.class))
                .toList();
    }
}
