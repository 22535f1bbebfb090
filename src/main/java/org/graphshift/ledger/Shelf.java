package org.graphshift.ledger;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Durable values of any size by key. Writes take effect together with the publications made alongside them. */
public interface Shelf {
    byte @Nullable [] get(String key);

    void put(String key, byte[] value);

    void delete(String key);

    /** The first keys that start with a prefix. */
    List<String> keys(String prefix, int limit);
}
