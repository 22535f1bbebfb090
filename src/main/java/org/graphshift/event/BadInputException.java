package org.graphshift.event;

/** Input that the user has to correct. The message names the cause and, where there is one, the place. */
public final class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public BadInputException(String message) {
        // No stack trace: it tells a user nothing, and a topic may hold millions of bad records.
        super(message, null, false, false);
    }
}
