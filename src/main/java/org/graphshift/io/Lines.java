package org.graphshift.io;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.FilterReader;
import java.io.IOException;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** The numbered lines of a text, with a limit on their length so that a file without line ends cannot fill memory. */
final class Lines implements Closeable {
    static final int MAX_CHARS = 1 << 18;

    private static final int BUFFER_CHARS = 1 << 15;

    private final BufferedReader reader;
    private long number;
    private int charsSinceLine;

    Lines(Input input, Charset encoding) throws IOException {
        FilterReader limited = new FilterReader(input.text(encoding)) {
            @Override
            public int read(char[] buffer, int offset, int length) throws IOException {
                if (charsSinceLine > MAX_CHARS) {
                    throw new IOException(
                            "line " + (number + 1) + " is over the limit of " + MAX_CHARS + " characters");
                }
                int count = in.read(buffer, offset, length);
                charsSinceLine += count;
                return count;
            }
        };
        reader = new BufferedReader(limited, BUFFER_CHARS);
    }

    @Nullable
    String next() throws IOException {
        String line = reader.readLine();
        charsSinceLine = 0;
        number++;
        return line;
    }

    /** The number of the latest line, from 1. */
    long number() {
        return number;
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
