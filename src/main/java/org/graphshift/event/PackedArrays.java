package org.graphshift.event;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.ToIntFunction;

/**
 * Stores an array of numbers as its length, the bytes per number, and blocks of bytes. Nearly all that is stored is such
 * arrays, and a token for each number takes several times as long, and twice the heap to read.
 */
final class PackedArrays {
    private static final int BLOCK = 8192;

    /** Copies a block between an array, from some place on, and a buffer. */
    private interface Copy<T> {
        void run(T array, int from, int count, int width, ByteBuffer bytes);
    }

    private PackedArrays() {}

    static SimpleModule module() {
        SimpleModule module = new SimpleModule();
        add(module, int[].class, PackedArrays::width, PackedArrays::put, PackedArrays::get);
        add(module, long[].class, PackedArrays::width, PackedArrays::put, PackedArrays::get);
        add(
                module,
                double[].class,
                array -> Double.BYTES,
                (array, from, count, width, bytes) -> bytes.asDoubleBuffer().put(array, from, count),
                (array, from, count, width, bytes) -> bytes.asDoubleBuffer().get(array, from, count));
        add(
                module,
                float[].class,
                array -> Float.BYTES,
                (array, from, count, width, bytes) -> bytes.asFloatBuffer().put(array, from, count),
                (array, from, count, width, bytes) -> bytes.asFloatBuffer().get(array, from, count));
        return module;
    }

    private static <T> void add(
            SimpleModule module, Class<T> type, ToIntFunction<T> widthOf, Copy<T> put, Copy<T> get) {
        module.addSerializer(type, new JsonSerializer<>() {
            @Override
            public void serialize(T array, JsonGenerator out, SerializerProvider unused) throws IOException {
                write(array, widthOf.applyAsInt(array), put, out);
            }
        });
        module.addDeserializer(type, new JsonDeserializer<T>() {
            @Override
            public T deserialize(JsonParser in, DeserializationContext unused) throws IOException {
                return read(type, get, in);
            }
        });
    }

    private static <T> void write(T array, int width, Copy<T> put, JsonGenerator out) throws IOException {
        int length = Array.getLength(array);
        byte[] block = new byte[width * Math.min(BLOCK, length)];
        out.writeStartArray();
        out.writeNumber(length);
        out.writeNumber(width);
        for (int from = 0; from < length; from += BLOCK) {
            int count = Math.min(BLOCK, length - from);
            put.run(array, from, count, width, buffer(block));
            out.writeBinary(block, 0, width * count);
        }
        out.writeEndArray();
    }

    private static <T> T read(Class<T> type, Copy<T> get, JsonParser in) throws IOException {
        int length = in.nextIntValue(-1);
        int width = in.nextIntValue(-1);
        // The first block is checked first, so that a damaged length does not claim the heap.
        byte[] block = length == 0 ? new byte[0] : block(in, width, length);
        T array = type.cast(Array.newInstance(type.getComponentType(), length));
        for (int from = 0; from < length; from += BLOCK) {
            block = from == 0 ? block : block(in, width, length - from);
            get.run(array, from, block.length / width, width, buffer(block));
        }
        if (in.nextToken() != JsonToken.END_ARRAY) {
            throw new IOException("an array is longer than it says");
        }
        return array;
    }

    private static byte[] block(JsonParser in, int width, int left) throws IOException {
        in.nextToken();
        byte[] block = in.getBinaryValue();
        if (width < 1 || left < 1 || block.length != (long) width * Math.min(BLOCK, left)) {
            throw new IOException("an array has another length than it says");
        }
        return block;
    }

    private static ByteBuffer buffer(byte[] block) {
        return ByteBuffer.wrap(block).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static int width(int[] array) {
        int bits = 0;
        for (int number : array) {
            bits |= number;
        }
        return bits >>> Character.SIZE == 0 ? Character.BYTES : Integer.BYTES;
    }

    private static int width(long[] array) {
        for (long number : array) {
            if (number != (int) number) {
                return Long.BYTES;
            }
        }
        return Integer.BYTES;
    }

    private static void put(int[] array, int from, int count, int width, ByteBuffer bytes) {
        if (width == Integer.BYTES) {
            bytes.asIntBuffer().put(array, from, count);
            return;
        }
        char[] narrow = new char[count];
        for (int i = 0; i < count; i++) {
            narrow[i] = (char) array[from + i];
        }
        bytes.asCharBuffer().put(narrow);
    }

    private static void get(int[] array, int from, int count, int width, ByteBuffer bytes) {
        if (width == Integer.BYTES) {
            bytes.asIntBuffer().get(array, from, count);
            return;
        }
        char[] narrow = new char[count];
        bytes.asCharBuffer().get(narrow);
        for (int i = 0; i < count; i++) {
            array[from + i] = narrow[i];
        }
    }

    private static void put(long[] array, int from, int count, int width, ByteBuffer bytes) {
        if (width == Long.BYTES) {
            bytes.asLongBuffer().put(array, from, count);
            return;
        }
        int[] narrow = new int[count];
        for (int i = 0; i < count; i++) {
            narrow[i] = (int) array[from + i];
        }
        bytes.asIntBuffer().put(narrow);
    }

    private static void get(long[] array, int from, int count, int width, ByteBuffer bytes) {
        if (width == Long.BYTES) {
            bytes.asLongBuffer().get(array, from, count);
            return;
        }
        int[] narrow = new int[count];
        bytes.asIntBuffer().get(narrow);
        for (int i = 0; i < count; i++) {
            array[from + i] = narrow[i];
        }
    }
}
