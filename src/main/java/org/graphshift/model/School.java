package org.graphshift.model;

import com.carrotsearch.hppc.BitMixer;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.NodeUpdate;

/**
 * A simulated school of eight classes, whose habits change on planned days. People meet their friends, their
 * classmates and, less often, anyone, and a meeting leaves a record every 20 seconds for as long as it lasts. A club
 * brings in a third of them on Saturdays, and Sundays are empty. The same seed always gives the same events.
 */
public final class School {
    public static final String NETWORK = "school";

    private static final int CLASSES = 8;
    private static final int CLASS_SIZE = 25;
    private static final int MEETINGS_PER_PERSON = 12;
    private static final int FIRST_CHANGE_DAY = 28;
    private static final int DAYS_BETWEEN_CHANGES = 11;
    private static final LocalTime OPENS = LocalTime.of(8, 30);
    private static final int TICK_MILLIS = 20_000;
    private static final int TICKS_PER_DAY = 1350;
    private static final double MEETING_GOES_ON = 0.4;

    private final long seed;
    private final LocalDate firstDay;
    private final ZoneId zone;
    private final List<PlantedChange> changes = new ArrayList<>();

    /** A school in which, after four quiet weeks, each kind of change takes its turn. */
    public School(long seed, LocalDate firstDay, int days, ZoneId zone) {
        this(seed, firstDay, days, zone, List.of(PlantedChange.Kind.values()));
    }

    /** A school in which the given kinds take turns; with none, nothing ever changes. */
    public School(long seed, LocalDate firstDay, int days, ZoneId zone, List<PlantedChange.Kind> kinds) {
        this.seed = seed;
        this.firstDay = firstDay;
        this.zone = zone;
        Habits habits = habitsOn(0);
        for (int turn = 0; !kinds.isEmpty() && dayOfTurn(turn) < days; turn++) {
            PlantedChange.Kind kind = kinds.get(turn % kinds.size());
            List<Integer> people = habits.change(kind, random(-2 - dayOfTurn(turn)));
            changes.add(new PlantedChange(
                    dayOfTurn(turn), kind, people.stream().map(School::id).toList()));
        }
    }

    /** The planted truth, in order of day. */
    public List<PlantedChange> changes() {
        return List.copyOf(changes);
    }

    /** Everyone, with the {@code class} on the school's register, which no change alters. */
    public List<NodeUpdate> nodes() {
        return IntStream.range(0, CLASSES * CLASS_SIZE)
                .mapToObj(person -> new NodeUpdate(
                        NETWORK, id(person), NodeUpdate.ALWAYS, Map.of("class", className(person / CLASS_SIZE))))
                .toList();
    }

    /** The records of one day, counted from 0, in order of time. */
    public List<EdgeEvent> day(int day) {
        LocalDate date = firstDay.plusDays(day);
        double attendance = switch (date.getDayOfWeek()) {
            case SUNDAY -> 0;
            case SATURDAY -> 0.33;
            default -> 0.95;
        };
        long opens = date.atTime(OPENS).atZone(zone).toInstant().toEpochMilli();
        Random random = random(day);
        List<EdgeEvent> events = new ArrayList<>();
        for (int[] pair : habitsOn(day).meetings(attendance, MEETINGS_PER_PERSON, random)) {
            int tick = random.nextInt(TICKS_PER_DAY);
            do {
                events.add(new EdgeEvent(NETWORK, opens + (long) tick * TICK_MILLIS, 0, id(pair[0]), id(pair[1]), 1));
            } while (++tick < TICKS_PER_DAY && random.nextDouble() < MEETING_GOES_ON);
        }
        events.sort(Comparator.comparingLong(EdgeEvent::timeMillis));
        return events;
    }

    private Habits habitsOn(int day) {
        Habits habits = new Habits(CLASSES * CLASS_SIZE, CLASS_SIZE, random(-1));
        for (PlantedChange change : changes) {
            if (change.day() <= day) {
                habits.change(change.kind(), random(-2 - change.day()));
            }
            if (change.day() < day) {
                habits.endGathering();
            }
        }
        return habits;
    }

    /** Changes fall on school days. */
    private int dayOfTurn(int turn) {
        int day = FIRST_CHANGE_DAY + turn * DAYS_BETWEEN_CHANGES;
        while (firstDay.plusDays(day).getDayOfWeek().compareTo(DayOfWeek.FRIDAY) > 0) {
            day++;
        }
        return day;
    }

    /** Separate streams, so that any day can be drawn without those before it. */
    private Random random(int stream) {
        return new Random(BitMixer.mix64(BitMixer.mix64(seed) + stream));
    }

    private static String id(int person) {
        return "p" + (101 + person);
    }

    private static String className(int number) {
        return (1 + number / 2) + (number % 2 == 0 ? "A" : "B");
    }
}
