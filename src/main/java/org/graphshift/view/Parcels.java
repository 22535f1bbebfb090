package org.graphshift.view;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.zip.GZIPOutputStream;
import org.graphshift.monitor.Json;

/** The bulk of a report file: pieces of JSON, each compressed alone so that the page opens only those that it shows. */
final class Parcels {
    private final List<String> packed = new ArrayList<>();
    private final Map<UUID, Integer> numbers = new HashMap<>();
    private long bytes;

    /** Returns the parcel's number. Equal values share one. */
    int add(Object value) {
        byte[] json = Json.bytes(value);
        return numbers.computeIfAbsent(UUID.nameUUIDFromBytes(json), unused -> {
            packed.add(Base64.getEncoder().encodeToString(gzip(json)));
            bytes += packed.get(packed.size() - 1).length();
            return packed.size() - 1;
        });
    }

    List<String> all() {
        return packed;
    }

    /** Their size in the file. */
    long bytes() {
        return bytes;
    }

    private static byte[] gzip(byte[] json) {
        ByteArrayOutputStream buffer = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(buffer)) {
            out.write(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return buffer.toByteArray();
    }
}
