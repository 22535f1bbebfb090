package org.graphshift.io;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.graphshift.event.Field;

/** Finds where the contacts in a table start: below a title, and below a header if there is one. */
final class HeaderSearch {
    static final int MAX_TITLE_ROWS = 30;

    /** With fewer rows than this, a first row that looks different from the rest proves nothing. */
    private static final int ROWS_FOR_A_PATTERN = 5;

    private HeaderSearch() {}

    static Body body(Table table, TableFormat format) {
        List<Row> top = table.top();
        Boolean hasHeader = format.hasHeader();
        if (table.isKeyed()) {
            return Body.below(table, 0);
        }
        int usual = Body.usualWidth(top);
        int firstFull = firstFull(top);
        if (hasHeader == null || hasHeader) {
            for (int index = 0; index < Math.min(top.size(), MAX_TITLE_ROWS); index++) {
                if (isKnownHeader(top, index, index <= firstFull, format)) {
                    return Body.below(table, index);
                }
            }
            if (table.comment().size() == usual
                    && Headings.hasEnds(Headings.places(table.comment(), format.fields()))) {
                return Body.from(table, 0, table.comment());
            }
            if (hasHeader != null || standsOut(top.get(firstFull), top.subList(firstFull + 1, top.size()))) {
                return Body.below(table, firstFull);
            }
        }
        int first = 0;
        while (first < firstFull && isTitle(top.get(first), top.subList(firstFull, top.size()))) {
            first++;
        }
        return Body.from(table, first, List.of());
    }

    /** The index of the first row that is as wide as most, and so is no title. */
    static int firstFull(List<Row> top) {
        int usual = Body.usualWidth(top);
        return IntStream.range(0, top.size())
                .filter(index -> top.get(index).width() >= usual)
                .findFirst()
                .orElse(0);
    }

    private static boolean isKnownHeader(List<Row> top, int index, boolean isFirst, TableFormat format) {
        Row row = top.get(index);
        if (row.cells().stream().anyMatch(Cells::isValue)) {
            return false;
        }
        Map<Field, Integer> places = Headings.places(row.cells(), format.fields());
        if (!Headings.hasEnds(places)) {
            return false;
        }
        String source = row.cell(places.getOrDefault(Field.SOURCE, 0));
        String target = row.cell(places.getOrDefault(Field.TARGET, 0));
        // Nodes may be called u and v, or node1 and node2. Then their like is found in other rows.
        String stem = source.replaceFirst("\\d$", "");
        Set<String> others = cellsOfOtherRows(row, top);
        boolean areIds = others.contains(source)
                || others.contains(target)
                || (source.length() == 1 && !isFirst)
                || (!stem.equals(source) && others.stream().anyMatch(cell -> cell.startsWith(stem)));
        boolean namesMore = places.size() > 2 || source.equalsIgnoreCase(Field.SOURCE.label());
        return namesMore || !areIds;
    }

    /** Whether a row of unknown words differs from the rows below it as only a header does. */
    private static boolean standsOut(Row row, List<Row> below) {
        Set<String> others = cellsOfOtherRows(row, below);
        if (row.cells().stream().anyMatch(cell -> Cells.isValue(cell) || others.contains(cell))) {
            return false;
        }
        Body rest = new Body(List.of(), 0, 0, below, 0);
        if (IntStream.range(0, row.width()).anyMatch(column -> Cells.mostly(rest.column(column), Cells::isValue))) {
            return true;
        }
        List<String> shapes = row.cells().stream().map(HeaderSearch::shape).toList();
        return below.size() >= ROWS_FOR_A_PATTERN
                && others.stream().map(HeaderSearch::shape).noneMatch(shapes::contains);
    }

    /** A short row is a title unless it has something of the data, as a row that was cut off would. */
    private static boolean isTitle(Row row, List<Row> data) {
        return !Cells.isValue(row.cell(0)) && !cellsOfOtherRows(row, data).contains(row.cell(0));
    }

    private static Set<String> cellsOfOtherRows(Row row, List<Row> rows) {
        Set<String> cells = new HashSet<>();
        rows.stream().filter(other -> !other.cells().equals(row.cells())).forEach(other -> cells.addAll(other.cells()));
        cells.remove("");
        return cells;
    }

    /** A text's runs of letters and digits: YAL001C and n7b both have the shape a9a. */
    private static String shape(String cell) {
        StringBuilder shape = new StringBuilder(" ");
        for (int i = 0; i < cell.length(); i++) {
            char kind = Character.isDigit(cell.charAt(i)) ? '9' : 'a';
            if (shape.charAt(shape.length() - 1) != kind) {
                shape.append(kind);
            }
        }
        return shape.toString();
    }
}
