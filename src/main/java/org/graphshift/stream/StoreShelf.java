package org.graphshift.stream;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.streams.state.KeyValueIterator;
import org.apache.kafka.streams.state.KeyValueStore;
import org.graphshift.ledger.Shelf;
import org.jspecify.annotations.Nullable;

/**
 * A shelf in a Kafka Streams store. A changelog record holds at most 1 MB, so a value is cut into parts: its key holds
 * the number of parts, and each part has a key of its own, out of the way of prefix scans.
 */
record StoreShelf(KeyValueStore<String, byte[]> store) implements Shelf {
    private static final int PART_BYTES = 800_000;

    /** A value this small follows the count directly, which is then 0. */
    private static final int INLINE_BYTES = 4096;

    @Override
    public byte @Nullable [] get(String key) {
        byte[] head = store.get(key);
        if (head == null) {
            return null;
        }
        ByteArrayOutputStream value = new ByteArrayOutputStream();
        value.write(head, Integer.BYTES, head.length - Integer.BYTES);
        for (int part = 0; part < parts(head); part++) {
            value.writeBytes(Objects.requireNonNull(store.get(partKey(key, part)), "a stored value lacks a part"));
        }
        return value.toByteArray();
    }

    @Override
    public void put(String key, byte[] value) {
        int parts = value.length <= INLINE_BYTES ? 0 : (value.length - 1) / PART_BYTES + 1;
        deleteParts(key, parts);
        for (int part = 0; part < parts; part++) {
            int from = part * PART_BYTES;
            store.put(partKey(key, part), Arrays.copyOfRange(value, from, Math.min(value.length, from + PART_BYTES)));
        }
        byte[] inline = parts == 0 ? value : new byte[0];
        store.put(
                key,
                ByteBuffer.allocate(Integer.BYTES + inline.length)
                        .putInt(parts)
                        .put(inline)
                        .array());
    }

    @Override
    public void delete(String key) {
        deleteParts(key, 0);
        store.delete(key);
    }

    @Override
    public List<String> keys(String prefix, int limit) {
        List<String> keys = new ArrayList<>();
        try (StringSerializer serializer = new StringSerializer();
                KeyValueIterator<String, byte[]> found = store.prefixScan(prefix, serializer)) {
            while (keys.size() < limit && found.hasNext()) {
                keys.add(found.next().key);
            }
        }
        return keys;
    }

    private void deleteParts(String key, int from) {
        byte[] head = store.get(key);
        for (int part = from; head != null && part < parts(head); part++) {
            // Unlike delete, this does not read the value first.
            store.put(partKey(key, part), null);
        }
    }

    private static int parts(byte[] head) {
        return ByteBuffer.wrap(head).getInt();
    }

    private static String partKey(String key, int part) {
        return "part/" + part + "/" + key;
    }
}
