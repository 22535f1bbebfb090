package org.graphshift.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.graphshift.graph.Snapshot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadgeFilesTest {
    private static final String EVENTS = """
            time,source,target
            2024-02-15T09:00,7,8
            2024-02-15T12:30,7,8
            2024-02-15T15:00,7,8
            2024-02-15T15:00,9,8
            2024-02-16T09:00,7,8
            """;
    private static final String BADGES = """
            badge,person,from,to
            7,ann,2024-02-14T08:00,2024-02-15T12:00
            7,bo,2024-02-15T14:00,
            8,nurse,,
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                BADGES,
                "Ward 7\n\nStart;End;Patient ID;Tag\n15/02/2024 14:00;NA;bo;7\n;;nurse;8\n;;nurse;8\n"
                        + "14/02/2024 08:00;15/02/2024 12:00;ann;7\n",
                "{\"badge\":7,\"person\":\"ann\",\"from\":\"2024-02-14\",\"to\":\"2024-02-15T12:00\"}\n"
                        + "{\"badge\":7,\"person\":\"bo\",\"from\":\"2024-02-15T14:00\"}\n"
                        + "{\"badge\":8,\"person\":\"nurse\"}\n"
            })
    void aReissuedBadgeIsTwoPeopleAndAnUnassignedOneIsCountedApart(String badges) throws IOException {
        Reading reading = read(EVENTS, badges, "");
        Snapshot first = reading.snapshots().get(0);

        assertThat(Reading.edges(first.graph())).containsExactly("ann-nurse:1.0", "bo-nurse:1.0");
        assertThat(List.of(first.events(), first.unassigned(), first.filtered()))
                .containsExactly(2L, 2L, 0L);
        assertThat(first.graph().attributes().columns()).isEmpty();
        assertThat(Reading.edges(reading.snapshots().get(1).graph())).containsExactly("bo-nurse:1.0");
        assertThat(reading.notes()).contains("2 badges worn by 3 people; 2 events of unassigned badges");
    }

    @Test
    void aContactThatLastsPastAHandoverIsSharedOut() throws IOException {
        Snapshot day = read("start,end,source,target\n2024-02-15T11:50,2024-02-15T14:05,7,8\n", BADGES, "")
                .snapshots()
                .get(0);

        assertThat(Reading.edges(day.timed())).containsExactly("ann-nurse:600.0", "bo-nurse:300.0");
        assertThat(day.unassigned()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"2024-02-15, 2024-02-16", "2024-02-16, 2024-02-16", "'', 2024-02-16"})
    void aLastDayIsIncludedUnlessTheNextWearerStartsOnIt(String to, String next) throws IOException {
        String badges = "badge,person,from,to\n8,nurse,,\n7,ann,2024-02-01," + to + "\n7,bo," + next + ",\n";

        assertThat(read(EVENTS, badges, "").snapshots())
                .extracting(day -> Reading.edges(day.graph()))
                .containsExactly(List.of("ann-nurse:3.0"), List.of("bo-nurse:1.0"));
    }

    @Test
    void attributesBelongToThePersonWhetherTheyComeInAFileOrWithTheEvents() throws IOException {
        Path nodes = Files.writeString(folder.resolve("nodes.csv"), "id,age\nann,80\nbo,60\n7,1\n");
        String events = "2024-02-15T09:00,7,8,A\n2024-02-15T15:00,7,8,B\n";

        Snapshot day = read(events, BADGES, "--columns time,source,target,source.ward --nodes " + nodes)
                .snapshots()
                .get(0);

        assertThat(day.graph().attributes().columns())
                .isEqualTo(Map.of("age", List.of("80", "60", ""), "ward", List.of("A", "B", "")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            7,cy,2024-02-15T11:00,2024-02-15T13:00 | line 5: an earlier row assigns this badge
            7,cy,2024-02-13T11:00,2024-02-14T09:00 | line 5: an earlier row assigns this badge
            8,cy,,                                 | line 5: an earlier row assigns this badge
            9,cy,2024-02-15T11:00,2024-02-15T10:00 | line 5: the badge is handed back before
            9,,2024-02-15,                         | line 5: the person is empty
            9,#N/A,2024-02-15,                     | line 5: a person is missing
            """)
    void aDoubtfulRowIsRefusedEvenWhereBadRowsAreSkipped(String row, String message) {
        assertThatThrownBy(() -> read(EVENTS, BADGES + row, "--skip-bad-rows")).hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            badge,person,from,back | 7,ann,2024-02-01,2024-02-02 | need a header with the columns
            7,ann,2024-02-01,      | 8,bo,2024-02-01,            | need a header with the columns
            badge,person           | 007,ann                     | no event is between two badges that were worn
            """)
    void aFileThatCannotBeMeantIsRefused(String first, String second, String message) {
        assertThatThrownBy(() -> read(EVENTS, first + "\n" + second + "\n", "")).hasMessageContaining(message);
    }

    @Test
    void theAssignmentsMayLieInTheFolderOfEvents() throws IOException {
        Reading alone = read(EVENTS, BADGES, "");

        assertThat(Reading.of(folder, "--badges " + folder.resolve("badges.csv"))
                        .events())
                .isEqualTo(alone.events());
    }

    private Reading read(String events, String badges, String options) throws IOException {
        return Reading.of(
                Files.writeString(folder.resolve("events.csv"), events),
                options + " --badges " + Files.writeString(folder.resolve("badges.csv"), badges));
    }
}
