package org.graphshift.monitor;

import org.graphshift.detect.DetectorState;
import org.graphshift.event.StoredFormat;
import org.graphshift.study.StudyState;

/** All that a monitor remembers of one network. Immutable. */
public record MonitorState(ContrastState contrast, DetectorState detector, StudyState study) {
    public static final MonitorState INITIAL =
            new MonitorState(ContrastState.INITIAL, DetectorState.INITIAL, StudyState.INITIAL);
    public static final StoredFormat<MonitorState> FORMAT = new StoredFormat<>(MonitorState.class, 1);
}
