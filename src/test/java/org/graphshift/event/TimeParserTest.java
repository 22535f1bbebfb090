package org.graphshift.event;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Random;
import org.graphshift.event.TimeFormat.DateOrder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimeParserTest {
    private static final ZoneId PARIS = ZoneId.of("Europe/Paris");
    private static final TimeFormat FORMAT = TimeFormat.in(PARIS);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2024-02-05T13:30:00Z", "2024-02-05 14:30", "2024-02-05T14:30:00.000000+0100", "2024-02-05 14:30:00+01",
                "2024-02-05 13:30:00 UTC", "2024-02-05T14:30+01:00[Europe/Paris]", "2024/2/5 14:30", "05.02.2024 14:30",
                "5-Feb-24 14:30", "February 5, 2024 at 2:30\u202fPM", "Mon, 05 Feb 2024 13:30:00 GMT", "2/5/24 2:30 pm",
                "2024-02-05 08:30 America/New_York", "1707139800", "1707139800000", "1707139800000000",
                "1707139800000000000", "1707139800,0", "1.7071398E9"
            })
    void theUsualSpellingsAreRead(String text) {
        TimeFormat format = text.startsWith("2/") ? FORMAT.with(DateOrder.MDY) : FORMAT;

        assertThat(Instant.ofEpochMilli(new TimeParser(format).parse(text))).isEqualTo("2024-02-05T13:30:00Z");
    }

    @ParameterizedTest
    @CsvSource({
        "03/04/2024, --date-order",
        "24-03-04, --time-pattern",
        "2024-02-05 09:30 EST, --time-pattern",
        "31220, --origin",
        "2024-02-30T00:00:00Z, exists",
        "2024-02-05 13:00 PM, exists"
    })
    void whatIsAmbiguousOrImpossibleIsRefused(String text, String cause) {
        assertThatThrownBy(() -> new TimeParser(FORMAT).parse(text)).hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({
        "s, 86400, 2024-03-31T22:00:00Z, 2024-03-30T22:00:00Z",
        "min, 1.5, 2024-03-30T22:01:30Z, 2024-03-30T22:00:00Z",
        "d, 2, 2024-03-31T22:00:00Z, 2024-03-29T23:00:00Z",
        "step, 2, 2024-03-31T22:00:00Z, 2024-03-29T23:00:00Z",
        "year, 2006, 2005-12-31T23:00:00Z, 2024-03-29T23:00:00Z"
    })
    void secondsAreElapsedTimeAndDaysFollowTheCalendar(String unit, String text, Instant expected, Instant origin) {
        TimeFormat format = new TimeFormat(
                PARIS, LocalTime.MIDNIGHT, TimeScale.of(unit), origin.toEpochMilli(), null, DateOrder.UNKNOWN);

        assertThat(new TimeParser(format).parse(text)).isEqualTo(expected.toEpochMilli());
    }

    @ParameterizedTest
    @ValueSource(strings = {"YYYY-MM-dd HH:mm", "yyyy-MM-dd hh:mm", "yyyy-mm-dd HH:ss"})
    void aPatternThatWouldLosePartOfTheTimeIsRefused(String pattern) {
        assertThatThrownBy(() -> new TimeParser(FORMAT.withPattern(pattern)).parse("2024-02-05 09:30"))
                .hasMessageContaining(pattern);
    }

    @Test
    void isoTimesAgreeWithTheJdk() {
        Random random = new Random(3);
        TimeParser parser = new TimeParser(FORMAT);
        for (int round = 0; round < 5000; round++) {
            Instant instant = Instant.ofEpochSecond(
                    random.nextLong(-2_000_000_000L, 4_000_000_000L), random.nextInt(1_000_000_000));
            ZonedDateTime local = instant.atZone(PARIS).withEarlierOffsetAtOverlap();
            ZoneOffset offset = ZoneOffset.ofTotalSeconds(900 * random.nextInt(-48, 56));

            assertThat(parser.parse(DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(instant.atOffset(offset))))
                    .isEqualTo(instant.toEpochMilli());
            assertThat(parser.parse(local.toLocalDateTime().toString()))
                    .isEqualTo(local.toInstant().toEpochMilli());
        }
    }
}
