package org.graphshift.event;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** What divides the cells of a line, the least likely to occur by chance first. */
public enum Separator {
    TAB('\t'),
    SEMICOLON(';'),
    COMMA(','),
    PIPE('|'),
    /** Any run of spaces and tabs. */
    SPACE(' ');

    private final char mark;

    Separator(char mark) {
        this.mark = mark;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean occursIn(String line) {
        return line.indexOf(mark) >= 0;
    }

    /** The cells, without their quotes and the white space around them. */
    public String[] split(String line) {
        String text = this == SPACE ? line.replace('\t', ' ') : line;
        if (text.indexOf('"') >= 0) {
            return new QuotedCells(this).read(text);
        }
        // Lines without quotes are nearly all, and starting a CSV parser on each would take longer than this.
        String[] cells = new String[4];
        int size = 0;
        for (int start = 0; start <= text.length(); ) {
            int found = text.indexOf(mark, start);
            int end = found < 0 ? text.length() : found;
            if (end > start || this != SPACE) {
                cells = size < cells.length ? cells : Arrays.copyOf(cells, 2 * size);
                cells[size++] = Names.trimmed(text.substring(start, end));
            }
            start = end + 1;
        }
        return size == cells.length ? cells : Arrays.copyOf(cells, size);
    }

    private static final class QuotedCells extends AbstractBaseCsvCallbackHandler<String[]> {
        private final Separator separator;
        private final List<String> cells = new ArrayList<>();

        QuotedCells(Separator separator) {
            this.separator = separator;
        }

        String[] read(String line) {
            boolean isPadded = separator.mark > ' ' && (line.contains(" \"") || line.contains("\" "));
            try {
                return CsvReader.builder()
                        .fieldSeparator(separator.mark)
                        .allowUnclosedQuote(false)
                        .trimWhitespacesAroundQuotes(isPadded)
                        .ofSingleCsvRecord(this, line);
            } catch (CsvParseException e) {
                throw new BadInputException("a quoted cell is not closed, or has text after its closing quote");
            }
        }

        @Override
        protected void handleField(int index, char[] buffer, int offset, int length, boolean quoted) {
            if (length > 0 || quoted || separator != SPACE) {
                cells.add(Names.trimmed(new String(buffer, offset, length)));
            }
        }

        @Override
        protected String[] buildRecord() {
            return cells.toArray(String[]::new);
        }
    }
}
