package org.graphshift.ledger;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.graphshift.event.SpillFile;
import org.jspecify.annotations.Nullable;

/** Holds what goes into one job and comes out of it: on the heap while that is little, and otherwise in a file. */
final class Spool implements AutoCloseable {
    private static final int MAX_HELD_BYTES = 24 << 20;

    /** Fits in a Kafka record. */
    private static final int PART_BYTES = 512 << 10;

    private final Path folder;
    private final Semaphore heapRoom;
    private int heldBytes;
    private @Nullable SpillFile file;
    private boolean closed;

    /** Takes the bytes that it holds on the heap from a room that it shares with others. */
    Spool(Path folder, Semaphore heapRoom) {
        this.folder = folder;
        this.heapRoom = heapRoom;
    }

    Tape tape() {
        return new Tape();
    }

    /** A job that is still running then fails. */
    @Override
    public synchronized void close() {
        closed = true;
        heapRoom.release(heldBytes);
        heldBytes = 0;
        if (file != null) {
            file.close();
        }
    }

    private synchronized Supplier<byte[]> keep(byte[] bytes) {
        if (closed) {
            throw new CancellationException();
        }
        if (heldBytes + bytes.length <= MAX_HELD_BYTES && heapRoom.tryAcquire(bytes.length)) {
            heldBytes += bytes.length;
            return () -> bytes;
        }
        try {
            if (file == null) {
                file = new SpillFile(folder);
            }
            return file.store(bytes);
        } catch (UncheckedIOException e) {
            // A full disk fails this job, on whichever thread, and not the service.
            throw new CompletionException(e);
        }
    }

    /** Bytes in parts, which are added whole or written as a stream. */
    final class Tape {
        private final List<Supplier<byte[]>> parts = new ArrayList<>();
        private long bytes;

        void add(byte[] part) {
            parts.add(keep(part));
            bytes += part.length;
        }

        int parts() {
            return parts.size();
        }

        byte[] part(int index) {
            return parts.get(index).get();
        }

        long bytes() {
            return bytes;
        }

        /** Its last part is added when it is closed. */
        OutputStream writer() {
            return new ByteArrayOutputStream() {
                @Override
                public synchronized void write(byte[] from, int offset, int length) {
                    super.write(from, offset, length);
                    if (size() >= PART_BYTES) {
                        close();
                    }
                }

                @Override
                public void close() {
                    if (size() > 0) {
                        add(toByteArray());
                        reset();
                    }
                }
            };
        }

        @SuppressWarnings("JdkObsolete") // It is what SequenceInputStream takes.
        InputStream reader() {
            Iterator<Supplier<byte[]>> each = parts.iterator();
            return new SequenceInputStream(new Enumeration<InputStream>() {
                @Override
                public boolean hasMoreElements() {
                    return each.hasNext();
                }

                @Override
                public InputStream nextElement() {
                    return new ByteArrayInputStream(each.next().get());
                }
            });
        }
    }
}
