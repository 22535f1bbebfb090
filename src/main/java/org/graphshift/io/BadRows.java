package org.graphshift.io;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.graphshift.event.BadInputException;

/** The rows that could not be read. Unless they are to be skipped, they stop the reading. */
final class BadRows {
    private static final int MAX_LISTED = 10;

    private final boolean areSkipped;
    private final List<String> listed = new ArrayList<>();
    private long count;

    BadRows(boolean areSkipped) {
        this.areSkipped = areSkipped;
    }

    void add(Input input, long line, BadInputException cause) {
        if (++count <= MAX_LISTED) {
            listed.add(input.name() + ", line " + line + ": " + cause.getMessage());
        } else if (!areSkipped) {
            throw refusal("over " + MAX_LISTED + " bad rows");
        }
    }

    long count() {
        return count;
    }

    /** The first few, one on each line. */
    String list() {
        return String.join("\n", listed);
    }

    /** Refuses the input if it has bad rows, or says which were skipped. */
    void settle(Consumer<String> notes) {
        if (count == 0) {
            return;
        }
        if (!areSkipped) {
            throw refusal(Notes.counted(count, "bad row"));
        }
        notes.accept("Skipped " + Notes.counted(count, "bad row") + (count > MAX_LISTED ? ", first these:" : ":"));
        listed.forEach(notes);
    }

    private BadInputException refusal(String howMany) {
        return new BadInputException(
                list() + "\nNothing was read, because of " + howMany + ". --skip-bad-rows leaves such rows out.");
    }
}
