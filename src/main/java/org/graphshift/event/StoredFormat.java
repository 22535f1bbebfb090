package org.graphshift.event;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.dataformat.cbor.databind.CBORMapper;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;

/** How a record type is stored: one byte of version, then its components as CBOR. */
public record StoredFormat<T>(Class<T> type, int version) {
    private static final ObjectMapper CBOR = CBORMapper.builder()
            .addModule(new JavaTimeModule())
            .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
            .disable(DeserializationFeature.ADJUST_DATES_TO_CONTEXT_TIME_ZONE)
            .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
            .build();

    public byte[] write(T value) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.write(version);
        try {
            CBOR.writerFor(type).writeValue(bytes, value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Reads a value, or throws {@link IllegalStateException} if it has another version. */
    public T read(byte[] bytes) {
        if (bytes[0] != version) {
            throw new IllegalStateException("stored " + type.getSimpleName() + " has format version " + bytes[0]
                    + ", and this graphshift reads version " + version + ": run the release that wrote it");
        }
        try {
            return CBOR.readValue(bytes, 1, bytes.length - 1, type);
        } catch (IOException e) {
            throw new UncheckedIOException("stored " + type.getSimpleName() + " is damaged", e);
        }
    }
}
