package org.graphshift.study;

import java.util.List;
import org.graphshift.detect.Alert;
import org.graphshift.detect.AlertKind;
import org.graphshift.detect.Grouping;

/** One window with contacts, as the sources of alerts get it. */
record StudiedWindow(String network, Encounters met, List<Grouping> groupings, Observed observed) {

    long localStart() {
        return observed.periods().localStart();
    }

    boolean partial() {
        return !observed.gaps().isEmpty();
    }

    String alertId(AlertKind kind) {
        return Alert.id(network + " " + kind.label(), met.window());
    }

    /** An alert that starts by saying so, if the window is partial. */
    Alert qualified(Alert alert) {
        return !partial()
                ? alert
                : alert.openedWith("In a partial window (" + Silence.words(observed.gaps(), observed.periods()) + ")");
    }
}
