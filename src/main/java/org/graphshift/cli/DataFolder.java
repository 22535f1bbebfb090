package org.graphshift.cli;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.UUID;
import org.graphshift.event.ServiceException;

/** The folder of one instance, locked while it runs. What is inside is for its owner's eyes only. */
final class DataFolder implements AutoCloseable {
    private final Path root;
    private final FileChannel lock;
    private final String instanceId;

    DataFolder(Path root) {
        this.root = root.toAbsolutePath();
        try {
            Files.createDirectories(root);
            lock = FileChannel.open(root.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (lock.tryLock() == null) {
                lock.close();
                throw new ServiceException("the data directory " + this.root
                        + " is locked by another graphshift; give each its own --data-dir");
            }
            restrict(broker());
            restrict(state());
            Path id = root.resolve("instance-id");
            if (!Files.exists(id) || Files.size(id) == 0) {
                Files.writeString(id, UUID.randomUUID().toString());
            }
            instanceId = Files.readString(id).strip();
        } catch (AccessDeniedException e) {
            throw new ServiceException("no permission to write " + e.getFile() + "; choose another --data-dir", e);
        } catch (FileAlreadyExistsException e) {
            throw new ServiceException(e.getFile() + " is not a directory; choose another --data-dir", e);
        } catch (IOException e) {
            throw new ServiceException(
                    "cannot use the data directory " + this.root + ": " + e + "; choose another --data-dir", e);
        }
    }

    /** Open files outlive their folder, so its loss would otherwise show only much later. */
    void checkPresent() {
        if (Files.notExists(state())) {
            throw new ServiceException(
                    state() + " was deleted while in use; start again, and it is rebuilt from Kafka");
        }
    }

    Path root() {
        return root;
    }

    Path broker() {
        return root.resolve("broker");
    }

    Path state() {
        return root.resolve("state");
    }

    String instanceId() {
        return instanceId;
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }

    private static void restrict(Path folder) throws IOException {
        PosixFileAttributeView posix =
                Files.getFileAttributeView(Files.createDirectories(folder), PosixFileAttributeView.class);
        if (posix != null) {
            posix.setPermissions(PosixFilePermissions.fromString("rwx------"));
        }
    }
}
