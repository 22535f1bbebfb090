package org.graphshift.io;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.graphshift.event.BadInputException;
import org.graphshift.event.Names;
import org.jspecify.annotations.Nullable;

/** The rows of one sheet of an xlsx workbook. Cells that are formatted as dates come out in ISO spelling. */
final class SheetRows implements Rows {
    /** Quoted text, escaped characters, colours and locales: the parts of a number format that are not fields. */
    private static final Pattern DECORATION = Pattern.compile("\"[^\"]*\"|[\\\\_*].|\\[[^]]{3,}]|general");

    /** Spreadsheets show 15 digits; further ones are noise from binary fractions. */
    private static final MathContext SHOWN_DIGITS = new MathContext(15);

    private final ReadableWorkbook workbook;
    private final Iterator<Row> rows;
    private long line;

    private SheetRows(Input input, int sheet) throws IOException {
        workbook = open(input);
        rows = workbook.getSheet(sheet).orElseThrow().openStream().iterator();
    }

    static Table table(Input input, @Nullable String name, int maxColumns) throws IOException {
        Sheet sheet;
        try (ReadableWorkbook workbook = open(input)) {
            sheet = choose(input, workbook, name);
        } catch (BadInputException e) {
            throw e;
        } catch (RuntimeException e) {
            throw damaged(e);
        }
        return Table.of(
                input,
                "sheet " + Notes.quoted(sheet.getName()),
                () -> new SheetRows(input, sheet.getIndex()),
                List.of(),
                false,
                maxColumns);
    }

    @Override
    public String @Nullable [] next() throws IOException {
        try {
            while (rows.hasNext()) {
                Row row = rows.next();
                line = Math.max(line + 1, row.getRowNum());
                String[] cells = row.stream().map(SheetRows::text).toArray(String[]::new);
                if (cells.length > 0 && !cells[0].startsWith("# ") && !cells[0].startsWith("% ")) {
                    return cells;
                }
            }
            return null;
        } catch (RuntimeException e) {
            throw damaged(e);
        }
    }

    @Override
    public long line() {
        return line;
    }

    @Override
    public void close() throws IOException {
        workbook.close();
    }

    private static ReadableWorkbook open(Input input) throws IOException {
        try (InputStream bytes = input.bytes()) {
            return new ReadableWorkbook(bytes, new ReadingOptions(true, true));
        }
    }

    /** The sheet of that name, or else the only visible one that holds a table. */
    private static Sheet choose(Input input, ReadableWorkbook workbook, @Nullable String name) throws IOException {
        List<Sheet> all = workbook.getSheets().toList();
        List<Sheet> fitting = new ArrayList<>();
        for (Sheet sheet : all) {
            if (name == null ? holdsTable(sheet) : sheet.getName().equalsIgnoreCase(name)) {
                fitting.add(sheet);
            }
        }
        if (fitting.size() == 1 || (fitting.isEmpty() && name == null)) {
            return fitting.isEmpty() ? all.get(0) : fitting.get(0);
        }
        throw input.fault("its sheets are "
                + all.stream().map(sheet -> Notes.quoted(sheet.getName())).collect(Collectors.joining(", "))
                + "; choose one with --sheet, or for nodes with --node-sheet");
    }

    private static boolean holdsTable(Sheet sheet) throws IOException {
        try (Stream<Row> rows = sheet.openStream()) {
            return sheet.getVisibility() == SheetVisibility.VISIBLE
                    && rows.limit(Table.TOP_ROWS)
                            .anyMatch(row -> row.stream()
                                            .filter(cell -> !text(cell).isEmpty())
                                            .count()
                                    > 1);
        }
    }

    private static String text(@Nullable Cell cell) {
        if (cell == null) {
            return "";
        }
        if (!(cell.getValue() instanceof BigDecimal number) || Math.abs(number.scale()) > 400) {
            return Names.trimmed(cell.getText());
        }
        String format = format(cell);
        if (format.contains("y") || format.contains("d")) {
            LocalDateTime date = cell.asDate();
            boolean isDateAlone =
                    !format.contains("h") && number.stripTrailingZeros().scale() <= 0;
            return isDateAlone ? date.toLocalDate().toString() : DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(date);
        }
        if (format.contains("h") || format.contains("s")) {
            Duration length = Duration.ofMillis(Math.round(number.doubleValue() * 86_400_000));
            return length.toDays() > 366
                    ? DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(cell.asDate())
                    : String.format(
                            Locale.ROOT,
                            "%02d:%02d:%02d.%03d",
                            length.toHours(),
                            length.toMinutesPart(),
                            length.toSecondsPart(),
                            length.toMillisPart());
        }
        String plain = (number.scale() > 0 ? number.round(SHOWN_DIGITS) : number)
                .stripTrailingZeros()
                .toPlainString();
        // The format 000 shows the id 7 as 007.
        return format.matches("0+") && plain.matches("\\d+")
                ? "0".repeat(Math.max(0, format.length() - plain.length())) + plain
                : plain;
    }

    /** A cell's number format, reduced to its fields. The built-in ones are numbered by ECMA-376, part 1, 18.8.30. */
    private static String format(Cell cell) {
        int id = Objects.requireNonNullElse(cell.getDataFormatId(), 0);
        if ((id >= 14 && id <= 17) || (id >= 27 && id <= 31) || (id >= 50 && id <= 58)) {
            return "ymd";
        }
        if ((id >= 18 && id <= 22) || (id >= 45 && id <= 47)) {
            return id == 22 ? "ymdh" : "h";
        }
        String format = cell.getDataFormatString();
        return format == null
                ? ""
                : DECORATION.matcher(format.toLowerCase(Locale.ROOT)).replaceAll("");
    }

    /** The library reports a malformed workbook with unchecked exceptions of many kinds. */
    private static IOException damaged(RuntimeException cause) {
        return new IOException("it is not a valid xlsx workbook", cause);
    }
}
