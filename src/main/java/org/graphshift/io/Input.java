package org.graphshift.io;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.graphshift.event.BadInputException;

/** One file, or one entry of an archive, that can be read more than once. */
record Input(String name, boolean isWorkbook, Bytes stored) {
    interface Bytes {
        InputStream open() throws IOException;
    }

    private static final int BUFFER_BYTES = 1 << 16;
    private static final int START_CHARS = 2048;

    /** The content, unpacked if it is gzipped. */
    InputStream bytes() throws IOException {
        InputStream in = new BufferedInputStream(stored.open(), BUFFER_BYTES);
        in.mark(2);
        boolean isGzip = in.read() == 0x1f && in.read() == 0x8b;
        in.reset();
        return isGzip ? new GZIPInputStream(in, BUFFER_BYTES) : in;
    }

    /** The content as text, in the encoding that its byte-order mark names or else the given one. */
    Reader text(Charset encoding) throws IOException {
        BOMInputStream in = BOMInputStream.builder()
                .setInputStream(bytes())
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        return new InputStreamReader(
                in, (in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : encoding).newDecoder());
    }

    /** How the text starts, less white space, which tells its format. */
    String start(Charset encoding) throws IOException {
        try (Reader text = text(encoding)) {
            char[] start = new char[START_CHARS];
            return new String(start, 0, IOUtils.read(text, start)).stripLeading();
        }
    }

    BadInputException fault(String cause) {
        return new BadInputException(name + ": " + cause);
    }

    static BadInputException unreadable(String name, IOException cause) {
        String why;
        if (cause instanceof NoSuchFileException) {
            why = "there is no such file";
        } else if (cause instanceof AccessDeniedException) {
            why = "you have no permission to read it";
        } else if (cause instanceof CharacterCodingException) {
            why = "it is not text in the expected encoding; save it as UTF-8 or xlsx,"
                    + " or name its encoding, as in --encoding windows-1252";
        } else {
            why = "it is damaged or cannot be read: "
                    + (cause instanceof EOFException ? "it ends too early" : cause.getMessage());
        }
        return new BadInputException(name + ": " + why);
    }
}
