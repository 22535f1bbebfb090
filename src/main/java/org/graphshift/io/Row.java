package org.graphshift.io;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** A row from the top of a table, without the empty cells at its end. */
record Row(long line, List<String> cells) {
    static Row of(long line, String[] cells) {
        return new Row(
                line,
                Arrays.stream(cells, 0, width(cells))
                        .map(cell -> Objects.requireNonNullElse(cell, ""))
                        .toList());
    }

    /** How many cells there are up to the last one that holds something. */
    static int width(String[] cells) {
        int width = cells.length;
        while (width > 0 && (cells[width - 1] == null || cells[width - 1].isEmpty())) {
            width--;
        }
        return width;
    }

    int width() {
        return cells.size();
    }

    /** A cell's text, which is empty if the row has no such cell. */
    static String cell(String[] cells, int column) {
        return column < cells.length ? Objects.requireNonNullElse(cells[column], "") : "";
    }

    String cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }
}
