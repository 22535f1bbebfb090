package org.graphshift.io;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.graphshift.event.Field;
import org.graphshift.event.TimeScale;
import org.jspecify.annotations.Nullable;

/** The usual names of columns, in any letter case and with any punctuation. */
final class Headings {
    /** Two columns that tell the same thing of the two ends of a contact, such as {@code class_i} and {@code class_j}. */
    record Pair(String stem, int source, int target) {}

    private static final Map<Field, List<String>> NAMES = Map.of(
            Field.TIME,
            names("start starttime begin begintime onset starttimestamp timestart startdate time timestamp t ts"
                    + " datetime eventtime contacttime epoch unix unixtime unixts unixtimestamp epochtime when"
                    + " timestamputc timeutc datetimeutc date day year step timestep"),
            Field.END,
            names("end endtime stop stoptime terminus finish endtimestamp timeend enddate stopdate dateend"),
            Field.DURATION,
            names("duration dur contactduration"),
            Field.SOURCE,
            names("source src sourceid srcid sourcenode fromnodeid fromnode fromid from sender ego i u"),
            Field.TARGET,
            names("target dst tgt dest destination targetid dstid targetnode tonodeid tonode toid to recipient"
                    + " receiver alter j v"),
            Field.WEIGHT,
            names("weight weights w edgeweight count strength value"),
            Field.NETWORK,
            names("network"),
            Field.SIGNAL,
            names("signal rssi signalstrength rssidbm signaldbm"));

    private static final List<String> PERIODS = names("startdate date day year step timestep");

    private static final List<String> ID_STEMS = names("id node nodeid person personid user userid badge badgeid tag"
            + " tagid participant participantid individual student vertex device deviceid sensor actor animal name"
            + " gene protein interactor p v n");

    /** The marks of the two ends, each source's followed by its target's. */
    private static final List<String> ENDS = names("source target src dst from to 1 2 a b i j");

    private static final List<String> MATCHING_ENDS =
            names("source target src dst sender recipient sender receiver ego alter i j u v from to");

    private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{N}]+");

    private Headings() {}

    /** A heading in lower case and without punctuation. */
    static String plain(String heading) {
        return PUNCTUATION.matcher(heading).replaceAll("").toLowerCase(Locale.ROOT);
    }

    /** The field that has a name as its own or as a usual one. */
    static @Nullable Field field(String name) {
        String plain = plain(name);
        return Stream.concat(
                        Arrays.stream(Field.values())
                                .filter(field -> plain(field.label()).equals(plain)),
                        Arrays.stream(Field.values())
                                .filter(field ->
                                        NAMES.getOrDefault(field, List.of()).contains(plain)))
                .findFirst()
                .orElse(null);
    }

    /** Whether a heading of times names whole days or more. */
    static boolean namesPeriod(String heading) {
        return PERIODS.contains(plain(heading));
    }

    /** The columns that may hold a field, the likeliest first. */
    static List<Integer> candidates(List<String> header, Field field) {
        boolean mayHaveUnit = field == Field.TIME || field == Field.END || field == Field.DURATION;
        List<String> plain = header.stream()
                .map(heading -> mayHaveUnit ? withoutUnit(plain(heading), field) : plain(heading))
                .toList();
        List<Integer> columns = new ArrayList<>();
        for (String name : NAMES.getOrDefault(field, List.of())) {
            for (int column = 0; column < plain.size(); column++) {
                if (plain.get(column).equals(name)) {
                    columns.add(column);
                }
            }
        }
        return columns;
    }

    /** The columns of the fields that the user has named, and of those that have a usual name. */
    static Map<Field, Integer> places(List<String> header, Map<Field, String> named) {
        Map<Field, Integer> places = new EnumMap<>(Field.class);
        named.forEach((field, name) -> {
            int column = header.contains(name)
                    ? header.indexOf(name)
                    : header.stream().map(Headings::plain).toList().indexOf(plain(name));
            if (column >= 0) {
                places.put(field, column);
            }
        });
        boolean namesAnEnd = named.containsKey(Field.SOURCE) || named.containsKey(Field.TARGET);
        if (!namesAnEnd) {
            placeMatchingEnds(header, places);
        }
        for (Field field : Field.values()) {
            candidates(header, field).stream()
                    .filter(column ->
                            !named.containsKey(field) && !places.containsKey(field) && !places.containsValue(column))
                    .findFirst()
                    .ifPresent(column -> places.put(field, column));
        }
        if (!namesAnEnd && !hasEnds(places)) {
            pairs(header).stream()
                    .filter(pair -> ID_STEMS.contains(pair.stem))
                    .findFirst()
                    .ifPresent(pair -> {
                        places.put(Field.SOURCE, pair.source);
                        places.put(Field.TARGET, pair.target);
                    });
        }
        return places;
    }

    /** In {@code source,from,to} the first column is where the data came from, since only the others go together. */
    private static void placeMatchingEnds(List<String> header, Map<Field, Integer> places) {
        List<String> plain = header.stream().map(Headings::plain).toList();
        for (int end = 0; end < MATCHING_ENDS.size() && !hasEnds(places); end += 2) {
            int source = plain.indexOf(MATCHING_ENDS.get(end));
            int target = plain.indexOf(MATCHING_ENDS.get(end + 1));
            if (source >= 0 && target >= 0 && !places.containsValue(source) && !places.containsValue(target)) {
                places.put(Field.SOURCE, source);
                places.put(Field.TARGET, target);
            }
        }
    }

    static boolean hasEnds(Map<Field, Integer> places) {
        return places.containsKey(Field.SOURCE) && places.containsKey(Field.TARGET);
    }

    static List<Pair> pairs(List<String> header) {
        List<String> plain = header.stream().map(Headings::plain).toList();
        List<Pair> pairs = new ArrayList<>();
        for (int column = 0; column < plain.size(); column++) {
            String name = plain.get(column);
            for (int end = 0; end < ENDS.size(); end += 2) {
                String mark = ENDS.get(end);
                boolean isSuffix = name.endsWith(mark);
                if (name.length() > mark.length() && (isSuffix || (name.startsWith(mark) && mark.length() > 1))) {
                    String stem =
                            isSuffix ? name.substring(0, name.length() - mark.length()) : name.substring(mark.length());
                    int other = plain.indexOf(isSuffix ? stem + ENDS.get(end + 1) : ENDS.get(end + 1) + stem);
                    if (other >= 0) {
                        pairs.add(new Pair(stem, column, other));
                    }
                }
            }
        }
        return pairs;
    }

    /** The unit that ends a heading such as {@code duration_min} or {@code Time (ms)}, if any does. */
    static @Nullable TimeScale unit(String heading, Field field) {
        String plain = plain(heading);
        return lengthNamed(plain.substring(withoutUnit(plain, field).length()));
    }

    private static String withoutUnit(String plain, Field field) {
        for (String name : NAMES.getOrDefault(field, List.of())) {
            if (plain.equals(name)) {
                return plain;
            }
        }
        for (String name : NAMES.getOrDefault(field, List.of())) {
            if (name.length() > 1 && plain.startsWith(name) && lengthNamed(plain.substring(name.length())) != null) {
                return name;
            }
        }
        return plain;
    }

    private static @Nullable TimeScale lengthNamed(String name) {
        String unit = name.startsWith("in") ? name.substring(2) : name;
        return Arrays.stream(TimeScale.values())
                .filter(scale -> scale.isLength() && scale.hasName(unit))
                .findFirst()
                .orElse(null);
    }

    private static List<String> names(String spaced) {
        return List.of(spaced.split(" "));
    }
}
