package org.graphshift.io;

import com.carrotsearch.hppc.LongDoubleHashMap;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.graphshift.event.BadInputException;
import org.graphshift.event.Names;
import org.graphshift.event.NodeNumbers;
import org.graphshift.event.Numbers;

/**
 * Reads any number of node attributes, from a table with a column for each, or from a list of {@code node,feature,value}.
 * One pass finds which attributes are numbers, and a second hands over the values, so the file's text is never held.
 */
public final class AttributeFile {
    /** Takes the values, each at most once. */
    public interface Sink {
        /** The value is NaN if it is missing. */
        void number(String node, String name, double value);

        void category(String node, String name, String value);
    }

    private static final Pattern NO_NODE = Pattern.compile("(?i)(grand )?totals?:?|```.*");

    private final Sink sink;
    private final Numbers.Mark decimal;
    private final Map<String, AttributeKind> kinds = new HashMap<>();
    private final AttributeKind all = new AttributeKind();
    private final NodeNumbers nodes = new NodeNumbers();
    private final NodeNumbers keys = new NodeNumbers();
    private final Set<String> categories = new HashSet<>();

    /** What each node has been given under each key: in a list a value, and in a table the hash of a row. */
    private final LongDoubleHashMap given = new LongDoubleHashMap();

    private boolean mayGroupWithPoints;

    private AttributeFile(Sink sink, Numbers.Mark decimal) {
        this.sink = sink;
        this.decimal = decimal;
    }

    /**
     * Reads a file, and returns every id in it.
     *
     * @param linked the nodes of the network, which tell the file's ids from its headings
     */
    public static Set<String> read(
            Path path,
            TableFormat format,
            Numbers.Mark decimal,
            Set<String> linked,
            Sink sink,
            Consumer<String> notes) {
        AttributeFile file = new AttributeFile(sink, decimal);
        BadRows badRows = new BadRows(format.skipsBadRows());
        List<AttributeColumns> tables;
        try (Inputs inputs = Inputs.of(path)) {
            tables = inputs.all().stream()
                    .map(input -> AttributeColumns.of(input, format, format.nodeColumns(), linked)
                            .orList())
                    .toList();
            tables.forEach(file::survey);
            file.kinds.values().forEach(file.all::add);
            tables.forEach(
                    columns -> columns.forEach(badRows, refusingTotals(linked).andThen(file.reader(columns))));
        }
        badRows.settle(notes);
        long described = file.nodes.stream().filter(linked::contains).count();
        if (described == 0) {
            throw NodeFile.noneIsANode(path);
        }
        long further = file.nodes.size() - described;
        notes.accept(path + ": " + (tables.get(0).isList() ? "a list of " : "a table of ")
                + Notes.counted(file.kinds.size(), "attribute") + " for "
                + String.format(Locale.ROOT, "%,d of ", described) + Notes.counted(linked.size(), "linked node")
                + (further > 0 ? ", and for " + Notes.counted(further, "node") + " without links" : ""));
        if (further > 0) {
            Set<String> ids = new HashSet<>(linked);
            ids.addAll(file.nodes);
            LookAlikes.note(ids, notes);
        }
        LookAlikes.note("feature", file.kinds.keySet(), "They are kept apart.", notes);
        LookAlikes.note("category value", file.categories, "They are kept apart.", notes);
        return file.nodes;
    }

    /** Any id in the file becomes a node, so a row that is no node must not pass for one. */
    private static BiConsumer<String, String[]> refusingTotals(Set<String> linked) {
        return (node, cells) -> {
            if (!linked.contains(node) && NO_NODE.matcher(node).matches()) {
                throw new BadInputException("it looks like a row of totals or of markup, and not like a node");
            }
        };
    }

    private void survey(AttributeColumns columns) {
        mayGroupWithPoints |= columns.table().mayGroupWithPoints();
        int[] used = columns.used();
        columns.forEach(new BadRows(true), (node, cells) -> {
            if (columns.isList()) {
                kind(columns.featureIn(cells)).see(columns.valueIn(cells));
            } else {
                for (int column : used) {
                    kind(columns.names().get(column)).see(Row.cell(cells, column));
                }
            }
        });
    }

    private AttributeKind kind(String name) {
        return kinds.computeIfAbsent(name, unused -> new AttributeKind());
    }

    private BiConsumer<String, String[]> reader(AttributeColumns columns) {
        int[] used = columns.used();
        return columns.isList()
                ? (node, cells) -> addEntry(node, columns.featureIn(cells), columns.valueIn(cells))
                : (node, cells) -> addRow(node, columns.names(), used, cells);
    }

    /** A node may have several categories under one name, but only one number. */
    private void addEntry(String node, String name, String cell) {
        if (kind(name).isNumeric(all)) {
            if (cell.isEmpty()) {
                throw new BadInputException("the value is empty; write NA if it is not known");
            }
            double number = AttributeKind.number(name, cell, mark(all), mayGroupWithPoints);
            if (isNew(node, name, number)) {
                sink.number(node, name, number);
            }
        } else if (isNew(node, name + '\0' + Names.composed(cell), 1)) {
            addCategory(node, name, cell);
        }
    }

    /** Reads all of a row's numbers first, so that a bad row leaves nothing behind. */
    private void addRow(String node, List<String> names, int[] used, String[] cells) {
        double[] numbers = new double[used.length];
        boolean[] areNumbers = new boolean[used.length];
        int hash = 0;
        for (int i = 0; i < used.length; i++) {
            String name = names.get(used[i]);
            String cell = Row.cell(cells, used[i]);
            AttributeKind kind = kind(name);
            areNumbers[i] = kind.isNumeric(kind);
            numbers[i] = areNumbers[i] ? AttributeKind.number(name, cell, mark(kind), mayGroupWithPoints) : 0;
            hash = 31 * hash + cell.hashCode();
        }
        if (isNew(node, "", hash)) {
            for (int i = 0; i < used.length; i++) {
                if (areNumbers[i]) {
                    sink.number(node, names.get(used[i]), numbers[i]);
                } else {
                    addCategory(node, names.get(used[i]), Row.cell(cells, used[i]));
                }
            }
        }
    }

    private void addCategory(String node, String name, String cell) {
        if (!AttributeKind.isUnknown(cell)) {
            String value = Names.composed(cell);
            sink.category(node, name, value);
            if (categories.size() < LookAlikes.MAX_IDS) {
                categories.add(keys.number(name) + ":" + value);
            }
        }
    }

    /** The mark that the user gave, or else the one that these numbers prove, or else the one that the file does. */
    private Numbers.Mark mark(AttributeKind kind) {
        Numbers.Mark own = decimal == Numbers.Mark.UNKNOWN ? kind.mark() : decimal;
        return own == Numbers.Mark.UNKNOWN ? all.mark() : own;
    }

    /** False for an exact repeat. A contradiction is a bad row. */
    private boolean isNew(String node, String key, double value) {
        long pair = (long) nodes.number(node) << 32 | keys.number(key);
        if (given.putIfAbsent(pair, value)) {
            return true;
        }
        if (Double.compare(given.get(pair), value) != 0) {
            throw new BadInputException(
                    key.isEmpty()
                            ? "an earlier row gives this node other values; if each row is one attribute of a node,"
                                    + " add --node-columns node,feature,value"
                            : "an earlier row gives this node another value of " + Notes.quoted(key));
        }
        return false;
    }
}
