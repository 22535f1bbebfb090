package org.graphshift.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.graphshift.study.Site.START;
import static org.graphshift.study.Site.story;

import java.time.Duration;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.graphshift.detect.Alert;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.NodeUpdate;
import org.graphshift.monitor.WindowReport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LimitTest {
    private static final String LIMIT = "ward A with ward B above 30 minutes";
    private static final List<NodeUpdate> PEOPLE = Stream.of("A1", "A2", "A3", "B1", "B2", "B3")
            .map(id -> new NodeUpdate("n", id, NodeUpdate.ALWAYS, Map.of("ward", id.substring(0, 1))))
            .toList();

    @Test
    void aLimitHoldsFromTheFirstDayNeverBecomesNormalAndHoldsOnExcludedDays() {
        List<WindowReport> reports = new Site(PEOPLE, 30, day -> List.of(met(day, 9, "A1", "B1", day < 28 ? 31 : 30)))
                .limits(LIMIT)
                .excluding(3, 3)
                .reports();

        assertThat(story(reports)).hasSize(28).startsWith("0 limit stayed 1").endsWith("27 limit passed 28");
        assertThat(reports.get(0).alert().summary())
                .isEqualTo("A limit was exceeded: ward A with ward B came to 31 minutes, above the limit of 30.");
        assertThat(reports.get(0).alert().nodes()).map(Alert.Involved::node).containsExactly("A1", "B1");
    }

    @Test
    void inShortWindowsALastingExcessIsRaisedOnceADay() {
        Site site = new Site(
                PEOPLE,
                2,
                day -> IntStream.range(0, 24)
                        .mapToObj(hour -> met(day, hour, "A1", "B1", 40))
                        .toList());

        assertThat(story(site.windows(Duration.ofHours(1), ZoneOffset.UTC)
                        .limits(LIMIT)
                        .reports()))
                .containsExactly("0 limit stayed 24", "24 limit");
    }

    @ParameterizedTest
    @CsvSource({
        "ward A with ward B above 1h, 35, false",
        "ward=B with ward = A ABOVE 0.5 hours, 35, true",
        "ward A with ward A above 49m, 50, true",
        "ward A with ward B above 2 contacts, 3, true",
        "ward A with ward B above 25 minutes each, 30, true",
        "ward B with ward A above 25 minutes each, 25, false",
        "anyone with anyone above 2 contacts each, 3, true",
        "ward A with ward C above 0 minutes, 0, false"
    })
    void aLimitCountsMinutesOrContactsInAllOrForEach(String limit, double observed, boolean exceeded) {
        List<EdgeEvent> day = List.of(
                met(0, 9, "A1", "B1", 20),
                met(0, 10, "A1", "B2", 10),
                met(0, 11, "B1", "A2", 5),
                met(0, 12, "A1", "A2", 50));

        LimitReading reading = new Site(PEOPLE, 1, unused -> day)
                .limits(limit)
                .reports()
                .get(0)
                .limits()
                .get(0);

        assertThat(List.of(reading.observed(), reading.exceeded(), reading.applies()))
                .containsExactly(observed, exceeded, observed > 0);
    }

    @Test
    void aTransferIsNoMixing() {
        List<NodeUpdate> people = new ArrayList<>(PEOPLE);
        people.add(new NodeUpdate("n", "A1", START + 12 * Periods.HOUR, Map.of("ward", "B")));
        List<EdgeEvent> day = List.of(
                met(0, 9, "A1", "A2", 60),
                met(0, 14, "A1", "B1", 45),
                met(0, 15, "A1", "A2", 6),
                met(0, 9, "A3", "A2", 3),
                met(0, 9, "B2", "B3", 3));

        WindowReport report =
                new Site(people, 1, unused -> day).limits(LIMIT).reports().get(0);

        assertThat(report.limits().get(0).observed()).isEqualTo(6);
        assertThat(report.exposure().groups())
                .containsExactly(new GroupMinutes(
                        "ward", List.of("A", "B"), List.of(3, 4), List.of(List.of(42.0, 2.0), List.of(1.5, 24.0))));
        assertThat(report.exposure().close().betweenGroups()).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A with B above 30 minutes           | cannot read the limit
            ward A with ward B above 30         | cannot read the limit
            ward A with ward b above 30 minutes | nobody has the ward 'b'; choose from A, B
            unit A with anyone above 30 minutes | there is no node attribute 'unit'; choose from ward
            """)
    void aLimitThatCouldNeverBeExceededIsRefused(String limit, String message) {
        assertThatThrownBy(() -> Limit.parse(limit).checkGroups(PEOPLE)).hasMessageContaining(message);
    }

    private static EdgeEvent met(int day, int hour, String a, String b, int minutes) {
        return new EdgeEvent("n", START + day * Periods.DAY + hour * Periods.HOUR, minutes * 60_000L, a, b, 1);
    }
}
