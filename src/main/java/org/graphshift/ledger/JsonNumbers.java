package org.graphshift.ledger;

import com.carrotsearch.hppc.DoubleArrayList;
import com.fasterxml.jackson.annotation.JacksonAnnotationsInside;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Marks a {@code double[]} that is null in JSON wherever it is not finite, and NaN again when it is read. */
@Retention(RetentionPolicy.RUNTIME)
@JacksonAnnotationsInside
@JsonSerialize(using = JsonNumbers.Writing.class)
@JsonDeserialize(using = JsonNumbers.Reading.class)
@interface JsonNumbers {
    final class Writing extends JsonSerializer<double[]> {
        @Override
        public void serialize(double[] values, JsonGenerator out, SerializerProvider unused) throws IOException {
            out.writeStartArray();
            for (double value : values) {
                if (value == (int) value) {
                    // Most weights are whole, and an integer is shorter and several times quicker to write.
                    out.writeNumber((int) value);
                } else if (Double.isFinite(value)) {
                    out.writeNumber(value);
                } else {
                    out.writeNull();
                }
            }
            out.writeEndArray();
        }
    }

    final class Reading extends JsonDeserializer<double[]> {
        @Override
        public double[] deserialize(JsonParser in, DeserializationContext unused) throws IOException {
            DoubleArrayList values = new DoubleArrayList(64);
            while (in.nextToken() != JsonToken.END_ARRAY) {
                values.add(in.hasToken(JsonToken.VALUE_NULL) ? Double.NaN : in.getDoubleValue());
            }
            return values.toArray();
        }
    }
}
