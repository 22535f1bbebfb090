package org.graphshift.stream;

import org.jspecify.annotations.Nullable;

/**
 * Tells one publication of a window from another.
 *
 * @param offset that of the part that was written last
 * @param origin the header {@link #ORIGIN}, if all parts have the same
 */
record Stamp(long offset, int parts, @Nullable String origin) {
    /** Says what a record was made from. */
    static final String ORIGIN = "graphshift.origin";
}
