package org.graphshift.window;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.graphshift.event.BadInputException;

/** Lengths of time as users write them: {@code 30s}, {@code 20m}, {@code 1h}, {@code 1d}, {@code 1w}. */
public final class Durations {
    private static final Pattern FORM = Pattern.compile("(\\d{1,7}) ?([a-z]+)");
    private static final List<Map.Entry<String, Long>> UNIT_MILLIS = List.of(
            Map.entry("w", 604_800_000L),
            Map.entry("d", 86_400_000L),
            Map.entry("h", 3_600_000L),
            Map.entry("m", 60_000L),
            Map.entry("min", 60_000L),
            Map.entry("s", 1000L),
            Map.entry("ms", 1L));

    private Durations() {}

    public static Duration parse(String text) {
        // "1M" stays upper case, and so is refused: it could mean a month as well as a minute.
        Matcher form = FORM.matcher(text.endsWith("M") ? text : text.strip().toLowerCase(Locale.ROOT));
        if (form.matches()) {
            for (Map.Entry<String, Long> unit : UNIT_MILLIS) {
                if (unit.getKey().equals(form.group(2))) {
                    return Duration.ofMillis(Long.parseLong(form.group(1)) * unit.getValue());
                }
            }
        }
        throw new BadInputException("'" + text + "' is not a length of time such as 30s, 20m, 1h, 1d or 1w");
    }

    /** Writes a length in the largest unit that divides it. */
    public static String format(Duration duration) {
        long millis = duration.toMillis();
        return UNIT_MILLIS.stream()
                .filter(unit -> millis != 0 && millis % unit.getValue() == 0)
                .map(unit -> millis / unit.getValue() + unit.getKey())
                .findFirst()
                .orElse("0s");
    }
}
