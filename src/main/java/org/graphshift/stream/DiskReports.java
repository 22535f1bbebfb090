package org.graphshift.stream;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.function.BiConsumer;
import org.graphshift.event.ServiceException;
import org.graphshift.ledger.ReportStore;
import org.jspecify.annotations.Nullable;
import org.rocksdb.CompressionType;
import org.rocksdb.InfoLogLevel;
import org.rocksdb.Options;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksDBException;
import org.rocksdb.RocksIterator;
import org.rocksdb.WriteOptions;

/** Reports in a local RocksDB. It is only a copy of the shifts topic, so it starts empty, and goes when it is closed. */
public final class DiskReports implements ReportStore, AutoCloseable {
    private static final long BUFFER_BYTES = 4 << 20;

    static {
        RocksDB.loadLibrary();
    }

    private final String folder;
    private final Options options = new Options();
    private final WriteOptions unlogged = new WriteOptions();
    private final RocksDB db;

    public DiskReports(Path folder) {
        this.folder = folder.toString();
        options.setCreateIfMissing(true)
                .setWriteBufferSize(BUFFER_BYTES)
                .setCompressionType(CompressionType.LZ4_COMPRESSION)
                .setInfoLogLevel(InfoLogLevel.ERROR_LEVEL)
                // So that erased reports leave the files too.
                .setPeriodicCompactionSeconds(Duration.ofDays(1).toSeconds());
        unlogged.setDisableWAL(true);
        try {
            RocksDB.destroyDB(this.folder, options);
            db = RocksDB.open(options, this.folder);
        } catch (RocksDBException e) {
            throw failure(e);
        }
    }

    @Override
    public synchronized void put(String key, byte @Nullable [] report) {
        try {
            if (report == null) {
                open().delete(unlogged, bytes(key));
            } else {
                open().put(unlogged, bytes(key), report);
            }
        } catch (RocksDBException e) {
            throw failure(e);
        }
    }

    @Override
    public Map.@Nullable Entry<String, byte[]> ceiling(String key) {
        return find(key, RocksIterator::seek);
    }

    @Override
    public Map.@Nullable Entry<String, byte[]> floor(String key) {
        return find(key, RocksIterator::seekForPrev);
    }

    @Override
    public synchronized void close() {
        try (options;
                unlogged) {
            db.close();
            if (Files.exists(Path.of(folder))) {
                RocksDB.destroyDB(folder, options);
            }
        } catch (RocksDBException e) {
            throw failure(e);
        }
    }

    private synchronized Map.@Nullable Entry<String, byte[]> find(String key, BiConsumer<RocksIterator, byte[]> seek) {
        try (RocksIterator found = open().newIterator()) {
            seek.accept(found, bytes(key));
            found.status();
            return found.isValid() ? Map.entry(new String(found.key(), StandardCharsets.UTF_8), found.value()) : null;
        } catch (RocksDBException e) {
            throw failure(e);
        }
    }

    /** A request may still be under way when the service stops, and a closed database would crash the process. */
    private RocksDB open() {
        if (!db.isOwningHandle()) {
            throw new ServiceException("the service is stopping");
        }
        return db;
    }

    private ServiceException failure(RocksDBException cause) {
        return new ServiceException("cannot keep the reports in " + folder + ": " + cause.getMessage(), cause);
    }

    private static byte[] bytes(String key) {
        return key.getBytes(StandardCharsets.UTF_8);
    }
}
