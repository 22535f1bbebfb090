package org.graphshift.contrast;

import java.util.List;
import java.util.stream.IntStream;
import org.graphshift.event.BadInputException;

/**
 * Which loadings hold when the nodes are resampled. Each resample draws both networks' nodes with replacement, with the
 * features that they have, and contrasts them again. Its plane is turned to fit the original first, since a flip or a
 * turn within the plane changes nothing that the contrast shows.
 *
 * @param loadings in the order of the contrast's features
 */
public record Stability(int resamples, List<Range> loadings) {
    private static final int FEWEST = 20;
    private static final int MOST = 10_000;
    private static final int TAIL_ONE_IN = 20;

    /**
     * Where the middle 90% of a feature's resampled loadings lie. Each list has cPC 1 and then cPC 2.
     *
     * @param holds whether the loading keeps its sign in 95% of the resamples
     */
    public record Range(String feature, List<Double> low, List<Double> high, List<Boolean> holds) {}

    public static void checkResamples(int resamples) {
        if (resamples < FEWEST || resamples > MOST) {
            throw new BadInputException("the resamples must be from " + FEWEST + " to " + MOST + ", not " + resamples);
        }
    }

    public static Stability of(Contrast contrast, int resamples) {
        Loadings original = contrast.loadings();
        List<Loadings> resampled = IntStream.range(0, resamples)
                .parallel()
                .mapToObj(trial -> contrast.resampled(trial).loadings().turnedTo(original))
                .toList();
        return new Stability(
                resamples,
                IntStream.range(0, original.features().size())
                        .mapToObj(feature -> range(original, resampled, feature))
                        .toList());
    }

    private static Range range(Loadings original, List<Loadings> resampled, int feature) {
        List<double[]> sorted = IntStream.range(0, 2)
                .mapToObj(axis -> resampled.stream()
                        .mapToDouble(each -> each.components().get(axis)[feature])
                        .sorted()
                        .toArray())
                .toList();
        int tail = resampled.size() / TAIL_ONE_IN;
        List<Double> low = sorted.stream().map(values -> values[tail]).toList();
        List<Double> high =
                sorted.stream().map(values -> values[values.length - 1 - tail]).toList();
        return new Range(
                original.features().get(feature).formula(),
                low,
                high,
                IntStream.range(0, 2)
                        .mapToObj(axis -> {
                            double loading = original.components().get(axis)[feature];
                            return loading * low.get(axis) > 0 && loading * high.get(axis) > 0;
                        })
                        .toList());
    }
}
