package org.graphshift.io;

import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.graphshift.event.Assignment;
import org.graphshift.event.BadInputException;
import org.graphshift.event.Badges;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.Limits;
import org.graphshift.event.Names;
import org.graphshift.event.NodeUpdate;
import org.graphshift.event.TimeFormat;
import org.graphshift.event.TimeParser;
import org.jspecify.annotations.Nullable;

/** A table of who wore which badge: {@code badge,person,from,to}. It holds for every network. */
final class BadgeFile {
    static final BadgeFile NONE = new BadgeFile();

    private static final List<String> BADGE = List.of("badge", "badgeid", "tag", "tagid", "sensor", "device");
    private static final List<String> PERSON =
            List.of("person", "personid", "participant", "participantid", "patient", "patientid", "wearer", "wornby");
    private static final List<String> FROM = List.of("from", "start", "validfrom", "issued");
    private static final List<String> TO = List.of("to", "end", "until", "validto", "returned");

    /** A row, and until when it is certain: the rest of an open or whole-day end gives way to the next wearer. */
    private record Claim(Assignment assignment, long certainUntilMillis) {}

    private final Map<String, NavigableMap<Long, Claim>> claims = new HashMap<>();
    private final Badges badges = new Badges();
    private long unassigned;

    private BadgeFile() {}

    static BadgeFile read(Path path, TableFormat format, TimeFormat times) {
        BadgeFile file = new BadgeFile();
        // A row that is skipped could give one person another's contacts.
        BadRows badRows = new BadRows(true);
        try (Inputs inputs = Inputs.of(path)) {
            for (Input input : inputs.all()) {
                Table table = Table.of(input, format.forBadges());
                Body body = body(table);
                int[] columns = Stream.of(BADGE, PERSON, FROM, TO)
                        .mapToInt(names -> column(body.header(), names))
                        .toArray();
                if (IntStream.of(columns).limit(Math.max(2, body.width())).anyMatch(column -> column < 0)) {
                    throw input.fault("badge assignments need a header with the columns badge,person,from,to");
                }
                TimeFormat own = TimeSearch.withOrder(times, body, columns[2], columns[3]);
                IdCheck badges = IdCheck.of("badge", body.column(columns[0]), format);
                IdCheck people = IdCheck.of("person", body.column(columns[1]), format);
                table.forEach(body, badRows, cells -> {
                    badges.check(Row.cell(cells, columns[0]));
                    people.check(Row.cell(cells, columns[1]));
                    file.add(cells, columns, own);
                });
            }
        }
        if (badRows.count() > 0 || file.badges.isEmpty()) {
            throw new BadInputException(badRows.count() > 0 ? badRows.list() : path + " holds no assignments");
        }
        return file;
    }

    /** The event between those who wore its badges as it began; null, and counted, if nobody wore one. */
    @Nullable
    EdgeEvent worn(EdgeEvent event) {
        if (badges.isEmpty()) {
            return event;
        }
        String source = badges.wearer(event.source(), event.timeMillis());
        String target = badges.wearer(event.target(), event.timeMillis());
        if (source.isEmpty() || target.isEmpty()) {
            unassigned++;
            return null;
        }
        return new EdgeEvent(
                event.network(), event.timeMillis(), event.durationMillis(), source, target, event.weight());
    }

    /** Says how many of the events seen so far had wearers, and refuses assignments that fit none. */
    void settle(Path path, long events, Consumer<String> notes) {
        if (unassigned == events) {
            throw new BadInputException(path + ": no event is between two badges that were worn at the time."
                    + " Check the ids, which are text, so that 007 and 7 differ, and the dates");
        }
        notes.accept(path + ": " + Notes.counted(claims.size(), "badge") + " worn by " + people().size() + " people"
                + (unassigned == 0
                        ? ""
                        : "; " + Notes.counted(unassigned, "event") + " of unassigned badges, counted apart"));
    }

    Set<String> people() {
        return badges.all().stream().map(Assignment::person).collect(Collectors.toSet());
    }

    List<NodeUpdate> updates(String network) {
        List<NodeUpdate> updates = new ArrayList<>();
        claims.values()
                .forEach(dated -> dated.values().forEach(claim -> updates.add(claim.assignment.asUpdate(network))));
        return updates;
    }

    private static Body body(Table table) {
        int header = IntStream.range(
                        0, Math.min(HeaderSearch.MAX_TITLE_ROWS, table.top().size()))
                .filter(row -> column(table.top().get(row).cells(), BADGE) >= 0
                        && table.top().get(row).width() > 1)
                .findFirst()
                .orElse(-1);
        return header < 0 ? Body.from(table, 0, table.comment()) : Body.below(table, header);
    }

    private static int column(List<String> header, List<String> names) {
        List<String> plain = header.stream().map(Headings::plain).toList();
        return names.stream()
                .mapToInt(plain::indexOf)
                .filter(column -> column >= 0)
                .findFirst()
                .orElse(-1);
    }

    private void add(String[] cells, int[] columns, TimeFormat times) {
        List<String> row = IntStream.of(columns)
                .mapToObj(column -> column < 0 ? "" : Names.composed(Row.cell(cells, column)))
                .toList();
        Limits.checkName("badge", row.get(0));
        Limits.checkName("person", row.get(1));
        long from = row.get(2).isEmpty() ? NodeUpdate.ALWAYS : new TimeParser(times).parse(row.get(2));
        Limits.checkTime(from);
        boolean open = row.get(3).isEmpty() || Cells.isMissing(row.get(3));
        long to = open ? from : new TimeParser(times).parse(row.get(3));
        long until = open ? Assignment.OPEN : endOf(row.get(3), to, times);
        put(new Claim(new Assignment(row.get(0), row.get(1), from, until), to));
    }

    /** A date without a time, which alone depends on when days start, includes that day. */
    private static long endOf(String text, long timeMillis, TimeFormat times) {
        LocalTime otherStart = times.dayStart().plusHours(12);
        TimeFormat shifted = new TimeFormat(
                times.zone(), otherStart, times.scale(), times.originMillis(), times.pattern(), times.order());
        return new TimeParser(shifted).parse(text) == timeMillis
                ? timeMillis
                : Instant.ofEpochMilli(timeMillis)
                        .atZone(times.zone())
                        .plusDays(1)
                        .toInstant()
                        .toEpochMilli();
    }

    private void put(Claim claim) {
        Assignment assignment = claim.assignment;
        NavigableMap<Long, Claim> dated = claims.computeIfAbsent(assignment.badge(), badge -> new TreeMap<>());
        Claim same = dated.getOrDefault(assignment.fromMillis(), claim);
        Map.Entry<Long, Claim> before = dated.lowerEntry(assignment.fromMillis());
        Long next = dated.higherKey(assignment.fromMillis());
        if (!same.equals(claim)
                || (before != null && before.getValue().certainUntilMillis > assignment.fromMillis())
                || (next != null && claim.certainUntilMillis > next)) {
            throw new BadInputException("an earlier row assigns this badge for some of the same time");
        }
        dated.put(assignment.fromMillis(), claim);
        badges.add(assignment);
    }
}
