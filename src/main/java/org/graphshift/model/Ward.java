package org.graphshift.model;

import com.carrotsearch.hppc.BitMixer;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import org.graphshift.event.Assignment;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.NodeUpdate;
import org.graphshift.model.Census.Role;
import org.graphshift.model.Census.Spell;

/**
 * Two simulated hospital wards, A and B, that are kept apart as cohorts. Patients are admitted, moved and discharged,
 * nurses work one ward by a rota, doctors serve both, and batteries go flat. A meeting leaves a record every 20 seconds.
 * In a breach, nurses on the day shifts also care for the other ward. The same seed always gives the same events.
 */
public final class Ward {
    public static final String NETWORK = "ward";
    public static final int BREACH_DAYS = 3;

    private static final int FIRST_BREACH_DAY = 42;
    private static final int DAYS_BETWEEN_BREACHES = 45;
    private static final double CARE_ACROSS_IN_BREACH = 0.15;

    private static final long TICK_MILLIS = 20_000;
    private static final double FLAT_BATTERIES_PER_DAY = 0.02;

    /** Meetings an hour of one person on duty, by day. At night they are a third as many. */
    private static final double CARE = 2.4;

    private static final double ROUNDS = 1.2;
    private static final double WITH_COLLEAGUES = 0.8;
    private static final double WITH_ROOM_MATES = 0.15;

    /** Staff of the two wards pass each other in the corridor. */
    private static final double IN_PASSING = 0.04;

    private final long seed;
    private final long startMillis;
    private final int days;
    private final boolean breaches;
    private final Census census;

    /** After six quiet weeks there is a breach of three days, and another every 45 days, unless there are none. */
    public Ward(long seed, LocalDate firstDay, int days, boolean breaches) {
        this.seed = seed;
        this.startMillis = firstDay.atStartOfDay(ZoneOffset.UTC).toInstant().toEpochMilli();
        this.days = days;
        this.breaches = breaches;
        this.census = new Census(startMillis, days, random(-1));
    }

    /** The days, counted from 0, on which a breach begins. */
    public List<Integer> breaches() {
        List<Integer> first = new ArrayList<>();
        for (int day = FIRST_BREACH_DAY; breaches && day < days; day += DAYS_BETWEEN_BREACHES) {
            first.add(day);
        }
        return first;
    }

    /** Everyone's {@code role}, and their {@code ward} from the time that they are on it. Doctors have none. */
    public List<NodeUpdate> nodes() {
        return census.nodes();
    }

    /** A patient's badge is handed to a later patient. */
    public List<Assignment> badges() {
        return census.badges();
    }

    /** The records of one day, counted from 0, in order of time: between people or, if asked, between their badges. */
    public List<EdgeEvent> day(int day, boolean asBadges) {
        Day today = new Day(day, asBadges);
        for (int hour = 0; hour < 24; hour++) {
            today.pass(hour);
        }
        today.events.sort(Comparator.comparingLong(EdgeEvent::timeMillis));
        return today.events;
    }

    /** Separate streams, so that any day can be drawn without those before it. */
    private Random random(long stream) {
        return new Random(BitMixer.mix64(BitMixer.mix64(seed) + stream));
    }

    private final class Day {
        private final int day;
        private final boolean asBadges;
        private final boolean breached;
        private final Random random;
        private final double bustle;
        private final List<EdgeEvent> events = new ArrayList<>();
        private final List<Spell> spells;
        private final Map<String, Integer> flatFromHour = new HashMap<>();
        private List<Spell> present = List.of();
        private long hourMillis;

        Day(int day, boolean asBadges) {
            this.day = day;
            this.asBadges = asBadges;
            this.breached = breaches().stream().anyMatch(first -> day >= first && day < first + BREACH_DAYS);
            this.random = random(day);
            this.bustle = Math.exp(0.08 * random.nextGaussian());
            this.spells = census.on(day);
            // A flat battery is changed at midnight.
            for (Spell spell : spells) {
                if (random.nextDouble() < FLAT_BATTERIES_PER_DAY) {
                    flatFromHour.put(spell.badge(), random.nextInt(24));
                }
            }
        }

        void pass(int hour) {
            int now = 24 * day + hour;
            hourMillis = startMillis + now * Census.HOUR_MILLIS;
            present = spells.stream()
                    .filter(spell -> spell.fromHour() <= now && now < spell.untilHour())
                    .filter(spell -> hour < flatFromHour.getOrDefault(spell.badge(), 24))
                    .toList();
            boolean daytime = hour >= 7 && hour < 22;
            double pace = bustle * (daytime ? 1 : 1 / 3.0);
            for (Spell one : present) {
                Predicate<Spell> sameWard = other -> other.ward() == one.ward();
                switch (one.role()) {
                    case PATIENT ->
                        meet(
                                one,
                                pace * WITH_ROOM_MATES,
                                12,
                                Role.PATIENT,
                                sameWard.and(other -> other.room() == one.room()));
                    case DOCTOR -> {
                        meet(one, pace * ROUNDS, 7, Role.PATIENT, other -> true);
                        meet(one, pace * WITH_COLLEAGUES, 4, Role.NURSE, other -> true);
                    }
                    case NURSE -> {
                        double across = breached && daytime ? CARE_ACROSS_IN_BREACH : 0;
                        double care = pace * CARE * (1 - across);
                        meet(one, care * 0.6, 9, Role.PATIENT, sameWard.and(other -> other.room() % 2 == one.room()));
                        meet(one, care * 0.4, 6, Role.PATIENT, sameWard);
                        meet(one, pace * CARE * across, 8, Role.PATIENT, sameWard.negate());
                        meet(one, pace * WITH_COLLEAGUES, 10, Role.NURSE, sameWard);
                        meet(one, pace * IN_PASSING, 2, Role.NURSE, sameWard.negate());
                    }
                }
            }
        }

        /** Meetings at some rate an hour, with people drawn from those who fit. They end with the hour. */
        private void meet(Spell one, double rate, double meanTicks, Role role, Predicate<Spell> fits) {
            List<Spell> others = present.stream()
                    .filter(other -> other.role() == role && !other.equals(one) && fits.test(other))
                    .toList();
            for (double at = random.nextExponential() / rate;
                    at < 1 && !others.isEmpty();
                    at += random.nextExponential() / rate) {
                Spell other = others.get(random.nextInt(others.size()));
                long offset = (long) (at * Census.HOUR_MILLIS) / TICK_MILLIS * TICK_MILLIS;
                do {
                    events.add(new EdgeEvent(NETWORK, hourMillis + offset, 0, id(one), id(other), 1));
                    offset += TICK_MILLIS;
                } while (offset < Census.HOUR_MILLIS && random.nextDouble() > 1 / meanTicks);
            }
        }

        private String id(Spell spell) {
            return asBadges ? spell.badge() : spell.person();
        }
    }
}
