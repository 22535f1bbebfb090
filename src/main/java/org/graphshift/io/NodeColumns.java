package org.graphshift.io;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.graphshift.event.Limits;
import org.graphshift.event.Names;

/**
 * What the columns of a table of node attributes hold. A column that the table lacks is -1.
 *
 * @param attributes the column of each attribute, by its name
 */
record NodeColumns(Body body, int id, int validFrom, int network, Map<String, Integer> attributes) {
    private static final List<String> ID_HEADINGS = List.of(
            "id",
            "node",
            "nodeid",
            "vertex",
            "person",
            "personid",
            "user",
            "userid",
            "badge",
            "badgeid",
            "tag",
            "tagid",
            "participant",
            "participantid",
            "i",
            "name");

    /**
     * Finds the layout.
     *
     * @param given the user's name for each column, if any
     * @param nodes the ids that the table should describe
     */
    static NodeColumns of(Table table, List<String> given, Set<String> nodes) {
        if (table.top().isEmpty()) {
            throw table.input().fault("it is empty");
        }
        Body body = body(table, nodes).withWidthOf(given.size());
        if (body.width() > Limits.MAX_ATTRIBUTES + 3 && given.isEmpty()) {
            throw table.input()
                    .fault("it has over " + Limits.MAX_ATTRIBUTES + " attributes; choose some with --node-columns");
        }
        List<String> names = new ArrayList<>(given.isEmpty() ? body.header() : given);
        List<String> plain = names.stream().map(Headings::plain).toList();
        int id = given.isEmpty() ? idColumn(body, nodes) : givenId(table, given);
        int validFrom = plain.indexOf("validfrom");
        int network = plain.indexOf("network");
        Map<String, Integer> attributes = new TreeMap<>();
        for (int column = 0; column < body.width(); column++) {
            String name = names.isEmpty() ? "column" + (column + 1) : column < names.size() ? names.get(column) : "";
            name = Names.composed(table.isKeyed() ? name.replaceFirst("^attributes\\.", "") : name);
            boolean isAttribute =
                    column != id && column != validFrom && column != network && !name.isEmpty() && !name.equals("_");
            if (isAttribute && (name.length() > Limits.MAX_ID_CHARS || attributes.put(name, column) != null)) {
                throw table.input().fault("the heading " + Notes.quoted(name) + " occurs twice or is too long");
            }
        }
        return new NodeColumns(body, id, validFrom, network, attributes);
    }

    static int givenId(Table table, List<String> given) {
        List<String> plain = given.stream().map(Headings::plain).toList();
        int id = Math.max(plain.indexOf("id"), plain.indexOf("node"));
        if (id < 0) {
            throw table.input().fault("--node-columns names no id");
        }
        return id;
    }

    static Body body(Table table, Set<String> nodes) {
        List<Row> top = table.top();
        if (table.isKeyed()) {
            return Body.below(table, 0);
        }
        int widest = top.stream().mapToInt(Row::width).max().orElse(0);
        int usual = Body.usualWidth(top);
        List<Row> above = top.stream()
                .limit(HeaderSearch.MAX_TITLE_ROWS)
                .takeWhile(row -> row.cells().stream().map(Names::composed).noneMatch(nodes::contains))
                .toList();
        for (int index = 0; index < above.size(); index++) {
            if (above.get(index).width() >= usual - 1
                    && above.get(index).cells().stream().anyMatch(NodeColumns::namesIds)) {
                return Body.below(table, index);
            }
        }
        // The last row of words that no other row repeats is a header with unusual names.
        for (int index = above.size() - 1; index >= 0; index--) {
            if (above.get(index).width() >= usual && isUnlikeTheRest(top, index)) {
                return Body.below(table, index);
            }
        }
        int first = 0;
        while (first < above.size()
                && usual > 1
                && top.get(first).width() == 1
                && !Cells.isValue(top.get(first).cell(0))) {
            first++;
        }
        boolean hasCommentHeader =
                table.comment().size() == widest && namesIds(table.comment().get(0));
        return Body.from(table, first, hasCommentHeader ? table.comment() : List.of())
                .withWidthOf(widest);
    }

    private static boolean isUnlikeTheRest(List<Row> top, int index) {
        Row row = top.get(index);
        return IntStream.range(0, row.width())
                .allMatch(column -> !Cells.isValue(row.cell(column))
                        && top.stream()
                                        .filter(other -> other.cell(column).equals(row.cell(column)))
                                        .count()
                                == 1);
    }

    /** Of the columns headed like ids, or else of all, the one that holds the most nodes. */
    static int idColumn(Body body, Set<String> nodes) {
        List<Integer> all = IntStream.range(0, body.width()).boxed().toList();
        List<Integer> named =
                all.stream().filter(column -> namesIds(body.heading(column))).toList();
        Comparator<Integer> byNodes = Comparator.comparingLong(column -> body.column(column).stream()
                .map(Names::composed)
                .filter(nodes::contains)
                .distinct()
                .count());
        // In a table without headings, small ages or codes must not pass for ids by chance.
        return body.header().isEmpty()
                ? 0
                : (named.isEmpty() ? all : named).stream().max(byNodes).orElse(0);
    }

    static boolean namesIds(String heading) {
        return ID_HEADINGS.contains(Headings.plain(heading));
    }
}
