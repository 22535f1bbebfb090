package org.graphshift.io;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.graphshift.event.BadInputException;
import org.graphshift.event.Separator;

/**
 * A table in any format, with its first rows, from which its layout is found.
 *
 * @param kind the format, for people: "comma-separated"
 * @param top the first rows that hold anything
 * @param comment the cells of the last comment above the rows, which may be their header
 * @param isKeyed whether the first row holds the keys of JSON records, and so is certainly the header
 */
record Table(Input input, String kind, Opener opener, List<Row> top, List<String> comment, boolean isKeyed) {
    interface Opener {
        Rows open() throws IOException;
    }

    static final int TOP_ROWS = 300;
    static final int MAX_COLUMNS = 1000;

    private static final Pattern JSON_BELOW_REMARK = Pattern.compile("(#|//|```).*\\R\\s*(\\[\\s*)?\\{\\s*\"");

    static Table of(Input input, TableFormat format) {
        return of(input, format, MAX_COLUMNS);
    }

    /** With another limit on the width of text and sheets. */
    static Table of(Input input, TableFormat format, int maxColumns) {
        try {
            return input.isWorkbook()
                    ? SheetRows.table(input, format.sheet(), maxColumns)
                    : ofText(input, format, maxColumns);
        } catch (IOException e) {
            throw Input.unreadable(input.name(), e);
        }
    }

    static Table of(Input input, String kind, Opener opener, List<String> comment, boolean isKeyed, int maxColumns)
            throws IOException {
        List<Row> top = new ArrayList<>();
        BadRows faults = new BadRows(true);
        try (Rows rows = opener.open()) {
            while (top.size() < TOP_ROWS && faults.count() < TOP_ROWS) {
                try {
                    String[] cells = rows.next();
                    if (cells == null) {
                        break;
                    }
                    checkWidth(Row.width(cells), maxColumns);
                    if (Row.width(cells) > 0) {
                        top.add(Row.of(rows.line(), cells));
                    }
                } catch (BadInputException e) {
                    faults.add(input, rows.line(), e);
                }
            }
        }
        if (faults.count() > 0 && top.size() <= (isKeyed ? 1 : 0)) {
            throw new BadInputException(faults.list());
        }
        return new Table(input, kind, opener, top, comment, isKeyed);
    }

    /** Hands over each row of a body, and notes those that are malformed or that the sink refuses. */
    void forEach(Body body, BadRows badRows, Consumer<String[]> sink) {
        try (Rows rows = opener.open()) {
            while (true) {
                try {
                    String[] cells = rows.next();
                    if (cells == null) {
                        return;
                    }
                    if (rows.line() >= body.firstLine() && body.holds(cells)) {
                        sink.accept(cells);
                    }
                } catch (BadInputException e) {
                    if (rows.line() >= body.firstLine()) {
                        badRows.add(input, rows.line(), e);
                    }
                }
            }
        } catch (IOException e) {
            throw Input.unreadable(input.name(), e);
        }
    }

    /** Spreadsheets write semicolons where the comma marks decimals, and there 1.234 may be over a thousand. */
    boolean mayGroupWithPoints() {
        return kind.equals(kindOf(Separator.SEMICOLON));
    }

    private static String kindOf(Separator separator) {
        return separator.label() + "-separated";
    }

    static void checkWidth(int columns, int maxColumns) throws IOException {
        if (columns > maxColumns) {
            throw new IOException("it has over " + maxColumns + " columns");
        }
    }

    private static Table ofText(Input input, TableFormat format, int maxColumns) throws IOException {
        String start = input.start(format.encoding());
        if (start.startsWith("{") || start.matches("(?s)\\[\\s*[{\\]].*")) {
            return JsonRows.table(input, format);
        }
        if (JSON_BELOW_REMARK.matcher(start).lookingAt()) {
            throw input.fault("it is JSON but for its first line; remove that");
        }
        if (start.startsWith("<") && start.matches("(?is)<(\\?xml|!doctype|html|graphml|gexf).*")) {
            throw input.fault("it is XML or HTML, and not a table");
        }
        if (start.matches("(?is)(%%MatrixMarket|(%.*\\n)?\\*(vertices|network)\\s).*")) {
            throw input.fault("Matrix Market and Pajek files are not read; save it as an edge list, GraphML or GML");
        }
        List<String> first = new ArrayList<>();
        try (Lines lines = new Lines(input, format.encoding())) {
            for (String line = lines.next(); line != null && first.size() < TOP_ROWS; line = lines.next()) {
                first.add(line);
            }
        }
        Dialect dialect = Dialect.of(first, format.separator());
        List<String> comment = first.stream()
                .takeWhile(line -> line.isBlank() || dialect.isComment(line))
                .filter(line -> !line.isBlank())
                .reduce((above, below) -> below)
                .map(line -> Dialect.cells(
                        dialect.separator(), line.strip().substring(1).stripLeading()))
                .orElse(List.of());
        Opener opener = () -> new TextRows(new Lines(input, format.encoding()), dialect);
        return of(input, kindOf(dialect.separator()), opener, comment, false, maxColumns);
    }
}
