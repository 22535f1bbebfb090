package org.graphshift.measure;

import java.util.Arrays;

/** A four-way heap of nodes whose distances can be lowered in place. Library heaps allocate an object per entry. */
public final class NearestFirst {
    private static final int ABSENT = -1;

    private final int[] nodes;
    private final double[] keys;
    private final int[] slots;
    private int size;

    public NearestFirst(int nodeCount) {
        nodes = new int[nodeCount];
        keys = new double[nodeCount];
        slots = new int[nodeCount];
        Arrays.fill(slots, ABSENT);
    }

    boolean isEmpty() {
        return size == 0;
    }

    boolean contains(int node) {
        return slots[node] != ABSENT;
    }

    /** Adds a node, or lowers its distance. */
    public void offer(int node, double distance) {
        int slot = contains(node) ? slots[node] : size++;
        while (slot > 0 && keys[(slot - 1) / 4] > distance) {
            int parent = (slot - 1) / 4;
            put(slot, nodes[parent], keys[parent]);
            slot = parent;
        }
        put(slot, node, distance);
    }

    public int poll() {
        int nearest = nodes[0];
        size--;
        int slot = 0;
        for (int first = 1; first < size; first = 4 * slot + 1) {
            int least = first;
            for (int child = first + 1; child < Math.min(first + 4, size); child++) {
                least = keys[child] < keys[least] ? child : least;
            }
            if (keys[least] >= keys[size]) {
                break;
            }
            put(slot, nodes[least], keys[least]);
            slot = least;
        }
        put(slot, nodes[size], keys[size]);
        slots[nearest] = ABSENT;
        return nearest;
    }

    private void put(int slot, int node, double key) {
        nodes[slot] = node;
        keys[slot] = key;
        slots[node] = slot;
    }
}
