package org.graphshift.io;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.graphshift.event.BadInputException;

/**
 * The part of a table that holds data.
 *
 * @param header the headings; empty if there are none
 * @param sample the first rows of data
 * @param titleRows how many rows above the header, or above the data, are left out
 */
record Body(List<String> header, long firstLine, int width, List<Row> sample, int titleRows) {
    /** The rows after the header at an index of the table's top. */
    static Body below(Table table, int headerIndex) {
        Row header = table.top().get(headerIndex);
        List<Row> sample = table.top().stream()
                .skip(headerIndex + 1L)
                .filter(row -> table.isKeyed() || !row.cells().equals(header.cells()))
                .toList();
        List<String> headings = new ArrayList<>(header.cells());
        if (usualWidth(sample) == header.width() + 1 && areNumbered(sample)) {
            // R writes no heading over its row names.
            headings.add(0, "");
        }
        return new Body(headings, header.line() + 1, headings.size(), sample, headerIndex);
    }

    /** The rows from an index of the table's top on, under the given headings or none. */
    static Body from(Table table, int firstIndex, List<String> header) {
        List<Row> sample = table.top().subList(firstIndex, table.top().size());
        // With no title, a malformed first line is a bad row and must not be passed over.
        long firstLine = firstIndex == 0 ? 1 : table.top().get(firstIndex - 1).line() + 1;
        return new Body(header, firstLine, Math.max(header.size(), usualWidth(sample)), sample, firstIndex);
    }

    static int usualWidth(List<Row> rows) {
        return Cells.commonest(rows.stream().map(Row::width).toList());
    }

    Body withWidthOf(int columns) {
        return new Body(header, firstLine, Math.max(width, columns), sample, titleRows);
    }

    String heading(int column) {
        return column < header.size() ? header.get(column) : "";
    }

    /** The sample's cells in a column, less the empty ones. */
    List<String> column(int column) {
        List<String> cells = new ArrayList<>();
        for (Row row : sample) {
            if (!row.cell(column).isEmpty()) {
                cells.add(row.cell(column));
            }
        }
        return cells;
    }

    /** The share of the distinct values of two columns that both have. */
    double overlap(int first, int second) {
        Set<String> either = new HashSet<>(column(first));
        Set<String> others = new HashSet<>(column(second));
        int separately = either.size() + others.size();
        either.addAll(others);
        return either.isEmpty() ? 0 : (double) (separately - either.size()) / either.size();
    }

    /** Whether cells are data: not blank, and not the header again, as where files have been joined. */
    boolean holds(String[] cells) {
        int filled = Row.width(cells);
        if (filled > width) {
            throw new BadInputException("the row has " + filled + " cells, and the table " + width + " columns");
        }
        boolean isHeader = filled == header.size();
        for (int column = 0; isHeader && column < filled; column++) {
            isHeader = header.get(column).equals(cells[column]);
        }
        return filled > 0 && !isHeader;
    }

    private static boolean areNumbered(List<Row> rows) {
        return IntStream.range(0, rows.size())
                .allMatch(row -> rows.get(row).cell(0).equals(Integer.toString(row + 1)));
    }
}
