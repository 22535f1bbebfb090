package org.graphshift.io;

import java.io.IOException;
import org.graphshift.event.BadInputException;
import org.graphshift.event.Limits;
import org.jspecify.annotations.Nullable;

/** The rows of separated text. */
final class TextRows implements Rows {
    private final Lines lines;
    private final Dialect dialect;
    private long line;

    TextRows(Lines lines, Dialect dialect) {
        this.lines = lines;
        this.dialect = dialect;
    }

    @Override
    public String @Nullable [] next() throws IOException {
        String text = lines.next();
        while (text != null && dialect.isComment(text)) {
            text = lines.next();
        }
        line = lines.number();
        if (text == null) {
            return null;
        }
        try {
            return dialect.split(text);
        } catch (BadInputException e) {
            if (!hasOddQuotes(text)) {
                throw e;
            }
            return splitWithFollowingLines(text);
        }
    }

    @Override
    public long line() {
        return line;
    }

    @Override
    public void close() throws IOException {
        lines.close();
    }

    /** A failure here ends the reading, because nobody can tell how many rows the open quote has swallowed. */
    private String[] splitWithFollowingLines(String first) throws IOException {
        StringBuilder row = new StringBuilder(first);
        String next;
        do {
            next = lines.next();
            row.append('\n').append(next);
        } while (next != null && !hasOddQuotes(next) && row.length() <= Limits.MAX_RECORD_BYTES);
        try {
            return dialect.separator().split(row.toString());
        } catch (BadInputException e) {
            throw new IOException("the quote that opens in line " + line + " is never closed", e);
        }
    }

    private static boolean hasOddQuotes(String text) {
        return text.chars().filter(c -> c == '"').count() % 2 == 1;
    }
}
