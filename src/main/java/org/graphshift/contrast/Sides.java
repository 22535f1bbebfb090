package org.graphshift.contrast;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** One set of features on both sides of a contrast. Either side may be a pool of networks. */
record Sides(List<Rows> target, List<Rows> background) {
    /** The first network against the others. */
    static Sides of(List<Rows> networks) {
        return new Sides(networks.subList(0, 1), networks.subList(1, networks.size()));
    }

    Sides swapped() {
        return new Sides(background, target);
    }

    Standardised standardisedTarget(boolean joint) {
        return Standardised.of(target, all(), joint);
    }

    Standardised standardisedBackground(boolean joint) {
        return Standardised.of(background, all(), joint);
    }

    /** Each network's nodes drawn with replacement. The same seed draws the same nodes under any features. */
    Sides resampled(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return new Sides(resampled(target, random), resampled(background, random));
    }

    private List<Rows> all() {
        return Stream.concat(target.stream(), background.stream()).toList();
    }

    private static List<Rows> resampled(List<Rows> networks, SplittableRandom random) {
        return networks.stream()
                .map(rows -> rows.picked(
                        random.ints(rows.moments().count(), 0, rows.moments().count())
                                .toArray()))
                .toList();
    }
}
