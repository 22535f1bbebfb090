package org.graphshift.event;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.time.Instant;

/** Writes events as the JSON of the edges topic, which {@link RecordFormat#DEFAULT} reads back. */
public final class EventJson {
    interface Fields {
        void writeTo(JsonGenerator json) throws IOException;
    }

    private EventJson() {}

    public static byte[] write(EdgeEvent event) {
        return object(json -> {
            json.writeStringField(
                    "time", Instant.ofEpochMilli(event.timeMillis()).toString());
            json.writeStringField("source", event.source());
            json.writeStringField("target", event.target());
            if (event.durationMillis() > 0) {
                json.writeNumberField("duration", BigDecimal.valueOf(event.durationMillis(), 3));
            }
            if (event.weight() != EventAssembler.impliedWeight(event.durationMillis())) {
                json.writeNumberField("weight", event.weight());
            }
            if (!event.network().equals(EdgeEvent.DEFAULT_NETWORK)) {
                json.writeStringField("network", event.network());
            }
        });
    }

    static byte[] object(Fields fields) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(128);
        try (JsonGenerator json = JsonFields.JSON.createGenerator(bytes)) {
            json.writeStartObject();
            fields.writeTo(json);
            json.writeEndObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
