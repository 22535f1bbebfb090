package org.graphshift.event;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.dataformat.cbor.databind.CBORMapper;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;

/** How a record type is stored: one byte of version, then its components as CBOR. */
public record StoredFormat<T>(Class<T> type, int version) {
    private static final ObjectMapper CBOR = CBORMapper.builder()
            .addModule(new JavaTimeModule())
            .addModule(PackedArrays.module())
            .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
            .disable(DeserializationFeature.ADJUST_DATES_TO_CONTEXT_TIME_ZONE)
            .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
            .build();

    public byte[] write(T value) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        write(value, bytes);
        return bytes.toByteArray();
    }

    /** Writes a value, and closes the stream. */
    public void write(T value, OutputStream out) {
        try {
            out.write(version);
            CBOR.writerFor(type).writeValue(out, value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads a value, or throws {@link IllegalStateException} if it has another version. */
    public T read(byte[] bytes) {
        checkVersion(bytes[0]);
        try {
            return CBOR.readValue(bytes, 1, bytes.length - 1, type);
        } catch (IOException e) {
            throw damaged(e);
        }
    }

    /** The same for a value that is too large to hold twice. */
    public T read(InputStream in) {
        try {
            checkVersion(in.read());
            return CBOR.readValue(in, type);
        } catch (IOException e) {
            throw damaged(e);
        }
    }

    private void checkVersion(int found) {
        if (found != version) {
            throw new IllegalStateException("stored " + type.getSimpleName() + " has format version " + found
                    + ", and this graphshift reads version " + version + ": run the release that wrote it");
        }
    }

    private UncheckedIOException damaged(IOException cause) {
        return new UncheckedIOException("stored " + type.getSimpleName() + " is damaged", cause);
    }
}
