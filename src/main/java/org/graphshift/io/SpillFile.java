package org.graphshift.io;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.function.Supplier;
import org.graphshift.event.EventBatch;
import org.graphshift.event.StoredFormat;

/** Batches on disk, in a file that only its owner can read and that does not outlive the process. */
final class SpillFile implements AutoCloseable {
    private static final StoredFormat<EventBatch> FORMAT = new StoredFormat<>(EventBatch.class, 1);

    private final FileChannel file;

    SpillFile() {
        try {
            file = FileChannel.open(Files.createTempFile("graphshift-", ".spool"), READ, WRITE, DELETE_ON_CLOSE);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Writes a batch, and returns how to read it back. */
    Supplier<EventBatch> store(EventBatch batch) {
        ByteBuffer bytes = ByteBuffer.wrap(FORMAT.write(batch));
        int length = bytes.remaining();
        try {
            long position = file.position();
            while (bytes.hasRemaining()) {
                file.write(bytes);
            }
            return () -> load(position, length);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    @Override
    public void close() {
        try {
            file.close();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private EventBatch load(long position, int length) {
        byte[] bytes = new byte[length];
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        try {
            while (buffer.hasRemaining()) {
                if (file.read(buffer, position + buffer.position()) < 0) {
                    throw new EOFException();
                }
            }
        } catch (IOException e) {
            throw failure(e);
        }
        return FORMAT.read(bytes);
    }

    private static UncheckedIOException failure(IOException cause) {
        return new UncheckedIOException(
                "cannot keep events in a temporary file in " + System.getProperty("java.io.tmpdir"), cause);
    }
}
