package org.graphshift.study;

import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.stream.IntStream;
import org.graphshift.window.Window;
import org.graphshift.window.Windowing;

/** The periods of one window. They are counted in elapsed time, and matched with other windows' by the clock. */
record Periods(Window window, long periodMillis, Windowing windowing) {
    static final long HOUR = Duration.ofHours(1).toMillis();
    static final long DAY = 24 * HOUR;
    static final long WEEK = 7 * DAY;

    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("HH:mm", Locale.ENGLISH);
    private static final DateTimeFormatter DAY_AND_TIME = DateTimeFormatter.ofPattern("EEE HH:mm", Locale.ENGLISH);

    int count() {
        return (int) ((window.lengthMillis() + periodMillis - 1) / periodMillis);
    }

    long startOf(int period) {
        return Math.min(window.endMillis(), window.startMillis() + period * periodMillis);
    }

    double hours(long periods) {
        return Figures.rounded((double) Math.min(window.lengthMillis(), periods * periodMillis) / HOUR);
    }

    /** Each period's place on the clock, which differs from its number once daylight saving has begun or ended. */
    int[] clock() {
        long start = localStart();
        boolean steady = windowing.localMillis(window.endMillis()) - start == window.lengthMillis();
        return IntStream.range(0, count())
                .map(period -> steady
                        ? period
                        : (int) Math.max(0, (windowing.localMillis(startOf(period)) - start) / periodMillis))
                .toArray();
    }

    long localStart() {
        return windowing.localMillis(window.startMillis());
    }

    boolean withinDay() {
        return windowing.length().toMillis() < DAY;
    }

    /** After how long a window covers the same hours again: a day or a week, or 0 if there is no such rhythm. */
    long cycleMillis() {
        long length = windowing.length().toMillis();
        if (windowing.months() > 0 || length < 2 * periodMillis || periodMillis > HOUR) {
            return 0;
        }
        return DAY % length == 0 ? DAY : length == WEEK ? WEEK : 0;
    }

    /** For how long on the clock after this window others overlap it; 0 unless they slide. */
    long overlapMillis() {
        return windowing.slides() ? windowing.length().toMillis() * (2L * windowing.span() - 1) / 2 : 0;
    }

    /** "14:21", with the weekday in a window of several days. */
    String words(OffsetDateTime time) {
        return (windowing.whole().length().toMillis() > DAY ? DAY_AND_TIME : TIME).format(time);
    }
}
