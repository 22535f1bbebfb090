package org.graphshift.monitor;

import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.graphshift.event.BadInputException;
import org.graphshift.window.Durations;
import org.graphshift.window.Window;
import org.graphshift.window.Windowing;
import org.jspecify.annotations.Nullable;

/**
 * Which past windows a window is contrasted with. While there are none of the kind asked for, it is the previous
 * window with contacts.
 *
 * @param firstDay the first day of the reference period; null for the other choices
 * @param lastDay its last day, inclusive
 */
public record Background(
        Choice choice,
        @Nullable LocalDate firstDay,
        @Nullable LocalDate lastDay) {
    public static final Background PREVIOUS = new Background(Choice.PREVIOUS, null, null);

    private static final Duration WEEK = Duration.ofDays(7);
    private static final int POOLED = 5;
    private static final int KEPT = 14;
    private static final double LIKE_SIZE = 1.5;

    /** The kinds of background. */
    public enum Choice {
        /** The last window with contacts. */
        PREVIOUS,
        /** The window a week before. */
        WEEKDAY,
        /** The last few windows of about the same size. */
        POOL,
        /** The last few windows of a fixed period that are of about the same size, or else its last few. */
        REFERENCE
    }

    public Background {
        if (choice == Choice.REFERENCE && (firstDay == null || lastDay == null || lastDay.isBefore(firstDay))) {
            throw new BadInputException("a reference period needs a first day, and a last day that is not before it");
        }
    }

    /** Reads {@code previous}, {@code weekday}, {@code pool}, or days as {@code 2024-01-08..2024-01-19}. */
    public static Background parse(String text) {
        for (Choice choice : List.of(Choice.PREVIOUS, Choice.WEEKDAY, Choice.POOL)) {
            if (choice.name().equalsIgnoreCase(text)) {
                return new Background(choice, null, null);
            }
        }
        String[] days = text.split("\\.\\.", 2);
        try {
            return new Background(Choice.REFERENCE, LocalDate.parse(days[0]), LocalDate.parse(days[days.length - 1]));
        } catch (DateTimeParseException e) {
            throw new BadInputException("the background must be previous, weekday, pool, or a period such as"
                    + " 2024-01-08..2024-01-19, not '" + text + "'");
        }
    }

    /** Whether two numbers of edges are those of like windows. */
    public static boolean alike(int edges, int others) {
        return Math.max(edges, others) <= LIKE_SIZE * Math.min(edges, others);
    }

    /** A week of windows is kept for {@link Choice#WEEKDAY}, which bounds how short they may be. */
    void check(Duration window) {
        boolean repeats = window.toHours() >= 1 && WEEK.toMillis() % window.toMillis() == 0;
        if (choice == Choice.WEEKDAY && !repeats) {
            throw new BadInputException("the weekday background needs windows of 1h or more that divide a week, not "
                    + Durations.format(window) + "; choose previous or pool");
        }
    }

    /** The background of a window. Both lists are newest first, and this one is empty only if the past is. */
    List<PastWindow> among(List<PastWindow> past, Window window, int edges, Windowing windowing) {
        Predicate<PastWindow> like = each -> alike(each.table().graph().edgeCount(), edges);
        LocalDateTime weekAgo = start(window, windowing).minus(WEEK);
        Stream<PastWindow> chosen = switch (choice) {
            case PREVIOUS -> Stream.empty();
            case WEEKDAY ->
                past.stream().filter(each -> start(each.window(), windowing).equals(weekAgo));
            case POOL -> past.stream().filter(like);
            case REFERENCE -> {
                List<PastWindow> period =
                        past.stream().filter(each -> inPeriod(each, windowing)).toList();
                yield period.stream().anyMatch(like) ? period.stream().filter(like) : period.stream();
            }
        };
        List<PastWindow> pool = chosen.limit(POOLED).toList();
        return pool.isEmpty() ? past.stream().limit(1).toList() : pool;
    }

    /** What to keep of the past, now that it has a latest window. */
    List<PastWindow> keep(PastWindow latest, List<PastWindow> past, Windowing windowing) {
        LocalDateTime weekAgo = start(latest.window(), windowing).minus(WEEK);
        Stream<PastWindow> kept = switch (choice) {
            case PREVIOUS -> Stream.empty();
            case WEEKDAY ->
                past.stream().filter(each -> start(each.window(), windowing).isAfter(weekAgo));
            case POOL -> past.stream().limit(KEPT - 1);
            case REFERENCE ->
                past.stream().filter(each -> inPeriod(each, windowing)).limit(KEPT);
        };
        return Stream.concat(Stream.of(latest), kept).toList();
    }

    private boolean inPeriod(PastWindow past, Windowing windowing) {
        LocalDate day = start(past.window(), windowing).toLocalDate();
        return !day.isBefore(firstDay) && !day.isAfter(lastDay);
    }

    private static LocalDateTime start(Window window, Windowing windowing) {
        return windowing.local(window.startMillis()).toLocalDateTime();
    }
}
