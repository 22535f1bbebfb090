package org.graphshift.notify;

import java.time.Duration;

/** A failed attempt. Its message holds nothing of the address or of the answer's body, since either may be secret. */
public final class Undelivered extends Exception {
    private static final long serialVersionUID = 1;

    private final Duration retryAfter;
    private final boolean aboutMessage;

    Undelivered(String why) {
        this(why, Duration.ZERO, false);
    }

    Undelivered(String why, Duration retryAfter, boolean aboutMessage) {
        super(why);
        this.retryAfter = retryAfter;
        this.aboutMessage = aboutMessage;
    }

    /** How long the receiver asked to be left alone. */
    Duration retryAfter() {
        return retryAfter;
    }

    /** Whether the receiver objects to this message, and so may take the next. */
    boolean aboutMessage() {
        return aboutMessage;
    }
}
