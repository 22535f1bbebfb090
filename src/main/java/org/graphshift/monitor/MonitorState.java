package org.graphshift.monitor;

import org.graphshift.detect.DetectorState;
import org.graphshift.event.StoredFormat;

/** All that a monitor remembers of one network. Immutable. */
public record MonitorState(ContrastState contrast, DetectorState detector) {
    public static final MonitorState INITIAL = new MonitorState(ContrastState.INITIAL, DetectorState.INITIAL);
    public static final StoredFormat<MonitorState> FORMAT = new StoredFormat<>(MonitorState.class, 1);
}
