package org.graphshift.detect;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** Where an alert stands. */
public enum AlertStatus {
    /** Nothing is known yet beyond the window that raised it. */
    RAISED,
    /** The change held, and is the new normal. An exceeded limit never is, and has been raised again. */
    STAYED,
    /** The network went back to how it was. */
    PASSED,
    /** Late events revised the window, and the alert no longer holds. */
    WITHDRAWN;

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
