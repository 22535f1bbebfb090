package org.graphshift.ledger;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** Why a network's next report is not out yet. */
public enum Wait {
    NOTHING("every window with events is reported"),
    WINDOW_END("the window and its grace are not over"),
    QUIET("events are still arriving"),
    BACKLOG("the input topics are not read to their end yet"),
    UPLOAD("an upload is unfinished"),
    STRAY("its few events lie far ahead of all others, and may be wrongly dated"),
    REBUILD("the history is being recomputed"),
    ANALYSIS("the analysis is running"),
    FAILURE("the analysis failed and will be tried again; the events are kept"),
    TOO_LARGE("it comes as usual, but one window was not analysed; its events are kept");

    private final String words;

    Wait(String words) {
        this.words = words;
    }

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Whether the monitor is at work on it, so that it ends with no more input and no more time passing. */
    public boolean passing() {
        return this == BACKLOG || this == REBUILD || this == ANALYSIS;
    }

    public String words() {
        return words;
    }
}
