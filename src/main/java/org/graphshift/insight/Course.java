package org.graphshift.insight;

import org.graphshift.graph.Graph;

/** Takes one network's windows through {@link Inference}, oldest first. */
public final class Course {
    private Recall recall = Recall.NOTHING;

    /** Takes the window's graph weighted by seconds of contact. */
    public Insight next(Insight.Heading heading, Graph timed) {
        Insight insight = Inference.of(heading, timed, recall);
        recall = recall.and(timed, insight);
        return insight;
    }
}
