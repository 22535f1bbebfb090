package org.graphshift.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** The rules by which the people of a {@link School} meet on one day. */
final class Habits {
    private static final int FRIENDS = 3;
    private static final double USUAL_MIXING = 0.22;
    private static final double COHORTED_MIXING = 0.1;
    private static final double WITH_FRIENDS = 0.35;
    private static final double AT_A_GATHERING = 0.6;
    private static final double HUB_ACTIVITY = 5;

    private final int[] room;
    private final double[] activity;
    private final int[][] friends;
    private final boolean[] roams;
    private double mixing = USUAL_MIXING;
    private List<Integer> guests = List.of();

    Habits(int people, int classSize, Random random) {
        room = IntStream.range(0, people).map(person -> person / classSize).toArray();
        activity = random.doubles(people)
                .map(u -> 0.55 + 0.5 * u + 0.8 * u * u * u)
                .toArray();
        friends = new int[people][];
        roams = new boolean[people];
        everyone().forEach(person -> befriend(person, random));
    }

    /** Changes the rules, and returns the people concerned. */
    List<Integer> change(PlantedChange.Kind kind, Random random) {
        List<Integer> shuffled = new ArrayList<>(everyone());
        Collections.shuffle(shuffled, random);
        return switch (kind) {
            case MERGE -> merge(shuffled);
            case SPLIT -> split(shuffled, random);
            case REGROUP -> regroup(shuffled.subList(0, 20), random);
            case HUBS ->
                promote(shuffled.stream()
                        .filter(person -> !roams[person])
                        .limit(3)
                        .toList());
            case GATHERING -> {
                guests = List.copyOf(shuffled.subList(0, 20));
                yield guests;
            }
            case COHORTING -> {
                mixing = mixing == USUAL_MIXING ? COHORTED_MIXING : USUAL_MIXING;
                yield List.of();
            }
        };
    }

    void endGathering() {
        guests = List.of();
    }

    /** The pairs that meet on one day, some of them more than once. */
    List<int[]> meetings(double attendance, int perPerson, Random random) {
        List<Integer> present = everyone().stream()
                .filter(person -> random.nextDouble() < attendance || guests.contains(person))
                .toList();
        boolean[] here = new boolean[room.length];
        present.forEach(person -> here[person] = true);
        double mood = Math.exp(0.06 * random.nextGaussian());
        List<int[]> meetings = new ArrayList<>();
        for (int person : present) {
            List<Integer> roommates = members(room[person]);
            long count = Math.round(perPerson * activity[person] * mood * Math.exp(0.2 * random.nextGaussian()));
            for (int i = 0; i < count; i++) {
                int other = partner(person, roommates, random);
                if (other != person && here[other]) {
                    meetings.add(new int[] {person, other});
                }
            }
        }
        for (int host : guests) {
            guests.stream()
                    .filter(guest -> guest < host && random.nextDouble() < AT_A_GATHERING)
                    .forEach(guest -> meetings.add(new int[] {host, guest}));
        }
        return meetings;
    }

    private int partner(int person, List<Integer> roommates, Random random) {
        if (roams[person] || random.nextDouble() < mixing) {
            return random.nextInt(room.length);
        }
        return random.nextDouble() < WITH_FRIENDS
                ? friends[person][random.nextInt(FRIENDS)]
                : roommates.get(random.nextInt(roommates.size()));
    }

    private List<Integer> merge(List<Integer> shuffled) {
        int[] two = shuffled.stream()
                .mapToInt(person -> room[person])
                .distinct()
                .limit(2)
                .toArray();
        members(two[two.length - 1]).forEach(person -> room[person] = two[0]);
        return members(two[0]);
    }

    private List<Integer> split(List<Integer> shuffled, Random random) {
        int largest = room[
                Collections.max(
                        shuffled,
                        (a, b) -> members(room[a]).size() - members(room[b]).size())];
        List<Integer> members =
                shuffled.stream().filter(person -> room[person] == largest).toList();
        int fresh = Arrays.stream(room).max().orElseThrow() + 1;
        members.subList(0, members.size() / 2).forEach(person -> room[person] = fresh);
        members.forEach(person -> befriend(person, random));
        return members;
    }

    private List<Integer> regroup(List<Integer> movers, Random random) {
        int[] rooms = Arrays.stream(room).distinct().toArray();
        for (int person : movers) {
            int[] others =
                    Arrays.stream(rooms).filter(other -> other != room[person]).toArray();
            room[person] = others.length == 0 ? room[person] : others[random.nextInt(others.length)];
        }
        movers.forEach(person -> befriend(person, random));
        return List.copyOf(movers);
    }

    private List<Integer> promote(List<Integer> hubs) {
        for (int person : hubs) {
            roams[person] = true;
            activity[person] = HUB_ACTIVITY;
        }
        return hubs;
    }

    private void befriend(int person, Random random) {
        List<Integer> roommates = members(room[person]);
        friends[person] =
                random.ints(FRIENDS, 0, roommates.size()).map(roommates::get).toArray();
    }

    private List<Integer> members(int of) {
        return everyone().stream().filter(person -> room[person] == of).toList();
    }

    private List<Integer> everyone() {
        return IntStream.range(0, room.length).boxed().toList();
    }
}
