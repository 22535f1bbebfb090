package org.graphshift.io;

import com.carrotsearch.hppc.LongHashSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.graphshift.event.Limits;
import org.graphshift.event.Names;
import org.graphshift.event.Numbers;

/**
 * The layout of a table of attributes: a column for each attribute, or else a list with a row for each node and
 * attribute.
 *
 * @param names a name for each column; empty for the ids and for what is skipped
 * @param feature in a list, the column that names the attribute; otherwise -1
 * @param value in a list, the column of values; -1 if it has none, and each row stands for a 1
 */
record AttributeColumns(Table table, Body body, int id, List<String> names, int feature, int value) {
    /** Above what a spreadsheet holds. */
    private static final int MAX_COLUMNS = 20_000;

    private static final Set<String> FEATURE_HEADINGS =
            Set.of("feature", "featureid", "attribute", "attributeid", "key", "variable", "word", "term", "token");
    private static final Set<String> VALUE_HEADINGS = Set.of("value", "val", "weight", "count", "tfidf");

    /**
     * Finds the ids and the names of the other columns.
     *
     * @param given the user's name for each column, if any
     * @param nodes the ids that the table should describe
     */
    static AttributeColumns of(Input input, TableFormat format, List<String> given, Set<String> nodes) {
        Table table = Table.of(input, format.forNodes(), MAX_COLUMNS);
        if (table.top().isEmpty()) {
            throw table.input().fault("it is empty");
        }
        Body body = body(table, nodes).withWidthOf(given.size());
        List<String> headings = given.isEmpty() ? body.header() : given;
        int id = given.isEmpty() ? idColumn(body, nodes) : NodeColumns.givenId(table, given);
        List<String> names = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (int column = 0; column < body.width(); column++) {
            String name =
                    headings.isEmpty() ? "column" + (column + 1) : column < headings.size() ? headings.get(column) : "";
            boolean isSkipped = column == id || name.equals("_") || name.startsWith("Unnamed: ");
            names.add(isSkipped ? "" : Names.composed(name));
            if (!names.get(column).isEmpty() && !taken.add(names.get(column))) {
                throw table.input().fault("the heading " + Notes.quoted(name) + " occurs twice");
            }
        }
        if (taken.isEmpty()) {
            throw table.input().fault("it has no column besides the ids");
        }
        return new AttributeColumns(table, body, id, names, -1, -1);
    }

    /** The columns other than the ids that are not skipped. */
    int[] used() {
        return IntStream.range(0, names.size())
                .filter(column -> !names.get(column).isEmpty())
                .toArray();
    }

    boolean isList() {
        return feature >= 0;
    }

    /** Hands over each row with its id. */
    void forEach(BadRows badRows, BiConsumer<String, String[]> sink) {
        table.forEach(body, badRows, cells -> sink.accept(name("node", cells, id), cells));
    }

    String featureIn(String[] cells) {
        return name("feature", cells, feature);
    }

    String valueIn(String[] cells) {
        return value < 0 ? "1" : Row.cell(cells, value);
    }

    private static String name(String what, String[] cells, int column) {
        String name = Names.composed(Row.cell(cells, column));
        Limits.checkName(what, name);
        return name;
    }

    /** The same table as a list, if its headings say so, or if it is narrow and most of its nodes have several rows. */
    AttributeColumns orList() {
        int[] used = used();
        int named = headed(FEATURE_HEADINGS);
        int valued = headed(VALUE_HEADINGS);
        // In a wide table, these headings may be words like any other.
        if (named >= 0 && (used.length == 1 || (valued >= 0 && (used.length == 2 || repeatsNodes(named))))) {
            return new AttributeColumns(table, body, id, names, named, valued);
        }
        int second = used.length == 2 ? used[1] : -1;
        boolean isOneHot = second >= 0
                && body.header().isEmpty()
                && body.column(second).stream().allMatch(cell -> cell.matches("1([.,]0*)?"));
        return isOneHot || (used.length <= 2 && repeatsNodes(used[0]))
                ? new AttributeColumns(table, body, id, names, used[0], second)
                : this;
    }

    /** The first column with one of these headings, or -1. */
    private int headed(Set<String> headings) {
        return Arrays.stream(used())
                .filter(column -> headings.contains(Headings.plain(names.get(column))))
                .findFirst()
                .orElse(-1);
    }

    /** Reads the whole table, since a list that is sorted by attribute repeats no node near its top. */
    private boolean repeatsNodes(int column) {
        Set<String> ids = new HashSet<>();
        LongHashSet pairs = new LongHashSet();
        forEach(new BadRows(true), (node, cells) -> {
            ids.add(node);
            pairs.add(((long) node.hashCode() << 32) + Row.cell(cells, column).hashCode());
        });
        return 2L * pairs.size() >= 3L * ids.size() && !ids.isEmpty();
    }

    /** Attributes are often numbered like nodes, so a header may be full of ids. Then its first cell gives it away. */
    private static Body body(Table table, Set<String> nodes) {
        List<Row> top = table.top();
        int first = HeaderSearch.firstFull(top);
        String corner = top.get(first).cell(0);
        List<Row> below = top.subList(first + 1, top.size());
        boolean isOdd = corner.isEmpty()
                || NodeColumns.namesIds(corner)
                || (!Numbers.isNumber(corner) && below.stream().allMatch(row -> Numbers.isNumber(row.cell(0))));
        Body found = NodeColumns.body(table, nodes);
        return found.header().isEmpty() && isOdd && !nodes.contains(corner) && !below.isEmpty()
                ? Body.below(table, first)
                : found;
    }

    /**
     * Numbered attributes and small values look like ids too, and the top of a list has few nodes. So the leftmost
     * column that could hold the ids is taken, and only failing that the one with the most of them.
     */
    private static int idColumn(Body body, Set<String> nodes) {
        boolean isWide = body.width() > Limits.MAX_ATTRIBUTES;
        // In a wide table, "name" or "user" may be a word like any other.
        int width = isWide ? 2 : body.width();
        boolean isNumberedList = body.width() == 4
                && body.heading(0).isEmpty()
                && FEATURE_HEADINGS.contains(Headings.plain(body.heading(2)));
        int leftmost = IntStream.range(0, width)
                .filter(column -> NodeColumns.namesIds(body.heading(column)))
                .findFirst()
                .orElse(isNumberedList ? 1 : 0);
        return body.column(leftmost).stream().map(Names::composed).anyMatch(nodes::contains)
                ? leftmost
                : NodeColumns.idColumn(
                        new Body(body.header(), body.firstLine(), width, body.sample(), body.titleRows()), nodes);
    }
}
