package org.graphshift.monitor;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import org.graphshift.contrast.Loadings;
import org.graphshift.feature.Feature;
import org.graphshift.graph.Graph;
import org.jspecify.annotations.Nullable;

/**
 * A network's last loadings, and how far its loadings have moved from one contrast to the next. Nearly collinear
 * features make them swing on noise alone, so a shift means something only beside its usual size.
 *
 * @param recent the shifts under the present features, newest first
 */
public record Shifts(Loadings loadings, List<Past> recent) {
    private static final int KEPT = 28;
    private static final int FEWEST = 3;

    /** One shift, and the size of the window that had it. */
    public record Past(int edges, Loadings.Shift shift) {}

    /** The shifts after one more contrast. */
    static Shifts after(@Nullable Shifts earlier, Loadings now, Graph target) {
        if (earlier == null || !earlier.loadings.features().equals(now.features())) {
            return new Shifts(now, List.of());
        }
        Past latest = new Past(target.edgeCount(), now.shiftFrom(earlier.loadings));
        return new Shifts(
                now,
                Stream.concat(Stream.of(latest), earlier.recent.stream())
                        .limit(KEPT)
                        .toList());
    }

    /** The median shifts, among windows of a like size if there are enough; null if too few are known. */
    Loadings.@Nullable Shift usual(List<Feature> features, Graph target) {
        if (recent.size() < FEWEST || !features.equals(loadings.features())) {
            return null;
        }
        List<Past> like = recent.stream()
                .filter(past -> Background.alike(past.edges, target.edgeCount()))
                .toList();
        List<Past> peers = like.size() < FEWEST ? recent : like;
        return new Loadings.Shift(
                median(peers, Loadings.Shift::overall),
                IntStream.range(0, features.size())
                        .mapToObj(i -> median(peers, shift -> shift.perFeature().get(i)))
                        .toList());
    }

    private static double median(List<Past> peers, ToDoubleFunction<Loadings.Shift> part) {
        return new Median()
                .evaluate(peers.stream().map(Past::shift).mapToDouble(part).toArray());
    }
}
