package org.graphshift.io;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** One pass over the rows of a table. */
interface Rows extends Closeable {
    /**
     * The cells of the next row that is not a comment, or null at the end. A cell is null where a JSON record lacks the
     * field. After a {@link org.graphshift.event.BadInputException} for one row, reading may go on.
     */
    String @Nullable [] next() throws IOException;

    /** Where the latest row starts, counted from 1 as an editor or a spreadsheet does. */
    long line();
}
