package org.graphshift.detect;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** How soon an alert needs a look. */
public enum Severity {
    /** Past the threshold, but either not by far or with a modest effect. */
    WARNING,
    /** Data is missing, or the change is both large and beyond doubt. */
    CRITICAL;

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
