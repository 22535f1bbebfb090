package org.graphshift.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.graphshift.event.BadInputException;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.StoredFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WindowingTest {
    private static final List<String> LENGTHS = List.of("7m", "20m", "1h", "8h", "1d", "3d", "1w", "1mo", "3mo", "1y");
    private static final List<String> ZONES =
            List.of("UTC", "Europe/Paris", "America/Sao_Paulo", "Pacific/Apia", "Australia/Lord_Howe");

    @ParameterizedTest
    @CsvSource({
        "1d, 00:00, 2024-03-31T12:00:00Z, 2024-03-31T00:00+01:00, 2024-04-01T00:00+02:00",
        "1d, 06:00, 2024-02-05T04:59:59Z, 2024-02-04T06:00+01:00, 2024-02-05T06:00+01:00",
        "8h, 06:00, 2024-02-05T22:00:00Z, 2024-02-05T22:00+01:00, 2024-02-06T06:00+01:00",
        "1w, 00:00, 2024-02-04T12:00:00Z, 2024-01-29T00:00+01:00, 2024-02-05T00:00+01:00",
        "3mo, 00:00, 2024-05-05T12:00:00Z, 2024-04-01T00:00+02:00, 2024-07-01T00:00+02:00",
        "1y, 00:00, 2007-12-31T23:00:00Z, 2008-01-01T00:00+01:00, 2009-01-01T00:00+01:00"
    })
    void windowsFollowTheCalendarOfTheZone(String length, LocalTime dayStart, Instant time, String start, String end) {
        Windowing windowing = Windowing.of(length, ZoneId.of("Europe/Paris"), dayStart);
        Window window = windowing.windowOf(time.toEpochMilli());

        assertThat(windowing.local(window.startMillis())).hasToString(start);
        assertThat(windowing.local(window.endMillis())).hasToString(end);
        assertThat(windowing.lengthText()).isEqualTo(length);
    }

    @Test
    void windowsCoverTimeWithoutGapOrOverlap() {
        Random random = new Random(5);
        for (int round = 0; round < 3000; round++) {
            Windowing windowing = any(random);
            long time = random.nextLong(1_310_000_000_000L, 1_340_000_000_000L);
            Window window = windowing.windowOf(time);

            assertThat(window.contains(time)).isTrue();
            assertThat(windowing.windowOf(window.startMillis())).isEqualTo(window);
            assertThat(windowing.windowOf(window.endMillis() - 1)).isEqualTo(window);
            assertThat(windowing.windowOf(window.endMillis()).startMillis()).isEqualTo(window.endMillis());
        }
    }

    @Test
    void theCutPartsOfAContactAddUpToIt() {
        Random random = new Random(6);
        for (int round = 0; round < 200; round++) {
            WindowSplitter splitter = new WindowSplitter(any(random));
            long durationMillis = random.nextLong(200_000_000);
            splitter.add(new EdgeEvent("n", random.nextLong(1_700_000_000_000L), durationMillis, "a", "b", 3));
            List<EdgeEvent> parts = new ArrayList<>();
            splitter.drain((window, batch) -> {
                assertThat(batch.timeMillis(0) + batch.durationMillis(0))
                        .isBetween(window.startMillis(), window.endMillis());
                parts.add(batch.event("n", 0));
            });

            assertThat(parts.stream().mapToLong(EdgeEvent::durationMillis).sum())
                    .isEqualTo(durationMillis);
            assertThat(parts.stream().mapToDouble(EdgeEvent::weight).sum()).isCloseTo(3, within(1e-9));
        }
    }

    @Test
    void aWindowingCanBeStored() {
        StoredFormat<Windowing> format = new StoredFormat<>(Windowing.class, 1);
        for (String length : LENGTHS) {
            Windowing windowing = Windowing.of(length, ZoneId.of("Asia/Tokyo"), LocalTime.of(6, 0));

            assertThat(format.read(format.write(windowing))).isEqualTo(windowing);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1M", "1", "0d", "0y", "30s", "11y", "day"})
    void anUnclearOrUnusableLengthIsRefused(String length) {
        assertThatThrownBy(() -> Windowing.of(length, ZoneOffset.UTC, LocalTime.MIDNIGHT))
                .isInstanceOf(BadInputException.class);
    }

    private static Windowing any(Random random) {
        return Windowing.of(
                LENGTHS.get(random.nextInt(LENGTHS.size())),
                ZoneId.of(ZONES.get(random.nextInt(ZONES.size()))),
                LocalTime.of(random.nextInt(7), 30 * random.nextInt(2)));
    }
}
