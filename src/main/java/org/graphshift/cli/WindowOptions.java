package org.graphshift.cli;

import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.function.Function;
import org.graphshift.event.BadInputException;
import org.graphshift.graph.ContactRules;
import org.graphshift.window.Durations;
import org.graphshift.window.Windowing;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How time is cut into windows, and how a window's events become a graph. */
final class WindowOptions {
    @Option(
            names = "--window",
            paramLabel = "LENGTH",
            description = "The length of a window: 20m, 1h, 1d, 1w, or calendar months and years as 1mo and 1y."
                    + " Default: ${DEFAULT-VALUE}.")
    private String window = "1d";

    @Option(
            names = "--step",
            paramLabel = "LENGTH",
            description = "Slide the window: report this often, as in --window 7d --step 1d. Default: a window.")
    private @Nullable String step;

    @Option(
            names = "--zone",
            paramLabel = "ZONE",
            description = "The time zone of windows and of times without an offset, such as Europe/Paris."
                    + " Default: ${DEFAULT-VALUE}.")
    private ZoneId zone = ZoneId.of("UTC");

    @Option(
            names = "--day-start",
            paramLabel = "HH:MM",
            description = "The local time at which a day begins, such as a shift change. Default: ${DEFAULT-VALUE}.")
    private String dayStart = "00:00";

    @Mixin
    private EdgeOptions edges = new EdgeOptions();

    @Option(
            names = "--min-weight",
            paramLabel = "WEIGHT",
            description = "Keep only pairs whose weights in a window add up to this.")
    private double minWeight;

    @Option(
            names = "--min-duration",
            paramLabel = "LENGTH",
            description = "Keep only pairs who spent this long together in a window, such as 5m.")
    private String minDuration = "0s";

    @Option(
            names = "--slot",
            paramLabel = "LENGTH",
            description = "The time in contact that a record without a duration stands for: how often the sensors"
                    + " report. All minutes in reports rest on it."
                    + " Default: ${DEFAULT-VALUE}, as for SocioPatterns badges.")
    private String slot = Durations.format(ContactRules.DEFAULT.slot());

    @Option(
            names = "--both-sides",
            description = "Both sensors record a contact: count an event and its mirror image once.")
    private boolean bothSides;

    @Option(
            names = "--both-sides-within",
            paramLabel = "LENGTH",
            description = "How far apart the two sensors' times of one contact may be. Default: ${DEFAULT-VALUE}.")
    private String bothSidesWithin = "10s";

    @Option(names = "--deduplicate", description = "Count identical events once, as when a badge uploads twice.")
    private boolean deduplicate;

    Windowing windowing() {
        try {
            LocalTime start = LocalTime.parse(dayStart, DateTimeFormatter.ofPattern("H:mm"));
            Windowing windowing = read("--window", window, length -> Windowing.of(length, zone, start));
            return step == null ? windowing : read("--step", step, windowing::slidingBy);
        } catch (DateTimeParseException e) {
            throw new BadInputException("--day-start takes a time of day such as 06:00, not '" + dayStart + "'");
        }
    }

    ContactRules rules() {
        return new ContactRules(
                Boolean.TRUE.equals(edges.directed()),
                edges.weighted(),
                minWeight,
                read("--min-duration", minDuration, Durations::parse),
                read("--slot", slot, Durations::parse),
                bothSides ? read("--both-sides-within", bothSidesWithin, Durations::parse) : null,
                deduplicate);
    }

    private static <T> T read(String option, String text, Function<String, T> reader) {
        try {
            return reader.apply(text);
        } catch (BadInputException e) {
            throw new BadInputException(option + ": " + e.getMessage());
        }
    }
}
