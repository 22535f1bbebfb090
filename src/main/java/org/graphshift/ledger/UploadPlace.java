package org.graphshift.ledger;

import org.graphshift.event.BadInputException;

/**
 * An event's place in an upload: a whole file, sent in a fixed order, which counts once however often it is sent.
 *
 * @param id derived from the upload's content
 * @param index from 0 to {@code total - 1}
 */
public record UploadPlace(String id, long index, long total) {
    /** The record header that holds the {@link #text()}. */
    public static final String HEADER = "graphshift.upload";

    private static final int MAX_ID_CHARS = 64;

    public static UploadPlace parse(String text) {
        int first = text.indexOf(':');
        int last = text.lastIndexOf(':');
        try {
            if (first > 0 && first <= MAX_ID_CHARS && last > first) {
                long index = Long.parseLong(text, first + 1, last, 10);
                long total = Long.parseLong(text, last + 1, text.length(), 10);
                if (index >= 0 && index < total) {
                    return new UploadPlace(text.substring(0, first), index, total);
                }
            }
        } catch (NumberFormatException e) {
            throw malformed();
        }
        throw malformed();
    }

    public String text() {
        return id + ":" + index + ":" + total;
    }

    private static BadInputException malformed() {
        return new BadInputException("the header " + HEADER + " is not of the form id:index:total");
    }
}
