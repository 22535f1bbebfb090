package org.graphshift.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Rows of text in aligned columns. A heading that starts with {@code >} aligns its column to the right. */
final class Table {
    private final List<String> headings;
    private final List<List<String>> rows = new ArrayList<>();

    Table(String... headings) {
        this.headings = List.of(headings);
        row(Arrays.stream(headings)
                .map(heading -> heading.replaceFirst("^>", ""))
                .toArray(String[]::new));
    }

    void row(String... cells) {
        rows.add(Arrays.stream(cells).map(Text::printable).toList());
    }

    void print(PrintWriter out) {
        int[] widths = new int[headings.size()];
        rows.forEach(row -> Arrays.setAll(
                widths, column -> Math.max(widths[column], row.get(column).length())));
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < widths.length; column++) {
                String padding = " ".repeat(widths[column] - row.get(column).length());
                line.append(
                        headings.get(column).startsWith(">") ? padding + row.get(column) : row.get(column) + padding);
                line.append("  ");
            }
            out.println(line.toString().stripTrailing());
        }
    }
}
