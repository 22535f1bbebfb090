package org.graphshift.measure;

import java.util.Map;
import org.graphshift.graph.Overlap;
import org.jspecify.annotations.Nullable;

/**
 * The measures of an earlier graph, from which those of the present one start. They save work, and change no result
 * by more than the tolerance of an iteration.
 *
 * @param values in the earlier graph's node order
 */
public record Earlier(Overlap overlap, MeasureSettings settings, Map<BaseFeature, double[]> values) {

    /** A measure's earlier values in the present graph's node order; null if they are not known. */
    double @Nullable [] carried(BaseFeature measure, double ofNewNodes) {
        double[] known = values.get(measure);
        return known == null ? null : overlap.carry(known, ofNewNodes);
    }
}
