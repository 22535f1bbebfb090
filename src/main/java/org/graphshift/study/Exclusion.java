package org.graphshift.study;

import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import org.graphshift.event.BadInputException;
import org.graphshift.window.Window;
import org.graphshift.window.Windowing;

/**
 * Days that are known to be unusual, such as a holiday, and so teach the monitor nothing.
 *
 * @param lastDay inclusive
 */
public record Exclusion(LocalDate firstDay, LocalDate lastDay, String note) {
    private static final int MAX_NOTE_CHARS = 2000;

    public Exclusion {
        if (lastDay.isBefore(firstDay)) {
            throw new BadInputException("the excluded days " + firstDay + ".." + lastDay + " end before they start");
        }
        if (note.length() > MAX_NOTE_CHARS) {
            throw new BadInputException("the note on " + firstDay + " has over " + MAX_NOTE_CHARS + " characters");
        }
    }

    /** Reads {@code 2024-05-01} or {@code 2024-12-23..2025-01-03}, with {@code =} and a note if there is one. */
    public static Exclusion parse(String text) {
        String[] parts = text.split("=", 2);
        String[] days = parts[0].split("\\.\\.", 2);
        try {
            return new Exclusion(
                    LocalDate.parse(days[0].strip()),
                    LocalDate.parse(days[days.length - 1].strip()),
                    parts.length == 1 ? "" : parts[1].strip());
        } catch (DateTimeParseException e) {
            throw new BadInputException("cannot exclude '" + text + "': write a day or days and a note, as in"
                    + " 2024-05-01=May Day or 2024-12-23..2025-01-03=holidays");
        }
    }

    /** Whether any of a window lies in these days. */
    boolean touches(Window window, Windowing windowing) {
        return !dayOf(window.startMillis(), windowing).isAfter(lastDay)
                && !dayOf(window.endMillis() - 1, windowing).isBefore(firstDay);
    }

    private static LocalDate dayOf(long timeMillis, Windowing windowing) {
        return windowing
                .local(timeMillis)
                .minusSeconds(windowing.dayStart().toSecondOfDay())
                .toLocalDate();
    }
}
