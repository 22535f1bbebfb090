package org.graphshift.event;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;

/** Bytes on disk, in a file that only its owner can read and that does not outlive the process. */
public final class SpillFile implements AutoCloseable {
    private final Path folder;

    private final FileChannel file;

    public SpillFile(Path folder) {
        this.folder = folder;
        try {
            file = FileChannel.open(
                    Files.createTempFile(folder, "graphshift-", ".spool"), READ, WRITE, DELETE_ON_CLOSE);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Writes some, and returns how to read them back. */
    public Supplier<byte[]> store(byte[] content) {
        ByteBuffer bytes = ByteBuffer.wrap(content);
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

    private byte[] load(long position, int length) {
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
        return bytes;
    }

    private UncheckedIOException failure(IOException cause) {
        return new UncheckedIOException("cannot keep events in a temporary file in " + folder, cause);
    }
}
