package org.graphshift.model;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.NodeUpdate;
import org.graphshift.window.Window;
import org.graphshift.window.Windowing;

/** A {@link School} on the clock, to be played as time passes. It draws one frame, a day of the school, at a time. */
public final class Reel {
    public static final String TIME_LAPSE = "time-lapse";
    public static final Windowing MINUTES = new Windowing(Duration.ofMinutes(1), ZoneOffset.UTC, LocalTime.MIDNIGHT);

    /** Changes go on for so long; a time-lapse then starts over. */
    private static final int WEEKS = 60;

    private static final int SCHOOL_DAYS = 5;

    private final String network;
    private final School school;
    private final Windowing frames;
    private final LongFunction<List<EdgeEvent>> draw;
    private long position;
    private List<EdgeEvent> frame = List.of();

    private Reel(String network, School school, Windowing frames, long start, LongFunction<List<EdgeEvent>> draw) {
        this.network = network;
        this.school = school;
        this.frames = frames;
        this.position = start;
        this.draw = draw;
    }

    /** The school at its own pace, from some days before today. */
    public static Reel school(long seed, ZoneId zone, long nowMillis, int daysBefore) {
        Windowing days = new Windowing(Duration.ofDays(1), zone, LocalTime.MIDNIGHT);
        LocalDate first = days.local(nowMillis).toLocalDate().minusDays(daysBefore);
        School school = new School(seed, first, 7 * WEEKS, zone);
        return new Reel(
                School.NETWORK,
                school,
                days,
                first.atStartOfDay(zone).toInstant().toEpochMilli(),
                start -> school.day(
                        (int) ChronoUnit.DAYS.between(first, days.local(start).toLocalDate())));
    }

    /** A school day every minute and no weekends, from some minutes ago: something happens whenever one looks. */
    public static Reel timeLapse(long seed, long nowMillis, int minutesBefore) {
        long minute = MINUTES.length().toMillis();
        long first = MINUTES.windowOf(nowMillis).startMillis() - minutesBefore * minute;
        School school = new School(seed, LocalDate.EPOCH.with(DayOfWeek.MONDAY), 7 * WEEKS, ZoneOffset.UTC);
        return new Reel(TIME_LAPSE, school, MINUTES, first, start -> {
            int number = (int) ((start - first) / minute % (SCHOOL_DAYS * WEEKS));
            List<EdgeEvent> day = school.day(number / SCHOOL_DAYS * 7 + number % SCHOOL_DAYS);
            long opens = day.get(0).timeMillis();
            long length = day.get(day.size() - 1).timeMillis() + 1 - opens;
            return day.stream()
                    .map(event -> new EdgeEvent(
                            TIME_LAPSE,
                            start + (event.timeMillis() - opens) * minute / length,
                            0,
                            event.source(),
                            event.target(),
                            event.weight()))
                    .toList();
        });
    }

    public String network() {
        return network;
    }

    public List<NodeUpdate> nodes() {
        return school.nodes().stream()
                .map(node -> new NodeUpdate(network, node.node(), node.validFromMillis(), node.attributes()))
                .toList();
    }

    /** The events not yet played, up to the start of the frame that a time lies in. */
    public List<EdgeEvent> playFramesBefore(long timeMillis) {
        return playUntil(frames.windowOf(timeMillis).startMillis());
    }

    /** The events not yet played, up to a time, exclusive. */
    public List<EdgeEvent> playUntil(long timeMillis) {
        List<EdgeEvent> events = new ArrayList<>();
        while (position < timeMillis) {
            Window window = frames.windowOf(position);
            if (position == window.startMillis()) {
                frame = draw.apply(position);
            }
            long until = Math.min(timeMillis, window.endMillis());
            for (EdgeEvent event : frame) {
                if (event.timeMillis() >= position && event.timeMillis() < until) {
                    events.add(event);
                }
            }
            position = until;
        }
        return events;
    }
}
