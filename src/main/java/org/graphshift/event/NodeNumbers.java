package org.graphshift.event;

import com.carrotsearch.hppc.LongIntHashMap;
import com.carrotsearch.hppc.ObjectIntHashMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;

/**
 * Numbers ids from 0 in the order in which they first come, and is the set of those ids. Most ids are short, and are
 * looked up as one packed number: in a large network, fetching a stored string to compare it is the slow part.
 */
public final class NodeNumbers extends AbstractSet<String> {
    private static final int BITS_PER_CHAR = 7;
    private static final int MAX_PACKED_CHARS = (Long.SIZE - 1) / BITS_PER_CHAR;
    private static final int ABSENT = -1;

    private final LongIntHashMap ofShort = new LongIntHashMap();
    private final ObjectIntHashMap<String> ofOthers = new ObjectIntHashMap<>();
    private final List<String> ids = new ArrayList<>();

    /** An id's number; a new id gets the next. */
    public int number(String id) {
        long packed = packed(id);
        int number = find(id, packed);
        if (number != ABSENT) {
            return number;
        }
        if (packed == ABSENT) {
            ofOthers.put(id, ids.size());
        } else {
            ofShort.put(packed, ids.size());
        }
        ids.add(id);
        return ids.size() - 1;
    }

    public String id(int number) {
        return ids.get(number);
    }

    @Override
    public boolean contains(Object other) {
        return other instanceof String id && find(id, packed(id)) != ABSENT;
    }

    /** In the order of their numbers. */
    @Override
    public Iterator<String> iterator() {
        return Collections.unmodifiableList(ids).iterator();
    }

    @Override
    public int size() {
        return ids.size();
    }

    private int find(String id, long packed) {
        return packed == ABSENT ? ofOthers.getOrDefault(id, ABSENT) : ofShort.getOrDefault(packed, ABSENT);
    }

    /** A short ASCII id as digits to base 128. None of them is 0, so no two ids give the same number. */
    private static long packed(String id) {
        if (id.length() > MAX_PACKED_CHARS) {
            return ABSENT;
        }
        long packed = 0;
        for (int i = 0; i < id.length(); i++) {
            char next = id.charAt(i);
            if (next == 0 || next >= 1 << BITS_PER_CHAR) {
                return ABSENT;
            }
            packed = packed << BITS_PER_CHAR | next;
        }
        return packed;
    }
}
