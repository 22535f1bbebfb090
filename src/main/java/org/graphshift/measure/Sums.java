package org.graphshift.measure;

/** Running sums under a few of many small keys, which are listed and cleared in time that follows the few. */
public final class Sums {
    private final double[] sums;
    private final boolean[] used;
    private final int[] keys;
    private int size;

    /** For keys from 0 to below {@code bound}. */
    public Sums(int bound) {
        sums = new double[bound];
        used = new boolean[bound];
        keys = new int[bound];
    }

    public void add(int key, double amount) {
        if (!used[key]) {
            used[key] = true;
            keys[size++] = key;
        }
        sums[key] += amount;
    }

    public double of(int key) {
        return sums[key];
    }

    /** How many keys are in use. */
    public int size() {
        return size;
    }

    /** The keys in use, in the order of their first use. */
    public int key(int index) {
        return keys[index];
    }

    public void clear() {
        for (int i = 0; i < size; i++) {
            sums[keys[i]] = 0;
            used[keys[i]] = false;
        }
        size = 0;
    }
}
