package org.graphshift.view;

import java.util.Arrays;
import java.util.List;
import org.graphshift.contrast.Contrast;
import org.graphshift.contrast.Embedding;
import org.jspecify.annotations.Nullable;

/**
 * A contrast at one alpha. Each list has cPC 1 and then cPC 2.
 *
 * @param alpha null for a learner that has none
 * @param correlations whether {@code loadings} are correlations, in a design that has none
 * @param loadings in the order of the scene's features
 * @param target coordinates, in the order of the frame's nodes
 * @param scores how far each of the target's nodes stands out
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Plane(
        @Nullable Double alpha,
        double dispersionRatio,
        boolean correlations,
        List<double[]> loadings,
        List<double[]> target,
        List<double[]> background,
        double[] scores) {

    static Plane of(Contrast contrast, int[] targetRows, int[] backgroundRows) {
        Embedding embedding = contrast.embedding();
        return new Plane(
                contrast.alpha(),
                embedding.dispersionRatio(),
                !contrast.settings().hasLoadings(),
                contrast.loadings().components().stream()
                        .map(component ->
                                Arrays.stream(component).map(Digits::round).toArray())
                        .toList(),
                embedding.target().stream()
                        .map(axis -> Digits.place(axis, targetRows))
                        .toList(),
                embedding.background().stream()
                        .map(axis -> Digits.place(axis, backgroundRows))
                        .toList(),
                Digits.place(embedding.targetScores(), targetRows));
    }
}
