package org.graphshift.ledger;

import java.util.List;
import java.util.Objects;
import org.graphshift.event.StoredFormat;
import org.jspecify.annotations.Nullable;

/** The values of one type under one prefix of a {@link Shelf}. Ids are anything with a stable text form. */
record ShelfSection<T>(Shelf shelf, String prefix, StoredFormat<T> format) {

    @Nullable
    T find(Object id) {
        byte[] bytes = findBytes(id);
        return bytes == null ? null : format.read(bytes);
    }

    byte @Nullable [] findBytes(Object id) {
        return shelf.get(prefix + id);
    }

    T get(Object id) {
        return format.read(bytes(id));
    }

    byte[] bytes(Object id) {
        return Objects.requireNonNull(findBytes(id), "a stored value is missing");
    }

    void put(Object id, T value) {
        putBytes(id, format.write(value));
    }

    void putBytes(Object id, byte[] bytes) {
        shelf.put(prefix + id, bytes);
    }

    void delete(Object id) {
        shelf.delete(prefix + id);
    }

    List<String> ids() {
        return ids(Integer.MAX_VALUE);
    }

    List<String> ids(int limit) {
        return shelf.keys(prefix, limit).stream()
                .map(key -> key.substring(prefix.length()))
                .toList();
    }

    List<T> values() {
        return ids().stream().map(this::get).toList();
    }

    void clear() {
        ids().forEach(this::delete);
    }

    ShelfSection<T> under(Object section) {
        return new ShelfSection<>(shelf, prefix + section + "/", format);
    }
}
