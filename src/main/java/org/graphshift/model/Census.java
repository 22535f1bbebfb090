package org.graphshift.model;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.stream.IntStream;
import org.graphshift.event.Assignment;
import org.graphshift.event.NodeUpdate;

/** Who is on the simulated {@link Ward}s when: the patients' stays and the staff's shifts. Hours count from the start. */
final class Census {
    static final long HOUR_MILLIS = 3_600_000;

    private static final List<String> WARDS = List.of("A", "B");
    private static final int BEDS = 24;
    private static final int BEDS_PER_ROOM = 4;
    private static final double MEDIAN_STAY_DAYS = 5;
    private static final double ADMISSIONS_PER_FREE_BED = 0.7;
    private static final double TRANSFERS_PER_FREE_BED = 0.04;
    private static final int NURSES = 18;
    private static final int DOCTORS = 9;

    /** The early, late and night shift, which overlap for the handover: start, hours, and nurses on each ward. */
    private static final List<List<Integer>> SHIFTS = List.of(List.of(7, 8, 5), List.of(14, 8, 4), List.of(21, 11, 2));

    enum Role {
        PATIENT,
        NURSE,
        DOCTOR
    }

    /**
     * One person's time in one place.
     *
     * @param ward -1 for both
     * @param room a patient's; for a nurse, whether their rooms are the even or the odd ones
     */
    record Spell(String person, String badge, Role role, int ward, int room, int fromHour, int untilHour) {}

    /** A patient in a bed, who is due to leave at some hour. */
    private record Stay(String person, String badge, int inBedSince, int leaves) {}

    private final long startMillis;
    private final Random random;
    private final List<List<Spell>> byDay = new ArrayList<>();
    private final List<NodeUpdate> nodes = new ArrayList<>();
    private final List<Assignment> badges = new ArrayList<>();
    private final Stay[] beds = new Stay[WARDS.size() * BEDS];
    private final Queue<String> spareBadges = new ArrayDeque<>();
    private int patients;

    Census(long startMillis, int days, Random random) {
        this.startMillis = startMillis;
        this.random = random;
        IntStream.range(0, days).forEach(day -> byDay.add(new ArrayList<>()));
        IntStream.rangeClosed(1, beds.length + 4).forEach(number -> spareBadges.add("b" + (100 + number)));
        for (int ward = 0; ward < WARDS.size(); ward++) {
            planNurses(ward, days);
        }
        planDoctors(days);
        for (int bed = 0; bed < beds.length; bed++) {
            admit(bed, 0);
        }
        for (int day = 0; day < days; day++) {
            turnOver(24 * day);
        }
        for (int bed = 0; bed < beds.length; bed++) {
            vacate(bed, 24 * days);
        }
    }

    List<Spell> on(int day) {
        return byDay.get(day);
    }

    List<NodeUpdate> nodes() {
        return List.copyOf(nodes);
    }

    List<Assignment> badges() {
        return List.copyOf(badges);
    }

    /** Discharges are in the late morning, transfers at one, and admissions in the afternoon and evening. */
    private void turnOver(int midnight) {
        for (int bed = 0; bed < beds.length; bed++) {
            if (beds[bed] != null && beds[bed].leaves < midnight + 24) {
                spareBadges.add(beds[bed].badge);
                vacate(bed, beds[bed].leaves);
            }
        }
        for (int bed = 0; bed < beds.length; bed++) {
            int source = (1 - bed / BEDS) * BEDS + random.nextInt(BEDS);
            Stay moving = beds[source];
            if (beds[bed] == null
                    && moving != null
                    && moving.inBedSince < midnight
                    && random.nextDouble() < TRANSFERS_PER_FREE_BED) {
                vacate(source, midnight + 13);
                occupy(bed, new Stay(moving.person, moving.badge, midnight + 13, moving.leaves));
            }
        }
        for (int bed = 0; bed < beds.length; bed++) {
            if (beds[bed] == null && random.nextDouble() < ADMISSIONS_PER_FREE_BED) {
                admit(bed, midnight + 14 + random.nextInt(8));
            }
        }
    }

    private void admit(int bed, int hour) {
        int nights = (int) Math.max(1, Math.round(MEDIAN_STAY_DAYS * Math.exp(0.7 * random.nextGaussian())));
        Stay stay = new Stay(
                "p" + (1001 + patients++),
                spareBadges.remove(),
                hour,
                (hour / 24 + nights) * 24 + 10 + random.nextInt(3));
        badges.add(new Assignment(stay.badge, stay.person, millis(hour), millis(stay.leaves)));
        occupy(bed, stay);
    }

    private void occupy(int bed, Stay stay) {
        beds[bed] = stay;
        describe(stay.person, millis(stay.inBedSince), Role.PATIENT, bed / BEDS);
    }

    private void vacate(int bed, int hour) {
        Stay stay = beds[bed];
        if (stay != null) {
            add(new Spell(
                    stay.person,
                    stay.badge,
                    Role.PATIENT,
                    bed / BEDS,
                    bed % BEDS / BEDS_PER_ROOM,
                    stay.inBedSince,
                    hour));
            beds[bed] = null;
        }
    }

    /** The rota turns by two places a day, so each nurse works runs of earlies, lates and nights, and then has days off. */
    private void planNurses(int ward, int days) {
        List<String> nurses = staff("n" + WARDS.get(ward), NURSES, Role.NURSE, ward);
        for (int day = -1; day < days; day++) {
            int place = 2 * NURSES - 2 * Math.floorMod(day, NURSES);
            int off = place + SHIFTS.stream().mapToInt(shift -> shift.get(2)).sum() + 2;
            int lastOff = place + NURSES;
            for (List<Integer> shift : SHIFTS) {
                for (int i = 0; i < shift.get(2); i++, place++) {
                    // Someone who is off stands in for a nurse who is ill.
                    int nurse = (random.nextDouble() < 0.04 && off < lastOff ? off++ : place) % NURSES;
                    int from = 24 * day + shift.get(0);
                    add(new Spell(
                            nurses.get(nurse),
                            badgeOf(nurses.get(nurse)),
                            Role.NURSE,
                            ward,
                            i % 2,
                            from,
                            from + shift.get(1)));
                }
            }
        }
    }

    /** Five are in on a weekday and two at the weekend, and the teams change each week. */
    private void planDoctors(int days) {
        List<String> doctors = staff("d", DOCTORS, Role.DOCTOR, -1);
        for (int day = 0; day < days; day++) {
            boolean weekend = day % 7 >= 5;
            for (int i = weekend ? 5 : 0; i < (weekend ? 7 : 5); i++) {
                String doctor = doctors.get((2 * (day / 7) + i) % DOCTORS);
                add(new Spell(doctor, badgeOf(doctor), Role.DOCTOR, -1, 0, 24 * day + 8, 24 * day + 17));
            }
        }
    }

    private List<String> staff(String prefix, int count, Role role, int ward) {
        List<String> people = IntStream.rangeClosed(1, count)
                .mapToObj(number -> prefix + number)
                .toList();
        for (String person : people) {
            describe(person, NodeUpdate.ALWAYS, role, ward);
            badges.add(new Assignment(badgeOf(person), person, startMillis, Assignment.OPEN));
        }
        return people;
    }

    private static String badgeOf(String member) {
        return "b-" + member;
    }

    private void describe(String person, long fromMillis, Role role, int ward) {
        String name = role.name().toLowerCase(Locale.ROOT);
        nodes.add(new NodeUpdate(
                Ward.NETWORK,
                person,
                fromMillis,
                ward < 0 ? Map.of("role", name) : Map.of("role", name, "ward", WARDS.get(ward))));
    }

    private void add(Spell spell) {
        for (int day = Math.max(0, spell.fromHour) / 24; day < byDay.size() && 24 * day < spell.untilHour; day++) {
            byDay.get(day).add(spell);
        }
    }

    private long millis(int hour) {
        return startMillis + hour * HOUR_MILLIS;
    }
}
