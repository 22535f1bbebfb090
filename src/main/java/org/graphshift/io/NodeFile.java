package org.graphshift.io;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.graphshift.event.BadInputException;
import org.graphshift.event.Limits;
import org.graphshift.event.Names;
import org.graphshift.event.NodeUpdate;
import org.graphshift.event.Numbers;
import org.graphshift.event.TimeParser;
import org.graphshift.event.ValueFormat;

/** A table of node attributes: a row for each node, or for each node and date. */
final class NodeFile {
    static final NodeFile NONE = new NodeFile();

    private static final double MOSTLY = 0.9;
    private static final Pattern UNNAMED = Pattern.compile("column\\d+");

    /** A row's identity. The network is empty where the row holds for all. */
    private record Key(String network, String node, long validFromMillis) {}

    private final Map<Key, Map<String, String>> rows = new LinkedHashMap<>();
    private boolean mayGroupWithPoints;

    private NodeFile() {}

    /**
     * Reads a file. The nodes that it should describe tell its ids from its headings.
     *
     * @param known attributes that came with the edges, by node, after which a column without a heading may be named
     */
    static NodeFile read(
            Path path,
            TableFormat format,
            ValueFormat values,
            Set<String> nodes,
            Map<String, Map<String, String>> known,
            Consumer<String> notes) {
        NodeFile file = new NodeFile();
        BadRows badRows = new BadRows(format.skipsBadRows());
        Set<String> names = new TreeSet<>();
        try (Inputs inputs = Inputs.of(path)) {
            for (Input input : inputs.all()) {
                Table table = Table.of(input, format.forNodes());
                NodeColumns columns = NodeColumns.of(table, format.nodeColumns(), nodes);
                TimeParser times =
                        new TimeParser(TimeSearch.withOrder(values.times(), columns.body(), columns.validFrom()));
                names.addAll(columns.attributes().keySet());
                file.mayGroupWithPoints |= table.mayGroupWithPoints();
                table.forEach(columns.body(), badRows, cells -> file.add(cells, columns, times));
            }
        }
        badRows.settle(notes);
        file.nameAfter(known, names);
        List<String> numeric = names.stream().filter(file::isNumeric).toList();
        try {
            file.respellNumbers(numeric, values.decimal());
        } catch (BadInputException e) {
            throw new BadInputException(path + ": " + e.getMessage());
        }
        List<String> kinds = names.stream()
                .map(name -> name + (numeric.contains(name) ? " (numbers)" : " (text" + file.whyText(name) + ")"))
                .toList();
        long described = file.rows.keySet().stream()
                .map(Key::node)
                .distinct()
                .filter(nodes::contains)
                .count();
        if (described == 0) {
            throw noneIsANode(path);
        }
        notes.accept(path + ": " + Notes.printable(names.isEmpty() ? "no attributes" : String.join(", ", kinds))
                + String.format(Locale.ROOT, " for %,d of ", described) + Notes.counted(nodes.size(), "node")
                + (names.stream().anyMatch(UNNAMED.asMatchPredicate())
                        ? "; name its columns with --node-columns id,NAME,..."
                        : ""));
        for (String name : names) {
            if (!numeric.contains(name)) {
                LookAlikes.note(
                        Notes.quoted(name) + " value",
                        Set.copyOf(file.cells(name)),
                        "They are different groups.",
                        notes);
            }
        }
        return file;
    }

    static BadInputException noneIsANode(Path path) {
        return new BadInputException(path + ": none of its ids is a node of the network."
                + " Ids are text, so 007, 7 and 7.0 differ; --node-columns says which column holds them");
    }

    /** The rows that hold for a network; all rows, if it has been renamed and the file names only one. */
    List<NodeUpdate> updates(String network, boolean isRenamed) {
        boolean takesAll =
                isRenamed && rows.keySet().stream().map(Key::network).distinct().count() == 1;
        List<NodeUpdate> updates = new ArrayList<>();
        rows.forEach((key, attributes) -> {
            if (takesAll || key.network.isEmpty() || key.network.equals(network)) {
                updates.add(new NodeUpdate(network, key.node, key.validFromMillis, attributes));
            }
        });
        return updates;
    }

    /** One update for each node and date, ordered by both. Where two set the same attribute, {@code later} wins. */
    static List<NodeUpdate> merged(List<NodeUpdate> earlier, List<NodeUpdate> later) {
        Map<NodeUpdate, Map<String, String>> merged =
                new TreeMap<>(Comparator.comparing(NodeUpdate::node).thenComparingLong(NodeUpdate::validFromMillis));
        Stream.concat(earlier.stream(), later.stream())
                .forEach(update -> merged.computeIfAbsent(update, unused -> new HashMap<>())
                        .putAll(update.attributes()));
        List<NodeUpdate> updates = new ArrayList<>();
        merged.forEach(
                (key, all) -> updates.add(new NodeUpdate(key.network(), key.node(), key.validFromMillis(), all)));
        return updates;
    }

    private void add(String[] cells, NodeColumns columns, TimeParser times) {
        String node = Names.composed(Row.cell(cells, columns.id()));
        Limits.checkName("node", node);
        String date = columns.validFrom() < 0 ? "" : Row.cell(cells, columns.validFrom());
        long validFromMillis = date.isEmpty() ? NodeUpdate.ALWAYS : times.parse(date);
        Limits.checkTime(validFromMillis);
        Map<String, String> attributes = new HashMap<>();
        columns.attributes().forEach((name, column) -> {
            String value = Names.composed(Row.cell(cells, column));
            if (!value.isEmpty()) {
                Limits.checkName("value of " + Notes.quoted(name), value);
                attributes.put(name, value);
            }
        });
        String network = columns.network() < 0 ? "" : Names.composed(Row.cell(cells, columns.network()));
        Map<String, String> known =
                rows.computeIfAbsent(new Key(network, node, validFromMillis), unused -> new HashMap<>());
        attributes.forEach((name, value) -> {
            if (!known.getOrDefault(name, value).equals(value)) {
                throw new BadInputException("an earlier row gives this node another " + Notes.quoted(name)
                        + "; if it changed, say when in a column named validFrom");
            }
        });
        known.putAll(attributes);
    }

    /** A column without a heading that repeats a known attribute is that attribute, and would else be reported twice. */
    private void nameAfter(Map<String, Map<String, String>> known, Set<String> names) {
        Set<String> offered = new TreeSet<>();
        known.values().forEach(attributes -> offered.addAll(attributes.keySet()));
        for (String name : offered) {
            names.stream()
                    .filter(column ->
                            !names.contains(name) && UNNAMED.matcher(column).matches() && repeats(column, name, known))
                    .findFirst()
                    .ifPresent(column -> {
                        names.remove(column);
                        names.add(name);
                        rows.values().stream()
                                .filter(row -> row.containsKey(column))
                                .forEach(row -> row.put(name, row.remove(column)));
                    });
        }
    }

    private boolean repeats(String column, String name, Map<String, Map<String, String>> known) {
        return rows.entrySet().stream()
                        .filter(row ->
                                known.getOrDefault(row.getKey().node, Map.of()).containsKey(name))
                        .mapToInt(row -> Objects.equals(
                                        row.getValue().get(column),
                                        known.getOrDefault(row.getKey().node, Map.of())
                                                .get(name))
                                ? 1
                                : 0)
                        .average()
                        .orElse(0)
                >= MOSTLY;
    }

    /** A column's values, less the markers of missing ones. */
    private List<String> cells(String name) {
        return rows.values().stream()
                .map(row -> row.getOrDefault(name, ""))
                .filter(cell -> !cell.isEmpty() && !Cells.isMissing(cell))
                .toList();
    }

    private boolean isNumeric(String name) {
        List<String> cells = cells(name);
        return !cells.isEmpty() && cells.stream().allMatch(cell -> Numbers.isNumber(cell) && !isCode(cell));
    }

    /** One slip turns a column of numbers into categories, so the slip is named. */
    private String whyText(String name) {
        List<String> cells = cells(name);
        List<String> words =
                cells.stream().filter(cell -> !Numbers.isNumber(cell)).toList();
        boolean isSlip = !words.isEmpty() && cells.size() - words.size() >= MOSTLY * cells.size();
        return isSlip ? ", since " + Notes.quoted(words.get(0)) + " is no number" : "";
    }

    /** Drops the markers of missing numbers and gives the rest decimal points. A column that proves no mark has the file's. */
    private void respellNumbers(List<String> names, Numbers.Mark given) {
        Numbers.Mark ofFile = Cells.decimalMark(
                names.stream().flatMap(name -> cells(name).stream()).toList());
        for (String name : names) {
            Numbers.Mark own = given == Numbers.Mark.UNKNOWN ? Cells.decimalMark(cells(name)) : given;
            Numbers.Mark mark = own == Numbers.Mark.UNKNOWN ? ofFile : own;
            String what = "column " + Notes.quoted(name);
            if (mark == Numbers.Mark.UNKNOWN && mayGroupWithPoints) {
                cells(name).forEach(cell -> Numbers.checkPoint(what, cell));
            }
            for (Map<String, String> row : rows.values()) {
                row.computeIfPresent(
                        name, (unused, cell) -> Cells.isMissing(cell) ? null : Numbers.withPoint(what, cell, mark));
            }
        }
    }

    static boolean isCode(String number) {
        return number.length() > 1 && number.charAt(0) == '0' && Character.isDigit(number.charAt(1));
    }
}
