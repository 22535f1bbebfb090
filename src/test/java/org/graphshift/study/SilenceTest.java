package org.graphshift.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.graphshift.study.Site.partial;
import static org.graphshift.study.Site.story;

import java.time.Duration;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.IntStream;
import org.graphshift.model.PlantedChange.Kind;
import org.graphshift.monitor.WindowReport;
import org.junit.jupiter.api.Test;

class SilenceTest {
    @Test
    void aClassThatGoesSilentIsOneAlertOfItsOwnAndTheStateSurvivesStoring() {
        List<WindowReport> reports = Site.school(25).deaf("2A", 11, 24, 22).reports();

        assertThat(story(reports)).containsExactly("22 group-silence passed 23");
        assertThat(partial(reports)).containsExactly(22);
        assertThat(reports.get(22).alert().summary()).contains("class 2A was silent from 10:5");
        assertThat(Site.school(25).deaf("2A", 11, 24, 22).stored().reports()).isEqualTo(reports);
    }

    @Test
    void aReaderThatStaysDeadIsStillOneAlert() {
        assertThat(story(Site.ward(102, 32, false)
                        .deaf("A", 0, 24, IntStream.range(22, 28).toArray())
                        .reports()))
                .containsExactly("22 group-silence passed 28");
    }

    @Test
    void hoursWithoutAnyRecordAreASilenceAndNoChangeInVolume() {
        List<WindowReport> reports = Site.school(25).deaf(null, 9, 12, 22).reports();

        assertThat(story(reports)).containsExactly("22 silence passed 23");
        assertThat(reports.get(22).coverage().gaps())
                .singleElement()
                .satisfies(gap -> assertThat(gap.group()).isNull());
        assertThat(reports.get(22).coverage().hours())
                .isEqualTo(reports.get(22).coverage().usualHours() - 3);
    }

    @Test
    void aWeeklyHalfDayIsPartialOnlyTheFirstTimeAndNoAlert() {
        List<WindowReport> reports =
                Site.school(18).deaf(null, 13, 24, 2, 9, 16).reports();

        assertThat(partial(reports)).containsExactly(2);
        assertThat(story(reports)).isEmpty();
    }

    @Test
    void daylightSavingMovesNoHours() {
        assertThat(partial(Site.school(15, ZoneId.of("America/New_York")).reports()))
                .isEmpty();
    }

    @Test
    void aSilenceAddsUpOverShortWindows() {
        List<WindowReport> hours = Site.school(9)
                .windows(Duration.ofHours(2), ZoneOffset.UTC)
                .deaf("2A", 11, 24, 8)
                .reports();

        assertThat(partial(hours)).endsWith(8 * 12 + 6, 8 * 12 + 7).allMatch(window -> window >= 8 * 12 + 5);
        assertThat(story(hours)).containsExactly((8 * 12 + 6) + " group-silence");
    }

    @Test
    void aMergeElsewhereIsStillRaisedAndSaysFirstThatTheWindowIsPartial() {
        List<WindowReport> whole = Site.school(29, Kind.MERGE).reports();
        String other = List.of("1A", "2A", "3A").stream()
                .filter(name -> !whole.get(28).alert().summary().contains(name))
                .findFirst()
                .orElseThrow();

        List<WindowReport> reports =
                Site.school(29, Kind.MERGE).deaf(other, 12, 24, 28).reports();

        assertThat(story(reports)).containsExactly("28 merge", "28 group-silence");
        assertThat(reports.get(28).alert().summary()).startsWith("In a partial window (class " + other);
    }

    @Test
    void excludedDaysRaiseNothingAndAreNoBaseline() {
        List<WindowReport> reports = Site.school(31, Kind.GATHERING)
                .deaf(null, 0, 24, 29)
                .excluding(28, 29)
                .reports();

        assertThat(story(reports)).isEmpty();
        assertThat(reports.get(28).score()).isGreaterThan(reports.get(28).threshold());
        assertThat(reports.subList(27, 31))
                .map(report ->
                        report.excluded() == null ? "-" : report.excluded().note())
                .containsExactly("-", "a note", "a note", "-");
        assertThat(List.of(
                        reports.get(30).changesSince(),
                        reports.get(30).contrast().backgroundStart()))
                .containsOnly(reports.get(26).windowStart());
    }
}
