package org.graphshift.ledger;

import java.util.Map;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import org.jspecify.annotations.Nullable;

/** Where a {@link Board} keeps reports, in the order of their keys. One thread writes; any may read. */
public interface ReportStore {
    /** A null report removes the key. */
    void put(String key, byte @Nullable [] report);

    /** The first at or after a key. */
    Map.@Nullable Entry<String, byte[]> ceiling(String key);

    /** The last at or before a key. */
    Map.@Nullable Entry<String, byte[]> floor(String key);

    /** For commands that read few reports, or none. */
    static ReportStore onHeap() {
        NavigableMap<String, byte[]> reports = new ConcurrentSkipListMap<>();
        return new ReportStore() {
            @Override
            public void put(String key, byte @Nullable [] report) {
                reports.compute(key, (unused, old) -> report);
            }

            @Override
            public Map.@Nullable Entry<String, byte[]> ceiling(String key) {
                return reports.ceilingEntry(key);
            }

            @Override
            public Map.@Nullable Entry<String, byte[]> floor(String key) {
                return reports.floorEntry(key);
            }
        };
    }
}
