package org.graphshift.ledger;

import java.time.OffsetDateTime;
import java.util.Locale;

/** A window needs more heap than its analysis may take. Nothing has been lost. */
public final class TooLarge extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final long MEGABYTE = 1 << 20;

    private final long leastBytes;
    private final boolean foreseen;

    /**
     * Says which window it is, and what to do.
     *
     * @param size of the window, in words
     * @param leastBytes what it needs for certain
     * @param lackingBytes about how much more heap there would have to be
     * @param foreseen whether its size showed it, rather than the heap running out
     */
    TooLarge(OffsetDateTime start, String size, long leastBytes, long lackingBytes, boolean foreseen) {
        super(message(start, size, lackingBytes), null, false, false);
        this.leastBytes = leastBytes;
        this.foreseen = foreseen;
    }

    boolean isForeseen() {
        return foreseen;
    }

    long leastBytes() {
        return leastBytes;
    }

    private static String message(OffsetDateTime start, String size, long lackingBytes) {
        long heap = Runtime.getRuntime().maxMemory();
        // The collector keeps part of -Xmx to itself, and the other lanes grow with the heap.
        double gigabytes = Math.ceil(1.25 * (heap + lackingBytes) / MEGABYTE / 1024);
        return String.format(
                Locale.ROOT,
                "the window from %s, with %s, is too large for a heap of %,d MB. Start again with JAVA_OPTS=-Xmx%.0fg",
                start,
                size,
                heap / MEGABYTE,
                gigabytes);
    }
}
