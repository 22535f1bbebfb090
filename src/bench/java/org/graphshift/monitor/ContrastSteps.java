package org.graphshift.monitor;

import org.graphshift.graph.Snapshot;

/** The monitor's contrasts of successive windows without the detector, which the benchmarks time by themselves. */
public final class ContrastSteps {
    private ContrastState state = ContrastState.INITIAL;

    /** Null for the first window. */
    public ContrastReport next(Snapshot snapshot) {
        ContrastStep step = ContrastStep.of(state, snapshot, MonitorSettings.DEFAULT, 0);
        state = step.state();
        return step.report();
    }
}
