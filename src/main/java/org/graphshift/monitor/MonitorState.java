package org.graphshift.monitor;

import org.graphshift.detect.DetectorState;
import org.graphshift.detect.WholeWindows;
import org.graphshift.event.StoredFormat;
import org.graphshift.study.StudyState;

/** All that a monitor remembers of one network. Immutable. */
public record MonitorState(
        ContrastState contrast, DetectorState detector, WholeWindows.State wholeWindows, StudyState study) {
    public static final MonitorState INITIAL = new MonitorState(
            ContrastState.INITIAL, DetectorState.INITIAL, WholeWindows.State.INITIAL, StudyState.INITIAL);
    public static final StoredFormat<MonitorState> FORMAT = new StoredFormat<>(MonitorState.class, 1);
}
