package org.graphshift.io;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.graphshift.event.BadInputException;
import org.graphshift.event.Limits;
import org.graphshift.event.Names;
import org.jspecify.annotations.Nullable;

/**
 * A class for some of a network's nodes, from a table with a row for each node.
 *
 * @param column the name of the labels' column, which is "column2" or the like in a table without a header
 * @param labels by id
 */
public record LabelFile(String column, boolean hasHeader, Map<String, String> labels) {
    private static final List<String> HEADINGS = List.of("label", "class", "category", "group", "y");

    /**
     * Reads the labels of the given nodes.
     *
     * @param column the labels' column; null for the only one, or else the one with a usual heading
     */
    public static LabelFile read(
            Path path, TableFormat format, @Nullable String column, Set<String> nodes, Consumer<String> notes) {
        Map<String, String> labels = new HashMap<>();
        BadRows badRows = new BadRows(format.skipsBadRows());
        LabelFile file = new LabelFile("", false, labels);
        try (Inputs inputs = Inputs.of(path)) {
            for (Input input : inputs.all()) {
                AttributeColumns columns = AttributeColumns.of(input, format, List.of(), nodes);
                int place = place(columns, column);
                columns.forEach(badRows, (node, cells) -> add(labels, node, Row.cell(cells, place)));
                file = new LabelFile(
                        columns.names().get(place), !columns.body().header().isEmpty(), labels);
            }
        }
        badRows.settle(notes);
        int listed = labels.size();
        labels.keySet().retainAll(nodes);
        if (labels.isEmpty()) {
            throw new BadInputException(
                    path + ": it gives no label to any node of the network. Ids are text, so 007, 7 and 7.0 differ");
        }
        notes.accept(path + ": " + Notes.quoted(file.column) + " labels " + Notes.counted(labels.size(), "node")
                + (listed > labels.size()
                        ? "; left out " + Notes.counted(listed - labels.size(), "id") + " that the network lacks"
                        : ""));
        LookAlikes.note("label", new HashSet<>(labels.values()), "They count as different classes.", notes);
        return file;
    }

    private static void add(Map<String, String> labels, String node, String cell) {
        if (!AttributeKind.isUnknown(cell)) {
            String label = Names.composed(cell);
            Limits.checkName("label", label);
            if (!labels.computeIfAbsent(node, unused -> label).equals(label)) {
                throw new BadInputException("an earlier row gives this node another label");
            }
        }
    }

    private static int place(AttributeColumns columns, @Nullable String wanted) {
        int[] used = columns.used();
        List<String> names = columns.names();
        int[] found = Arrays.stream(used)
                .filter(place -> wanted == null
                        ? used.length == 1 || HEADINGS.contains(Headings.plain(names.get(place)))
                        : names.get(place).equals(Names.composed(wanted)))
                .toArray();
        if (found.length != 1) {
            List<String> headings = Arrays.stream(used)
                    .mapToObj(place -> Notes.quoted(names.get(place)))
                    .toList();
            throw columns.table()
                    .input()
                    .fault("say with --label-column which column holds the labels: " + Notes.some(headings));
        }
        return found[0];
    }
}
