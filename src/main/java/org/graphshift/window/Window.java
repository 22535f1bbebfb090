package org.graphshift.window;

/** The instants from {@code startMillis}, inclusive, to {@code endMillis}, exclusive, since the epoch. */
public record Window(long startMillis, long endMillis) {
    public boolean contains(long timeMillis) {
        return timeMillis >= startMillis && timeMillis < endMillis;
    }

    public long lengthMillis() {
        return endMillis - startMillis;
    }
}
